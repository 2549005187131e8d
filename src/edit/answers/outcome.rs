//! An outcome as the page shows it.

use serde::Serialize;

use crate::wording::grouped;
use crate::{Fate, Layout, Outcome, Row, Scenario};

#[derive(Serialize)]
pub(super) struct ShownOutcome {
    /// The figure that decides first. It is `None` where that is only a lower bound, or for ever.
    value: Option<u64>,
    score: String,
    text: String,
}

#[derive(Serialize)]
pub(super) struct ShownRow<'a> {
    layout: &'a Layout,
    result: ShownOutcome,
    legal: bool,
}

impl ShownOutcome {
    pub fn new(scenario: &Scenario, outcome: Outcome) -> Self {
        let value = scenario.leading_figure().of(&outcome);
        let (value, score) = match outcome.life().map(|life| life.fate) {
            None | Some(Fate::Falls) => (Some(value), grouped(value)),
            Some(Fate::Unknown | Fate::Outlasts) => (None, grouped(value) + "+"),
            Some(Fate::Forever) => (None, "∞".into()),
        };
        Self { value, score, text: outcome.describe(scenario.objective()) }
    }
}

pub(super) fn shown_rows<'a>(scenario: &Scenario, rows: &'a [Row]) -> Vec<ShownRow<'a>> {
    let shown = |Row { layout, outcome }: &'a Row| {
        let legal = scenario.breaks(layout).is_none();
        ShownRow { layout, result: ShownOutcome::new(scenario, *outcome), legal }
    };
    rows.iter().map(shown).collect()
}
