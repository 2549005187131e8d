//! The best score against evals, count or rank.

use serde::Serialize;

use crate::report::outcome::Wording;
use crate::run::{Ranking, RankingKind};
use crate::search::figures::Form;
use crate::search::{Improvement, Objective, Outcome};

const MOST_STEPS: usize = 500;
const MOST_BARS: usize = 100;

#[derive(Serialize)]
pub(super) struct Chart {
    title: &'static str,
    /// What the axes measure.
    x: String,
    y: &'static str,
    /// Lifetimes differ by many powers of ten.
    logarithmic: bool,
    /// The evals at the end of a search, whose chart has steps. Other charts have a bar for each entry.
    end: Option<u64>,
    /// Each with its description.
    points: Vec<(u64, u64, String)>,
}

pub(super) fn of(ranking: &Ranking) -> Vec<Chart> {
    let objective = ranking.scenario().objective();
    let bars = |title, x: String, place: &dyn Fn(usize) -> usize| {
        // Illegal layouts rank last, and their bars would dwarf the winner's.
        let is_legal = |&row: &usize| ranking.scenario().breaks(ranking.layout(row)).is_none();
        let rows = (0..ranking.rows.len().min(MOST_BARS)).take_while(is_legal);
        chart(title, x, objective, 0, rows.map(|row| (place(row) as u64, ranking.outcome(row))))
    };
    let charts = match ranking.kind() {
        RankingKind::Search => {
            let history = ranking.record().map_or(&[][..], |it| &it.parts[0].standing.history);
            progress(history, objective, ranking.evaluated)
        }
        RankingKind::Sweep => {
            let pieces = format!("{}s", ranking.scenario().game().piece());
            vec![bars("Best score for each count", pieces, &|row| ranking.layout(row).len())]
        }
        RankingKind::List => vec![bars("Score by rank", "rank".into(), &|row| row + 1)],
    };
    charts.into_iter().flatten().collect()
}

/// Where the score stopped growing in the first half of a search, a second chart shows the tie-break.
fn progress(history: &[Improvement], objective: Objective, evals: u64) -> Vec<Option<Chart>> {
    let steps = |title, measure, history: &[Improvement]| {
        // Counted from the end, so that the best is always kept.
        let stride = history.len().div_ceil(MOST_STEPS).max(1);
        let kept =
            history.iter().rev().step_by(stride).rev().map(|news| (news.evals, news.outcome));
        let chart = chart(title, "layouts scored".into(), objective, measure, kept)?;
        Some(Chart { end: Some(evals), ..chart })
    };
    let score = |news: &Improvement| measures(objective, news.outcome)[0].1;
    let ties = history
        .chunk_by(|a, b| score(a) == score(b))
        .next_back()
        .filter(|ties| ties.len() > 1 && 2 * ties[0].evals <= evals);
    vec![
        steps("Best score as the search went on", 0, history),
        ties.and_then(|ties| {
            let [first, last] =
                [&ties[0], &ties[ties.len() - 1]].map(|it| measures(objective, it.outcome));
            let deciding = first.iter().zip(&last).position(|(first, last)| first != last)?;
            steps("The tie-break, once the score was reached", deciding, ties)
        }),
    ]
}

fn chart(
    title: &'static str,
    x: String,
    objective: Objective,
    measure: usize,
    outcomes: impl Iterator<Item = (u64, Outcome)>,
) -> Option<Chart> {
    let mut outcomes = outcomes.peekable();
    let (y, _) = *measures(objective, outcomes.peek()?.1).get(measure)?;
    let point = |(x, outcome)| {
        let Wording { score, detail, .. } = Wording::of(outcome, objective);
        (x, measures(objective, outcome)[measure].1, format!("{score}, {detail}"))
    };
    let logarithmic = !objective.has_horizon() && measure == 0;
    Some(Chart { title, x, y, logarithmic, end: None, points: outcomes.map(point).collect() })
}

/// The score and its tie-breaks, with their names.
fn measures(objective: Objective, outcome: Outcome) -> Vec<(&'static str, u64)> {
    let figures = (outcome.table().order)(objective).iter().map(|criterion| criterion.figure());
    let numbers = figures.filter(|figure| matches!(figure.form, Form::Seconds | Form::Count));
    numbers.map(|figure| (figure.label, figure.of(&outcome))).collect()
}
