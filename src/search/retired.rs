//! What a heuristic takes over from a method that this release no longer has.

use serde::Deserialize;
use serde_json::Value;

use super::outcome::Outcome;
use super::ranking::Standing;
use super::space::Pick;
use super::task::Task;
use crate::layout::Layout;

const INHERITED_ROWS: usize = 100;
/// Where the heuristics of checkpoint version 2 kept the games that they had proposed.
const ENTRIES: &str = "/next/schedule/board/entries";

#[derive(Deserialize)]
struct Entry {
    candidate: Candidate,
    paused: Option<Value>,
    played: Option<Played>,
    /// There is none until it is counted.
    floor_after: Option<Value>,
}

#[derive(Deserialize)]
struct Candidate {
    pick: Pick,
}

#[derive(Deserialize)]
struct Played {
    outcome: Outcome,
}

/// The layouts to score first: those that `position` had not counted and that may be ranked, and
/// then the best rows, for the strategy to learn from.
pub(super) fn inherited(task: Task, standing: &Standing, position: Option<&str>) -> Vec<Layout> {
    let position = position.and_then(|text| serde_json::from_str::<Value>(text).ok());
    let entries = position.and_then(|it| Vec::<Entry>::deserialize(it.pointer(ENTRIES)?).ok());
    let goal = task.problem.goal();
    let last_row = standing.rows.get(task.recipe.rows_kept(goal) - 1);
    let may_be_ranked = |entry: &Entry| match &entry.played {
        Some(Played { outcome }) => {
            last_row.is_none_or(|last| goal.compare(*outcome, last.outcome).is_ge())
        }
        None => entry.paused.is_some(),
    };
    let mut uncounted = entries.unwrap_or_default();
    uncounted.retain(|entry| entry.floor_after.is_none() && may_be_ranked(entry));
    uncounted.retain(|entry| entry.candidate.pick.iter().all(|&site| site < task.space.sites()));
    let best = standing.rows.iter().take(INHERITED_ROWS).map(|row| row.layout.clone());
    uncounted.iter().map(|entry| task.space.layout(&entry.candidate.pick)).chain(best).collect()
}
