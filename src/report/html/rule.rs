//! How the rows are ranked, and what decided the first place.

use crate::run::{Ranking, RankingKind};
use crate::search::figures::{Criterion, Figure, Form};
use crate::wording::{counted, grouped};

pub(super) fn of(ranking: &Ranking) -> Vec<String> {
    let scenario = ranking.scenario();
    let order = scenario.criteria();
    let mut criteria = order.iter().map(|&criterion| wanted(criterion));
    let first = criteria.next().unwrap_or_default();
    let ties = criteria.collect::<Vec<_>>().join(", then ");
    let worst = if scenario.is_robust() { " in each layout's worst game" } else { "" };
    let rule = format!("by {first}{worst}. Ties go to {ties}.");
    match ranking.kind() {
        RankingKind::Sweep => answer(ranking)
            .into_iter()
            .chain([format!("Each count's best is chosen {rule}")])
            .collect(),
        RankingKind::Search | RankingKind::List => {
            [format!("Ranked {rule}")].into_iter().chain(margin(ranking, order)).collect()
        }
    }
}

fn wanted(criterion: Criterion) -> String {
    let Figure { name, form, .. } = criterion.figure();
    match (criterion, form) {
        (_, Form::Flag) => format!("one that {name}"),
        (_, Form::Word(_)) => format!("the better {name}"),
        (Criterion::Most(_), Form::Seconds) => format!("the longest {name}"),
        (Criterion::Most(_), Form::Count) => format!("the most {name}"),
        (Criterion::Least(_), Form::Seconds) => format!("the least {name} time"),
        (Criterion::Least(_), Form::Count) => format!("the fewest {name}"),
    }
}

fn answer(ranking: &Ranking) -> Option<String> {
    let piece = ranking.scenario().game().piece();
    let count = ranking.layout(ranking.answer()?).len() as u64;
    Some(match ranking.fewest_enough() {
        Some((_, goal)) => format!("The fewest {piece}s here that {}: {count}.", goal.phrase()),
        None => format!("The best row has {}.", counted(count, piece)),
    })
}

/// By what rank 1 beat rank 2.
fn margin(ranking: &Ranking, order: &[Criterion]) -> Option<String> {
    if ranking.rows.len() < 2 {
        return None;
    }
    let is_legal = |row| ranking.scenario().breaks(ranking.layout(row)).is_none();
    if is_legal(0) && !is_legal(1) {
        return Some("Rank 1 beats rank 2 because that breaks a rule of the scenario.".into());
    }
    let values = |figure: &Figure| [0, 1].map(|row| figure.of(&ranking.outcome(row)));
    let mut figures =
        order.iter().map(|criterion| (criterion.figure(), values(criterion.figure())));
    let Some((figure, [first, second])) = figures.find(|(_, [first, second])| first != second)
    else {
        let is_smaller = ranking.layout(0).len() < ranking.layout(1).len();
        let cause = if is_smaller { "the number" } else { "the order" };
        return Some(format!(
            "Ranks 1 and 2 tie on every figure, so {cause} of their points decides."
        ));
    };
    let text = |value: u64| match figure.form {
        Form::Seconds => format!("{} s", grouped(value)),
        Form::Count => grouped(value),
        Form::Flag => (if value == 1 { "yes" } else { "no" }).into(),
        Form::Word(words) => words[value as usize].into(),
    };
    let by = match figure.form {
        Form::Seconds | Form::Count => format!(" by {}", text(first.abs_diff(second))),
        Form::Flag | Form::Word(_) => String::new(),
    };
    let (name, first, second) = (figure.name, text(first), text(second));
    Some(format!("Rank 1 beats rank 2 on {name}{by}: {first} against {second}."))
}
