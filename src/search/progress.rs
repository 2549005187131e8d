//! How far a search has come, and why it returned.

use super::outcome::Row;

/// Why a search returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Every legal layout of the shard was scored, in order.
    Complete,
    Budget,
    /// A heuristic has no layout left that it has not scored.
    NothingNew,
    /// Other counts keep all of its layouts out of the ranking.
    Skipped,
    /// The watcher stopped it.
    Stopped,
}

/// A look at running work.
#[derive(Clone, Debug, Default)]
pub(crate) struct Status {
    pub evaluated: u64,
    pub best: Option<Row>,
    /// How much of the space an exhaustive search has passed, from 0 to 1.
    pub share_done: Option<f64>,
}

/// The work that a search has done beyond the layouts that it has counted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ahead {
    /// Layouts that finished ahead of their turn.
    pub finished: u64,
    /// One of them, unless none can enter the ranking. None of the others is better.
    pub best: Option<Row>,
    /// Layouts whose games were put aside unfinished.
    pub under_way: u64,
    /// Layouts to begin from that have not been counted.
    pub given: u64,
}
