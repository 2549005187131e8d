//! Scores a given list of layouts.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::batches::{self, Batch, Source, Taken};
use super::outcome::Outcome;
use super::problem::{Problem, Purpose, State, Terms};
use super::workers::{self, Machine, ThreadError, Worker, lock, unlocked};
use crate::engine::Engine;
use crate::layout::Layout;
use crate::stop::Stop;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scores {
    /// In the layouts' order. `None` for a layout that a stop left unfinished.
    pub outcomes: Vec<Option<Outcome>>,
    pub evaluated: u64,
    pub simulated_seconds: u64,
}

/// Tells `report` now and then how many are done. A single layout is played on this thread.
pub(crate) fn score_all(
    problem: &dyn Problem,
    layouts: &[Layout],
    machine: Machine,
    stop: &Stop,
    report: &mut dyn FnMut(u64),
) -> Result<Scores, ThreadError> {
    play_all(problem, layouts, Terms::IN_FULL, machine, stop, report)
}

pub(crate) fn play_all(
    problem: &dyn Problem,
    layouts: &[Layout],
    terms: Terms,
    machine: Machine,
    stop: &Stop,
    report: &mut dyn FnMut(u64),
) -> Result<Scores, ThreadError> {
    let scores = Mutex::new(Scores { outcomes: vec![None; layouts.len()], ..Scores::default() });
    let list = List { layouts, terms, taken: AtomicUsize::new(0), scores };
    let work = |worker: Worker<'_>| batches::play(&list, worker);
    if layouts.len() <= 1 {
        work(Worker { player: problem.player(Engine::Scalar, Purpose::Exact), stop });
    } else {
        let done = || lock(&list.scores).evaluated;
        workers::run(problem, machine, Purpose::Exact, stop, &mut || report(done()), &work)?;
    }
    Ok(unlocked(list.scores))
}

struct List<'a> {
    layouts: &'a [Layout],
    terms: Terms,
    taken: AtomicUsize,
    scores: Mutex<Scores>,
}

impl Source for List<'_> {
    /// The index of its first layout.
    type Label = usize;

    fn take(&self, most: usize, _is_idle: bool) -> Taken<usize> {
        let first = self.taken.fetch_add(most, Ordering::Relaxed);
        let mut batch = Batch::new(first, most);
        for layout in self.layouts.iter().skip(first).take(most) {
            batch.push(layout.points().iter().copied(), self.terms, State::Unplayed);
        }
        if batch.len() > 0 { Taken::Batch(batch) } else { Taken::End }
    }

    fn hand_in(&self, batch: Batch<usize>) {
        let Scores { outcomes, evaluated, simulated_seconds } = &mut *lock(&self.scores);
        for (outcome, state) in outcomes[batch.label..].iter_mut().zip(batch.states) {
            if let State::Done(played) = state {
                *outcome = Some(played.outcome);
                *evaluated += 1;
                *simulated_seconds += played.seconds;
            }
        }
    }
}
