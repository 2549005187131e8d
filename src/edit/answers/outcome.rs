//! An outcome as the page shows it.

use serde::Serialize;

use crate::ants::Fate;
use crate::layout::Layout;
use crate::report::text::{figures, grouped};
use crate::run::Outcome;
use crate::run::explain::leading_figure;
use crate::scenario::Scenario;

#[derive(Serialize)]
pub(super) struct Told {
    /// The figure that decides first. It is `None` where that is only a lower bound, or for ever.
    value: Option<u64>,
    score: String,
    text: String,
}

#[derive(Serialize)]
pub(super) struct ToldRow<'a> {
    layout: &'a Layout,
    result: Told,
    legal: bool,
}

impl Told {
    pub fn new(scenario: &Scenario, outcome: Outcome) -> Self {
        let value = leading_figure(scenario).of(&outcome);
        let (value, score) = match outcome.life().map(|life| life.fate) {
            None | Some(Fate::Falls) => (Some(value), grouped(value)),
            Some(Fate::Unknown | Fate::Outlasts) => (None, grouped(value) + "+"),
            Some(Fate::Forever) => (None, "∞".into()),
        };
        Self { value, score, text: figures(scenario.objective(), outcome) }
    }
}

impl<'a> ToldRow<'a> {
    pub fn new(scenario: &Scenario, layout: &'a Layout, outcome: Outcome) -> Self {
        let legal = scenario.breaks(layout).is_none();
        Self { layout, result: Told::new(scenario, outcome), legal }
    }
}
