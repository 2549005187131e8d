//! One layout in the report's list.

use serde::Serialize;

use super::reel::Reel;
use crate::layout::Layout;
use crate::report::show::{Line, caveats};
use crate::report::text::{counted, grouped, life, printable};
use crate::run::{Findings, Rows};
use crate::scenario::Scenario;
use crate::search::{Objective, Outcome};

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
        let (score, detail) = figures(scenario.objective(), outcome);
        let legal = scenario.breaks(layout).is_none();
        let held = matches!(outcome, Outcome::Ants(game) if game.held && game.life.is_none());
        let badges = [held.then_some("held"), (!legal).then_some("illegal")];
        Self {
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

    pub fn of_row(findings: &'a Findings, row: usize) -> Self {
        let (scenario, layout) = (findings.scenario, findings.layout(row));
        let mut entry = Self::new(scenario, layout, findings.outcome(row), findings.name(row));
        entry.label = (row + 1).to_string();
        if let Rows::Swept(_) = &findings.rows {
            entry.label = layout.len().to_string();
            entry.name = Some(counted(layout.len() as u64, scenario.game().piece()));
            entry.badges.extend(findings.proves(row).then_some("proved"));
        }
        let cells = findings.users_headers().iter().enumerate();
        let cells = cells.map(|(place, header)| (header, findings.users_cell(row, place)));
        let notes = cells.filter(|(header, text)| *header != "name" && !text.is_empty());
        let note = |(header, text): (&String, &str)| Line::new(shortened(header), shortened(text));
        entry.notes.extend(notes.map(note).take(MOST_CELLS));
        entry
    }
}

/// The figure that the objective ranks by, and the others.
pub(super) fn figures(objective: Objective, outcome: Outcome) -> (String, String) {
    let seconds = |seconds: u32| format!("{} s", grouped(seconds.into()));
    match outcome {
        Outcome::Ants(game) => {
            let (survival, kills) = (seconds(game.survival), counted(game.kills.into(), "kill"));
            match objective {
                Objective::Lifetime => (
                    game.life.map_or(survival, life),
                    format!("carried {}, {kills} by the horizon", seconds(game.carried)),
                ),
                Objective::Kills => (kills, format!("lasts {survival}")),
                Objective::Survival | Objective::Clear => {
                    (survival, format!("carried {}, {kills}", seconds(game.carried)))
                }
            }
        }
        Outcome::Drops(game) => {
            let cracked = format!("{} cracked", grouped(game.cracked.into()));
            match objective {
                Objective::Clear => (cracked, format!("in {}", seconds(game.survival))),
                Objective::Survival | Objective::Kills | Objective::Lifetime => {
                    (seconds(game.survival), cracked)
                }
            }
        }
    }
}

fn shortened(text: &str) -> String {
    let end = text.char_indices().nth(LONGEST_CELL).map_or(text.len(), |(end, _)| end);
    let lines: Vec<_> = text[..end].lines().map(printable).collect();
    lines.join(" ") + if end < text.len() { "…" } else { "" }
}
