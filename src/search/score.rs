//! Scores a given list of layouts.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::batches::{self, Batch, Sequence};
use super::key::Key;
use super::outcome::Outcome;
use super::problem::{Played, Problem};
use super::workers::{self, Effort, ThreadError, lock};
use crate::layout::Layout;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scores {
    /// In the layouts' order.
    pub outcomes: Vec<Outcome>,
    pub simulated_seconds: u64,
}

/// Scores all the layouts, or as many from the front as are done when the watcher stops it.
///
/// The watcher is told how many are done. `effort.evals` is ignored.
pub(crate) fn score_all(
    problem: &dyn Problem,
    layouts: &[Layout],
    effort: &Effort,
    watcher: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> Result<Scores, ThreadError> {
    let scores = Scores { outcomes: Vec::with_capacity(layouts.len()), simulated_seconds: 0 };
    let results = Mutex::new(Results { scores, early: BTreeMap::new(), done: 0 });
    let list = List { layouts, taken: AtomicUsize::new(0), results };
    let mut watch = || {
        let done = lock(&list.results).done;
        watcher(done)
    };
    workers::run(problem, effort, &mut watch, |worker| batches::play(&list, worker))?;
    Ok(std::mem::take(&mut lock(&list.results).scores))
}

struct List<'a> {
    layouts: &'a [Layout],
    taken: AtomicUsize,
    results: Mutex<Results>,
}

struct Results {
    scores: Scores,
    /// Batches that ended before an earlier one, by their first layout.
    early: BTreeMap<usize, Vec<Played>>,
    done: u64,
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

    fn hand_in(&self, batch: Batch<usize>, played: Vec<Played>) {
        let Results { scores, early, done } = &mut *lock(&self.results);
        *done += played.len() as u64;
        early.insert(batch.label, played);
        while let Some(played) = early.remove(&scores.outcomes.len()) {
            scores.simulated_seconds += played.iter().map(|game| game.seconds).sum::<u64>();
            scores.outcomes.extend(played.iter().map(|game| game.outcome));
        }
    }
}
