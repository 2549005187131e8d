//! What `show` prints about one layout.

#[cfg(feature = "cli")]
mod json;
mod narration;
#[cfg(feature = "cli")]
mod terminal;

#[cfg(feature = "cli")]
pub(crate) use json::write as write_json;
pub(crate) use narration::{Line, caveats, narrate_ants, narrate_drops, setting};
#[cfg(feature = "cli")]
pub(crate) use terminal::{paragraph, text};

#[cfg(feature = "cli")]
use crate::replay::{Stage, Story, witness};
#[cfg(feature = "cli")]
use crate::{ants::Rules, layout::Layout, scenario::Scenario, search::Outcome};

#[cfg(feature = "cli")]
pub(crate) struct Showing<'a> {
    pub scenario: &'a Scenario,
    pub stage: Stage<'a>,
    pub layout: &'a Layout,
    pub outcome: Outcome,
    /// The user's name for the layout.
    pub name: Option<&'a str>,
    /// A second to draw, which the game reaches.
    pub at: Option<u64>,
}

#[cfg(feature = "cli")]
impl Showing<'_> {
    /// To the horizon, or under the objective `lifetime` of the whole life.
    fn story(&self, rules: Rules) -> Story {
        witness(rules, self.layout, self.outcome.life(), &|| false)
    }
}
