//! What a result cost.

use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::engine::Engine;

/// The totals cover all of a run's resumes, and all its shards in a merge. JSON has these keys.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Work {
    /// The one that ran.
    pub engine: Engine,
    pub threads: usize,
    pub evaluated: u64,
    pub simulated_seconds: u64,
    #[serde(rename = "elapsed_seconds", serialize_with = "seconds")]
    pub elapsed: Duration,
}

fn seconds<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(time.as_micros() as f64 / 1e6)
}
