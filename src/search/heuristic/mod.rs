//! Searches that score only some layouts: one strategy feeds every thread's lanes.

mod anneal;
mod candidate;
mod evolve;
mod guide;
mod memory;
mod restart;
mod schedule;
mod scout;
mod timeline;

use std::sync::{Condvar, Mutex};
use std::time::Duration;

pub(super) use self::schedule::Schedule;
use super::outcome::Row;
use super::problem::Problem;
use super::progress::{Ending, Progress};
use super::ranking::{Ranking, Standing};
use super::space::Space;
use super::workers::{Worker, lock};

/// How long an idle worker sleeps before it looks for a stop.
const NAP: Duration = Duration::from_millis(10);

pub(super) struct Heuristic<'a> {
    problem: &'a dyn Problem,
    space: &'a Space,
    state: Mutex<State>,
    news: Condvar,
}

struct State {
    /// Accounts for the candidates that have left the schedule.
    ranking: Ranking,
    schedule: Schedule,
    /// No candidate before this one still needs a worker.
    untaken: u64,
    sleepers: usize,
}

impl State {
    fn standing(&self, space: &Space) -> Standing {
        let mut ranking = self.ranking.clone();
        self.schedule.count_finished(space, &mut ranking);
        ranking.standing(false)
    }
}

impl<'a> Heuristic<'a> {
    pub fn new(
        problem: &'a dyn Problem,
        space: &'a Space,
        ranking: Ranking,
        schedule: Schedule,
    ) -> Self {
        let state = Mutex::new(State { ranking, schedule, untaken: 0, sleepers: 0 });
        Self { problem, space, state, news: Condvar::new() }
    }

    pub fn prepare(&self, budget: u64) {
        let state = &mut *lock(&self.state);
        state.schedule.set_budget(budget);
        state.untaken = 0;
    }

    pub fn work(&self, mut worker: Worker<'_>) {
        let lanes = worker.player.lanes();
        let (mut done, mut orders, mut points) = (Vec::new(), Vec::new(), Vec::new());
        let mut playing = 0;
        loop {
            // While another worker has the strategy, lanes that are mostly full play on.
            let mut guard = loop {
                if (playing - done.len()) * 4 <= lanes * 3 {
                    break lock(&self.state);
                } else if let Ok(guard) = self.state.try_lock() {
                    break guard;
                }
                worker.player.advance(&mut |ticket, played| done.push((ticket, played)));
            };
            let State { ranking, schedule, untaken, sleepers } = &mut *guard;
            playing -= done.len();
            done.drain(..).for_each(|(ticket, played)| schedule.finish(ticket, played));
            worker.player.progress(&mut |ticket, seconds| schedule.report(ticket, seconds));
            if worker.must_stop() {
                return;
            }
            schedule.catch_up(self.problem, self.space, ranking);

            // More workers than the schedule can fill would each run half empty.
            let is_needed = |number: usize| number == 0 || (number + 1) * lanes <= schedule.width();
            while is_needed(worker.number)
                && playing + orders.len() < lanes
                && let Some((ticket, pick, floor)) = schedule.unplayed(untaken)
            {
                let first = points.len();
                points.extend(self.space.points(pick));
                orders.push((ticket, first..points.len(), floor));
                *untaken += 1;
            }
            if playing + orders.len() == 0 {
                if schedule.ending().is_some() {
                    return self.news.notify_all();
                }
                *sleepers += 1;
                let (mut guard, _) = self.news.wait_timeout(guard, NAP).expect("no worker panics");
                guard.sleepers -= 1;
                continue;
            }
            let wanted = (schedule.width() / lanes).max(1);
            let is_short_handed = *sleepers > 0 && worker.team - *sleepers < wanted;
            if is_short_handed && schedule.unplayed(untaken).is_some() {
                self.news.notify_all();
            }
            drop(guard);

            playing += orders.len();
            for (ticket, span, floor) in orders.drain(..) {
                worker.player.start(ticket, &points[span], floor);
            }
            points.clear();
            worker.player.advance(&mut |ticket, played| done.push((ticket, played)));
        }
    }

    pub fn ending(&self) -> Ending {
        lock(&self.state).schedule.ending().unwrap_or(Ending::Stopped)
    }

    /// Unlike the standing, this includes candidates that ended before an earlier one.
    pub fn progress(&self) -> Progress {
        let State { ranking, schedule, .. } = &*lock(&self.state);
        let objective = self.problem.objective();
        let mut evaluated = ranking.evaluated;
        let mut best = ranking.rows().next();
        for (pick, played) in schedule.played() {
            evaluated += 1;
            let key = objective.key(played.outcome);
            if best.as_ref().is_none_or(|row| objective.key(row.outcome) < key) {
                best = Some(Row { layout: self.space.layout(pick), outcome: played.outcome });
            }
        }
        Progress { evaluated, best, share_done: None }
    }

    pub fn standing(&self) -> Standing {
        lock(&self.state).standing(self.space)
    }

    /// The standing, then the part of it that has left the schedule, and the schedule.
    pub fn snapshot(&self) -> (Standing, Standing, Schedule) {
        let state = lock(&self.state);
        (state.standing(self.space), state.ranking.standing(false), state.schedule.clone())
    }
}
