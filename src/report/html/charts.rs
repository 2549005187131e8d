//! The best score against evals, count or rank, or a front's figures against one another.

use serde::Serialize;

use crate::report::outcome::Wording;
use crate::run::{Ranking, RankingKind};
use crate::search::figures::{Extent, Figure, Form};
use crate::search::{Goal, Improvement, Outcome};

const MOST_STEPS: usize = 500;
const MOST_BARS: usize = 100;

#[derive(Serialize)]
pub(super) struct Chart {
    title: &'static str,
    /// What the axes measure.
    x: String,
    y: &'static str,
    logarithmic: bool,
    #[serde(flatten)]
    marks: Marks,
    /// Each with its description.
    points: Vec<(u64, u64, String)>,
}

#[derive(Serialize)]
#[serde(tag = "marks", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Marks {
    /// Up to the evals at the end of a search.
    Steps {
        end: u64,
    },
    /// One for each entry, like the dots.
    Bars,
    Dots {
        logarithmic_x: bool,
    },
}

/// The report lists the first `entries` rows.
pub(super) fn of(ranking: &Ranking, entries: usize) -> Vec<Chart> {
    let (scenario, goal) = (ranking.scenario(), ranking.scenario().goal());
    let bars = |title, x: String, place: &dyn Fn(usize) -> usize| {
        // Illegal layouts rank last, and their bars would dwarf the winner's.
        let is_legal =
            |&row: &usize| scenario.breach(ranking.layout(row), ranking.outcome(row)).is_none();
        let rows = (0..entries.min(MOST_BARS)).take_while(is_legal);
        let points = rows.map(|row| (place(row) as u64, ranking.outcome(row)));
        Chart::new(title, x, scenario.leading_figure(), Marks::Bars, goal, points)
    };
    let mut charts = match (&goal.front[..], ranking.kind()) {
        ([first, others @ ..], _) => {
            let (x, outcomes) = (first.figure(), (0..entries).map(|row| ranking.outcome(row)));
            let dots = |y| {
                let marks = Marks::Dots { logarithmic_x: is_logarithmic(x) };
                let points = outcomes.clone().map(|outcome| (x.of(&outcome), outcome));
                Chart::new("The front", x.label.into(), y, marks, goal, points)
            };
            others.iter().map(|other| dots(other.figure())).collect()
        }
        ([], RankingKind::Search) => {
            let history = ranking.record().map(|record| record.history()).unwrap_or_default();
            progress(&history, goal, ranking.evaluated)
        }
        ([], RankingKind::Sweep) => {
            let pieces = format!("{}s", scenario.game().piece());
            vec![bars("Best score for each count", pieces, &|row| ranking.layout(row).len())]
        }
        ([], RankingKind::List) => vec![bars("Score by rank", "rank".into(), &|row| row + 1)],
    };
    charts.retain(|chart| !chart.points.is_empty());
    charts
}

/// Where the score stopped growing in the first half of a search, a second chart shows the tie-break.
fn progress(history: &[Improvement], goal: &Goal, end: u64) -> Vec<Chart> {
    let steps = |title, figure, history: &[Improvement]| {
        // Counted from the end, so that the best is always kept.
        let stride = history.len().div_ceil(MOST_STEPS).max(1);
        let kept =
            history.iter().rev().step_by(stride).rev().map(|news| (news.evals, news.outcome));
        Chart::new(title, "layouts scored".into(), figure, Marks::Steps { end }, goal, kept)
    };
    let history = &history[history.partition_point(|news| !goal.is_met(news.outcome))..];
    let score = goal.deciding().figure();
    let ties = history
        .chunk_by(|a, b| score.of(&a.outcome) == score.of(&b.outcome))
        .next_back()
        .filter(|ties| ties.len() > 1 && 2 * ties[0].evals <= end);
    let tie_break = ties.and_then(|ties| {
        let [first, last] = [ties[0].outcome, ties[ties.len() - 1].outcome];
        let mut figures = goal.order.criteria.iter().map(|criterion| criterion.figure());
        let deciding = figures.find(|it| it.is_number() && it.of(&first) != it.of(&last))?;
        Some(steps("The tie-break, once the score was reached", deciding, ties))
    });
    [steps("Best score as the search went on", score, history)]
        .into_iter()
        .chain(tie_break)
        .collect()
}

impl Chart {
    fn new(
        title: &'static str,
        x: String,
        y: &Figure,
        marks: Marks,
        goal: &Goal,
        outcomes: impl Iterator<Item = (u64, Outcome)>,
    ) -> Self {
        let point = |(x, outcome)| {
            let Wording { score, detail, .. } = Wording::of(outcome, goal);
            (x, y.of(&outcome), format!("{score}, {detail}"))
        };
        let points = outcomes.map(point).collect();
        Self { title, x, y: y.label, logarithmic: is_logarithmic(y), marks, points }
    }
}

/// Times with no horizon differ by many powers of ten.
fn is_logarithmic(figure: &Figure) -> bool {
    figure.form == Form::Seconds && figure.extent != Extent::Horizon
}
