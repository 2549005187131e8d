//! The heat map and the best change, both sent as they fill in.

use serde::Serialize;
use serde_json::json;

use super::outcome::Told;
use crate::edit::reply::Reply;
use crate::layout::Point;
use crate::run::Outcome;
use crate::run::explain::{Outcomes, Variant, Workpiece};
use crate::scenario::{Result, Scenario};

#[derive(Serialize)]
struct Compared {
    result: Told,
    /// Whether it ranks above the layout on the board.
    better: bool,
}

/// Outcomes are numbered in the order met, so that each is told once.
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
        let better = scenario.objective().compare(outcome, own).is_gt();
        Self { result: Told::new(scenario, outcome), better }
    }
}

pub(super) fn heat(piece: Workpiece, from: Option<Point>, reply: &Reply) -> Result {
    let Some(own) = piece.score(&mut { reply })? else { return Ok(()) };
    let mut met = Outcomes::new(piece.scenario().objective());
    piece.survey_places(from, &mut { reply }, &mut |scored, share| {
        let known = met.all.len();
        let cell = |&Variant { change, outcome }: &Variant| {
            change.to.map(|to| [to.row.into(), to.column.into(), met.number(outcome)])
        };
        let cells = scored.iter().filter_map(cell).flatten().collect();
        let outcomes = met.all[known..].iter().map(|&it| Compared::new(piece.scenario(), it, own));
        reply.send(HeatPortion { cells, outcomes: outcomes.collect(), tiers: met.tiers(), share });
    })
}

pub(super) fn best(piece: Workpiece, reply: &Reply) -> Result {
    let Some(own) = piece.score(&mut { reply })? else { return Ok(()) };
    piece.survey_best(&mut { reply }, &mut |best, share| {
        let best = best.map(|Variant { change, outcome }| {
            let Compared { result, better } = Compared::new(piece.scenario(), outcome, own);
            json!({ "from": change.from, "to": change.to, "result": result, "better": better })
        });
        reply.send(json!({ "best": best, "share": share }));
    })
}
