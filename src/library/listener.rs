//! Passes a run's progress to a program's closure, and keeps its warnings.

use std::ops::ControlFlow;

use crate::run::{self, Objective, Observer, Row};
use crate::scenario::Message;

/// How far a running search has come.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// How many layouts have been scored.
    pub evaluated: u64,
    /// The best of them.
    pub best: Option<Row>,
}

pub(super) struct Listener<Watcher> {
    watcher: Watcher,
    has_broken: bool,
    pub warnings: Vec<String>,
}

impl<Watcher: FnMut(Progress) -> ControlFlow<()>> Listener<Watcher> {
    pub fn new(watcher: Watcher) -> Self {
        Self { watcher, has_broken: false, warnings: Vec::new() }
    }
}

impl<Watcher: FnMut(Progress) -> ControlFlow<()>> Observer for Listener<Watcher> {
    fn must_stop(&self) -> bool {
        self.has_broken
    }

    fn progress(&mut self, _: Objective, look: &dyn Fn() -> run::Progress) {
        let run::Progress { evaluated, best, .. } = look();
        self.has_broken |= (self.watcher)(Progress { evaluated, best }).is_break();
    }

    fn warn(&mut self, warning: Message) {
        self.warnings.push(warning.spelled(None));
    }
}
