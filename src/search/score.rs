//! Scores a given list of layouts.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::batches::{self, Batch, Sequence, State};
use super::key::Key;
use super::outcome::Outcome;
use super::problem::{Problem, Purpose};
use super::workers::{self, Effort, ThreadError, lock};
use crate::layout::Layout;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scores {
    /// In the layouts' order. `None` for a layout that a stop left unfinished.
    pub outcomes: Vec<Option<Outcome>>,
    pub evaluated: u64,
    pub simulated_seconds: u64,
}

/// Scores all the layouts, or those that are done when the watcher stops it.
///
/// The watcher is told how many are done. `effort.evals` is ignored.
pub(crate) fn score_all(
    problem: &dyn Problem,
    layouts: &[Layout],
    effort: &Effort,
    watcher: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> Result<Scores, ThreadError> {
    let scores = Mutex::new(Scores { outcomes: vec![None; layouts.len()], ..Scores::default() });
    let list = List { layouts, taken: AtomicUsize::new(0), scores };
    let mut watch = || {
        let done = lock(&list.scores).evaluated;
        watcher(done)
    };
    let work = |worker: workers::Worker<'_>| batches::play(&list, worker);
    workers::run(problem, effort, Purpose::Account, &mut watch, work)?;
    Ok(std::mem::take(&mut lock(&list.scores)))
}

struct List<'a> {
    layouts: &'a [Layout],
    taken: AtomicUsize,
    scores: Mutex<Scores>,
}

impl Sequence for List<'_> {
    type Label = usize;

    fn take(&self, most: usize) -> Option<Batch<usize>> {
        let first = self.taken.fetch_add(most, Ordering::Relaxed);
        let mut batch = Batch::new(first, Key::LOWEST);
        for layout in self.layouts.iter().skip(first).take(most) {
            batch.push(layout.points().iter().copied());
        }
        (batch.len() > 0).then_some(batch)
    }

    fn hand_in(&self, batch: Batch<usize>, states: Vec<State>) {
        let Scores { outcomes, evaluated, simulated_seconds } = &mut *lock(&self.scores);
        for (outcome, state) in outcomes[batch.label..].iter_mut().zip(states) {
            if let State::Done(played) = state {
                *outcome = Some(played.outcome);
                *evaluated += 1;
                *simulated_seconds += played.seconds;
            }
        }
    }
}
