//! Which inputs a check tries, and how hard it works.

use std::time::Duration;

use crate::judge::inputs::{Input, Scale, generate};

/// The longest ant game gets 19 s more, some fifty times what a solution in C++ needs.
const EFFORT_PER_SECOND: u64 = 250_000;

pub(crate) struct Plan {
    pub seed: u64,
    /// `None` goes on until `time`.
    pub cases: Option<u64>,
    /// No new case starts after this long.
    pub time: Option<Duration>,
    /// For each run of the solution.
    pub timeout: Timeout,
    /// At most one for each core, which `None` is too.
    pub threads: Option<usize>,
    /// Whether to shrink for as long as it takes.
    pub shrinks_fully: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Timeout {
    pub base: Duration,
    /// Whether a long game gets more, so that a busy machine does not fail a right solution.
    pub grows: bool,
}

impl Timeout {
    pub fn of(self, input: &impl Input) -> Duration {
        let more = if self.grows { input.effort() / EFFORT_PER_SECOND } else { 0 };
        self.base + Duration::from_secs(more)
    }
}

impl Plan {
    pub(super) fn input<I: Input>(&self, index: u64) -> I {
        generate(self.seed, index, Scale::at(index))
    }
}
