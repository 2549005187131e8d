//! What the server is started with. No request changes it: the page holds the work in hand.

use crate::layout::Layout;
use crate::scenario::{Scenario, SearchOptions, Tuning};

/// Spells the command that reproduces a board.
type Command = dyn Fn(Tuning, &Layout) -> String + Send + Sync;

pub(crate) struct Editor {
    pub scenario: Scenario,
    /// The board that the page opens with, unless its address holds one.
    pub layout: Layout,
    pub options: SearchOptions,
    pub command: Box<Command>,
}
