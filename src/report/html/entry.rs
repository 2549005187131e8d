//! One layout in the report's list.

use serde::Serialize;

use super::reel::Reel;
use crate::layout::Layout;
use crate::report::outcome::{Wording, figure_text};
use crate::report::show::{Line, caveats};
use crate::run::Ranking;
use crate::scenario::Scenario;
use crate::search::Outcome;
use crate::search::figures::Form;
use crate::wording::{counted, printable};

// A spreadsheet of any size must leave the report small. CSV and JSON have all of it.
const MOST_CELLS: usize = 16;
const LONGEST_CELL: usize = 200;

#[derive(Serialize)]
pub(super) struct Entry<'a> {
    /// The rank, or in a sweep the count.
    label: String,
    name: Option<String>,
    pub layout: &'a Layout,
    score: String,
    detail: String,
    badges: Vec<&'static str>,
    /// Its figures that are words, as a CSV has them, for the filter.
    words: Vec<String>,
    notes: Vec<Line>,
    /// Whether it keeps the scenario's rules.
    legal: bool,
    pub reel: Option<Reel>,
}

impl<'a> Entry<'a> {
    pub fn new(
        scenario: &Scenario,
        layout: &'a Layout,
        outcome: Outcome,
        name: Option<&str>,
    ) -> Self {
        let Wording { score, detail, .. } = Wording::of(outcome, scenario.goal());
        let legal = scenario.breach(layout, outcome).is_none();
        let badges = [outcome.ends_at_horizon().then_some("held"), (!legal).then_some("illegal")];
        let words = scenario.figures().filter(|figure| matches!(figure.form, Form::Word(_)));
        Self {
            words: words.map(|figure| figure_text(figure, outcome)).collect(),
            label: String::new(),
            name: name.map(shortened),
            layout,
            score,
            detail,
            badges: badges.into_iter().flatten().collect(),
            notes: caveats(scenario, layout, outcome),
            legal,
            reel: None,
        }
    }

    pub fn of_row(ranking: &'a Ranking, row: usize) -> Self {
        let (scenario, layout) = (ranking.scenario(), ranking.layout(row));
        let mut entry = Self::new(scenario, layout, ranking.outcome(row), ranking.name(row));
        entry.label = (row + 1).to_string();
        if ranking.is_sweep() {
            entry.label = layout.len().to_string();
            entry.name = Some(counted(layout.len() as u64, scenario.game().piece()));
            entry.badges.extend(ranking.proves(row).then_some("proved"));
        }
        let Some((list, placing)) = ranking.list().zip(ranking.placing(row)) else { return entry };
        let cells = list.columns().iter().enumerate();
        let cells = cells.map(|(place, header)| (header, list.cell(placing.index, place)));
        let notes = cells.filter(|(header, text)| *header != "name" && !text.is_empty());
        let note = |(header, text): (&String, &str)| Line::new(shortened(header), shortened(text));
        entry.notes.extend(notes.map(note).take(MOST_CELLS));
        entry
    }
}

fn shortened(text: &str) -> String {
    let end = text.char_indices().nth(LONGEST_CELL).map_or(text.len(), |(end, _)| end);
    let lines: Vec<_> = text[..end].lines().map(printable).collect();
    lines.join(" ") + if end < text.len() { "…" } else { "" }
}
