//! How a front end follows running work, and stops it.

use std::time::Instant;

use crate::scenario::Message;
use crate::search::{Objective, Progress};

/// All calls come on the thread that started the work.
pub(crate) trait Observer {
    /// Asked about twenty times a second. Once true, it must stay true.
    fn must_stop(&self) -> bool {
        false
    }

    /// A stretch of work with a rate of its own begins, from `first`.
    fn begin(&mut self, _name: String, _first: Progress, _deadline: Option<Instant>) {}

    /// Called about twenty times a second. A look has a cost, so it is taken only if wanted.
    fn progress(&mut self, _objective: Objective, _look: &dyn Fn() -> Progress) {}

    /// Something that the user may like to know.
    fn note(&mut self, _note: Message) {}

    /// Something that the user should know, though the work goes on.
    fn warn(&mut self, _warning: Message) {}
}

/// For work that nobody follows.
pub(crate) struct Unobserved;

impl Observer for Unobserved {}
