//! An outcome as the page shows it.

use serde::Serialize;

use crate::report::outcome::figure_text;
use crate::wording::{counted, grouped};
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
        let figure = scenario.leading_figure();
        let value = figure.of(&outcome);
        let (value, score) = match figure.fate(&outcome) {
            _ if !figure.is_number() => (None, figure_text(figure, outcome)),
            Some(Fate::Forever) if value == figure.most() => (None, "∞".into()),
            None | Some(Fate::Falls | Fate::Forever) => (Some(value), grouped(value)),
            Some(Fate::Unknown | Fate::Outlasts) => (None, grouped(value) + "+"),
        };
        Self { value, score, text: scenario.goal().describe(outcome) }
    }
}

pub(super) fn shown_rows<'a>(scenario: &Scenario, rows: &'a [Row]) -> Vec<ShownRow<'a>> {
    let shown = |Row { layout, outcome }: &'a Row| {
        let legal = is_possible(scenario, layout) && scenario.goal().missed(*outcome).is_none();
        ShownRow { layout, result: ShownOutcome::new(scenario, *outcome), legal }
    };
    rows.iter().map(shown).collect()
}

/// A pasted layout or an address can hold points that no edit could add.
pub(super) fn surplus(scenario: &Scenario, layout: &Layout) -> Option<String> {
    let piece = scenario.game().piece();
    if let Some(point) = layout.repeated_point() {
        return Some(format!("This layout has more than one {piece} on {point}."));
    }
    let most = scenario.count().filter(|_| scenario.is_oversized(layout))?;
    Some(format!("This layout has more than the scenario's {}.", counted(most as u64, piece)))
}

/// Whether the layout keeps the scenario's rules, whatever it scores.
pub(super) fn is_possible(scenario: &Scenario, layout: &Layout) -> bool {
    scenario.breaks(layout).is_none() && surplus(scenario, layout).is_none()
}
