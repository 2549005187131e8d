//! What a result cost.

use std::time::Duration;

use crate::engine::Engine;

/// The totals cover a whole run: all its resumes, and all its shards in a merge.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "some fields are for output alone"))]
pub(crate) struct Work {
    /// The one that ran.
    pub engine: Engine,
    pub threads: usize,
    pub evaluated: u64,
    pub simulated_seconds: u64,
    pub elapsed: Duration,
}
