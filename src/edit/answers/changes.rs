//! The heat map and the best change, both sent as they fill in.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::json;

use super::outcome::ShownOutcome;
use super::{Context, Result};
use crate::{Goal, Outcome, Point, Scenario, Value, Variant};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Compared {
    result: ShownOutcome,
    /// Whether it ranks above the layout on the board.
    better: bool,
    /// By what, unless they tie.
    margin: Option<String>,
    /// The name and the value of the figure that decides, if the scores tie.
    tie_break: Option<(&'static str, Value)>,
}

#[derive(Serialize)]
struct Advice {
    from: Option<Point>,
    to: Option<Point>,
    #[serde(flatten)]
    compared: Compared,
}

/// Outcomes are numbered in the order met, so that each is sent once.
#[derive(Serialize)]
struct HeatPortion {
    /// A row, a column and an outcome's number for each point.
    cells: Vec<u32>,
    outcomes: Vec<Compared>,
    /// For all the outcomes so far: each one's place from the best.
    tiers: Vec<u32>,
    share: f64,
}

impl Compared {
    fn new(scenario: &Scenario, outcome: Outcome, own: Outcome) -> Self {
        let margin = scenario.goal().margin(outcome, own);
        let figure = margin.as_ref().and_then(|margin| margin.figure);
        // The count of points is the same on every place, so it would tell nothing.
        let shown = || scenario.figures().filter(|&it| it != scenario.leading_figure());
        let tie_break = figure.filter(|&figure| shown().any(|it| it == figure));
        Self {
            result: ShownOutcome::new(scenario, outcome),
            better: margin.as_ref().is_some_and(|margin| margin.better),
            margin: margin.map(|margin| margin.words),
            tie_break: tie_break.and_then(|figure| Some((figure.name, figure.value(&outcome)?))),
        }
    }
}

impl Context<'_> {
    pub(super) fn heat(&self, from: Option<Point>) -> Result {
        let Some(own) = self.outcome()? else { return Ok(()) };
        let (mut met, mut numbers) = (Vec::new(), HashMap::new());
        self.scenario.score_places(self.layout, from, self.control(), |scored, share| {
            let known = met.len();
            let cell = |&Variant { change, outcome }: &Variant| {
                let number = *numbers.entry(outcome).or_insert_with(|| {
                    met.push(outcome);
                    met.len() as u32 - 1
                });
                change.to.map(|to| [to.row.into(), to.column.into(), number])
            };
            let cells = scored.iter().filter_map(cell).flatten().collect();
            let outcomes = met[known..].iter().map(|&it| Compared::new(self.scenario, it, own));
            let tiers = tiers(&met, self.scenario.goal());
            self.reply.send(HeatPortion { cells, outcomes: outcomes.collect(), tiers, share });
        })
    }

    pub(super) fn best_change(&self) -> Result {
        let Some(own) = self.outcome()? else { return Ok(()) };
        self.scenario.find_best_change(self.layout, self.control(), |best, share| {
            let best = best.map(|Variant { change, outcome }| Advice {
                from: change.from,
                to: change.to,
                compared: Compared::new(self.scenario, outcome, own),
            });
            self.reply.send(json!({ "best": best, "share": share }));
        })
    }
}

/// Each outcome's place from the best, from 0. Outcomes that tie share a place.
fn tiers(outcomes: &[Outcome], goal: &Goal) -> Vec<u32> {
    let mut best_first = outcomes.to_vec();
    best_first.sort_unstable_by(|&a, &b| goal.compare(b, a));
    best_first.dedup_by(|a, b| goal.compare(*a, *b).is_eq());
    let tier = |&own| best_first.partition_point(|&it| goal.compare(it, own).is_gt()) as u32;
    outcomes.iter().map(tier).collect()
}
