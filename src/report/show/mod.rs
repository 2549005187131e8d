//! What `show` prints about one layout.

mod json;
mod narration;
mod terminal;

pub(crate) use json::write as write_json;
pub(crate) use narration::{Line, caveats, narrate_ants, narrate_drops, setting};
pub(crate) use terminal::text;

use crate::layout::Layout;
use crate::replay::Stage;
use crate::scenario::Scenario;
use crate::search::Outcome;

pub(crate) struct Showing<'a> {
    pub scenario: &'a Scenario,
    pub stage: Stage<'a>,
    pub layout: &'a Layout,
    pub outcome: Outcome,
    /// The user's name for the layout.
    pub name: Option<&'a str>,
    /// A second to draw, which the game reaches.
    pub at: Option<u32>,
}
