//! The slope that a heuristic climbs towards a goal.

use libm::logf;

use super::Goal;
use super::order::without_count;
use super::requirement::FACTOR_OF_E;
use crate::search::figures::{Criterion, Figure, Form};
use crate::search::objective::Objective;
use crate::search::outcome::{Outcome, OutcomeRange};

/// Counts differ far less between layouts than times do, so a factor of e in one is worth this much.
const MERIT_OF_COUNTS: f32 = 16.0;
/// What the order counts for among layouts that miss a requirement.
const SHARE_OF_THE_ORDER: f32 = 1.0 / 1024.0;

impl Goal {
    /// A smooth measure of how good an outcome is. `limits` are those of any game of its count, and
    /// `of_objective` is the game's own measure for each objective.
    pub(in crate::search) fn merit(
        &self,
        outcome: &Outcome,
        limits: impl FnOnce() -> OutcomeRange,
        of_objective: impl FnOnce(Objective) -> f32,
    ) -> f32 {
        let in_order = match self.order.equivalent {
            _ if self.has_front_within_a_count() => climb(&self.front, outcome, &limits()),
            Some(objective) => of_objective(objective),
            None => climb(&self.order.criteria, outcome, &limits()),
        };
        let misses = self.requirements.iter().filter(|it| !it.is_met(outcome));
        let lack = misses
            .map(|it| 1.0 + scale(it.figure) * (it.shortfall(outcome) as f64 / FACTOR_OF_E) as f32);
        lack.reduce(|a, b| a + b).map_or(in_order, |lack| in_order * SHARE_OF_THE_ORDER - lack)
    }
}

/// How far the first figure has come. Each further one counts once all before it are at their best.
fn climb(criteria: &[Criterion], outcome: &Outcome, limits: &OutcomeRange) -> f32 {
    let mut merit = 0.0;
    for criterion in without_count(criteria) {
        let figure = criterion.figure().guide.unwrap_or(criterion.figure());
        let size = |outcome| logf(figure.of(outcome) as f32 + 1.0);
        merit += scale(figure)
            * match criterion {
                Criterion::Most(_) => size(outcome),
                Criterion::Least(_) => size(&limits.most) - size(outcome),
            };
        if criterion.score(outcome) < criterion.score(limits.best_end(criterion)) {
            break;
        }
    }
    merit
}

fn scale(figure: &Figure) -> f32 {
    match figure.form {
        Form::Count => MERIT_OF_COUNTS,
        Form::Seconds | Form::Flag | Form::Word(_) => 1.0,
    }
}
