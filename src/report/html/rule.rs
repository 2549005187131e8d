//! How the rows are ranked, and what decided the first place.

use crate::report::goal::{circling_carrier, in_turn, wanted};
use crate::report::margin::Margin;
use crate::run::{Ranking, RankingKind};
use crate::stop::Stop;
use crate::wording::{counted, listed};

pub(super) fn of(ranking: &Ranking) -> Vec<String> {
    let scenario = ranking.scenario();
    let (goal, order) = (scenario.goal(), &scenario.goal().order.criteria);
    let (first, ties) = (wanted(order[0]), in_turn(&order[1..]));
    let worst = if scenario.is_robust() { " in each layout's worst game" } else { "" };
    let rule = format!("by {first}{worst}. Ties go to {ties}.");
    let mut lines = match ranking.kind() {
        _ if !goal.front.is_empty() => {
            let figures = listed(goal.front.iter().copied().map(wanted), "and");
            vec![
                format!(
                    "The front of {figures}: no layout found matches a row on all and beats it on one."
                ),
                format!("Equal ones are chosen {rule}"),
            ]
        }
        RankingKind::Sweep => answer(ranking)
            .into_iter()
            .chain([format!("Each count's best is chosen {rule}")])
            .collect(),
        RankingKind::Search | RankingKind::List => {
            [format!("Ranked {rule}")].into_iter().chain(margin(ranking)).collect()
        }
    };
    lines.extend(goal.demand());
    lines
}

pub(super) fn remark(ranking: &Ranking, hurry: &Stop) -> Option<String> {
    match ranking.best() {
        Some(row) => Some(circling_carrier(ranking.outcome(row), ranking.circling(row, hurry)?)),
        None if ranking.evaluated == 0 => {
            Some("The run ended before any layout was scored.".into())
        }
        None => Some("No layout was found that meets the requirements.".into()),
    }
}

fn answer(ranking: &Ranking) -> Option<String> {
    let piece = ranking.scenario().game().piece();
    let count = ranking.layout(ranking.answer()?).len() as u64;
    Some(match ranking.fewest_enough() {
        Some((_, target)) => format!("The fewest {piece}s here that {}: {count}.", target.phrase()),
        None => format!("The best row has {}.", counted(count, piece)),
    })
}

/// By what rank 1 beat rank 2.
fn margin(ranking: &Ranking) -> Option<String> {
    if ranking.rows.len() < 2 {
        return None;
    }
    let is_legal =
        |row| ranking.scenario().breach(ranking.layout(row), ranking.outcome(row)).is_none();
    if is_legal(0) && !is_legal(1) {
        return Some("Rank 1 beats rank 2 because that breaks a rule of the scenario.".into());
    }
    let margin = ranking.scenario().goal().margin(ranking.outcome(0), ranking.outcome(1));
    Some(match margin {
        Some(Margin { words, .. }) => format!("Rank 1 beats rank 2 {words}."),
        None => {
            let is_smaller = ranking.layout(0).len() < ranking.layout(1).len();
            let cause = if is_smaller { "the number" } else { "the order" };
            format!("Ranks 1 and 2 tie on every figure, so {cause} of their points decides.")
        }
    })
}
