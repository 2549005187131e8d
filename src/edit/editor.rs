//! What the server is started with. No request changes it: the page holds the work in hand.

use crate::{Engine, Layout, Scenario};

pub(crate) struct Editor {
    pub scenario: Scenario,
    /// The board that the page opens with, unless its address holds one.
    pub layout: Layout,
    pub threads: Option<usize>,
    pub engine: Option<Engine>,
}
