//! Searches that score only some layouts. `docs/architecture.md` explains the rounds.

mod aim;
mod anneal;
mod candidate;
mod count_queue;
mod cutoff;
mod evolve;
mod game;
mod island;
mod model;
mod niches;
mod patience;
mod random;
mod restart;
mod rounds;
mod sampler;
mod schedule;
mod seen;
mod shape;
mod shelter;
mod trainer;

use std::sync::{Condvar, Mutex};
use std::time::Duration;

use self::candidate::Feedback;
use self::rounds::Seat;
pub(super) use self::schedule::Schedule;
use super::batches::{Batch, Source, Taken};
use super::outcome::Row;
use super::progress::{Ahead, Ending, Status};
use super::ranking::{Standing, TopRows};
use super::task::Task;
use super::workers::{lock, unlocked};
use crate::layout::Layout;

/// How long an idle worker sleeps before it looks for a stop.
const NAP: Duration = Duration::from_millis(10);

/// Shares a schedule among the workers.
pub(super) struct Heuristic<'a> {
    task: Task<'a>,
    shared: Mutex<Shared<'a>>,
    has_work: Condvar,
}

struct Shared<'a> {
    schedule: Schedule,
    top: TopRows<'a>,
    sleepers: usize,
}

impl<'a> Heuristic<'a> {
    pub fn new(task: Task<'a>, top: TopRows<'a>, schedule: Schedule) -> Self {
        let shared = Mutex::new(Shared { schedule, top, sleepers: 0 });
        Self { task, shared, has_work: Condvar::new() }
    }

    pub fn add_seeds(&self, seeds: Vec<Layout>) {
        lock(&self.shared).schedule.inherited.splice(..0, seeds.into_iter().rev());
    }

    pub fn prepare(&self, budget: u64) {
        let mut shared = lock(&self.shared);
        shared.schedule.set_budget(budget);
        self.advance(&mut shared);
    }

    pub fn ending(&self) -> Ending {
        lock(&self.shared).schedule.ending().unwrap_or(Ending::Stopped)
    }

    pub fn status(&self) -> Status {
        let top = &lock(&self.shared).top;
        Status { evaluated: top.evaluated, best: top.best(), share_done: None }
    }

    /// Whether some thread is in the part that only one can be in.
    pub fn is_locked(&self) -> bool {
        self.shared.try_lock().is_err()
    }

    pub fn take_log(&self) -> Vec<Row> {
        lock(&self.shared).top.take_log()
    }

    pub fn finish(self) -> (Standing, Schedule, Ahead) {
        let Shared { schedule, top, .. } = unlocked(self.shared);
        let ahead = schedule.ahead(self.task);
        (top.into_standing(false), schedule, ahead)
    }

    fn advance(&self, shared: &mut Shared) {
        let Shared { schedule, top, sleepers } = shared;
        schedule.advance(self.task, top);
        if *sleepers > 0 {
            self.has_work.notify_all();
        }
    }
}

impl Source for Heuristic<'_> {
    type Label = Vec<Seat>;

    /// Proposing goes first, since no further round can end without it.
    fn take(&self, most: usize, is_idle: bool) -> Taken<Vec<Seat>> {
        let mut shared = lock(&self.shared);
        while let Some((mut island, briefing, seen)) = shared.schedule.take_island() {
            drop(shared);
            island.propose(self.task, briefing, seen);
            shared = lock(&self.shared);
            shared.schedule.return_island(island);
            self.advance(&mut shared);
        }
        if shared.schedule.ending().is_some() {
            return Taken::End;
        }
        let batch = shared.schedule.rounds.take(self.task.space, most);
        if batch.len() > 0 {
            return Taken::Batch(batch);
        }
        if is_idle {
            shared.sleepers += 1;
            self.has_work.wait_timeout(shared, NAP).expect("no worker panics").0.sleepers -= 1;
        }
        Taken::NotYet
    }

    fn hand_in(&self, batch: Batch<Vec<Seat>>) {
        let feedback = batch
            .states
            .iter()
            .map(|state| state.played().map(|played| Feedback::of(played, self.task.problem)));
        let feedback: Vec<_> = feedback.collect();
        let mut shared = lock(&self.shared);
        for ((seat, state), feedback) in batch.label.into_iter().zip(batch.states).zip(feedback) {
            shared.schedule.return_game(self.task, seat, state, feedback);
        }
        self.advance(&mut shared);
    }
}
