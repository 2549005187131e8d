//! Which inputs a check tries, and how hard it works.

use std::time::Duration;

use super::input::{Input, Scale, generate};

pub(crate) struct Plan {
    pub seed: u64,
    /// `None` goes on until `time`.
    pub cases: Option<u64>,
    /// No new case starts after this long.
    pub time: Option<Duration>,
    /// For each run of the solution.
    pub timeout: Duration,
    /// `None` is one for each core.
    pub threads: Option<usize>,
    /// Whether to shrink for as long as it takes.
    pub shrinks_fully: bool,
}

impl Plan {
    pub(super) fn input<I: Input>(&self, index: u64) -> I {
        generate(self.seed, index, Scale::at(index))
    }
}
