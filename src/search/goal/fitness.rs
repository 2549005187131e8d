//! A goal as one number, for optimisers outside antmill.

use super::Goal;
use super::requirement::FACTOR_OF_E;
use crate::search::figures::Criterion;
use crate::search::outcome::Outcome;

impl Goal {
    /// One number for an outcome of its scenario, higher for better.
    ///
    /// Its whole part is the leading figure, turned round if less of that is better. Its fraction
    /// breaks ties by the next figures, as far as a float can and as they need no other play. An
    /// outcome that misses a requirement is between -1 and 0, and the nearer miss is the higher.
    pub fn fitness(&self, outcome: Outcome) -> f64 {
        let lack: f64 = self.requirements.iter().map(|it| it.shortfall(&outcome) as f64).sum();
        if lack > 0.0 {
            return -lack / (lack + FACTOR_OF_E);
        }
        let (leading, ties) = self.fitness_criteria().split_first().expect("an order has a figure");
        let fraction = ties
            .iter()
            .rfold(0.0, |later, tie| (tie.score(&outcome) as f64 + later) / (tie.scores() as f64));
        // Halved, so that no rounding carries it into the whole part.
        leading.score(&outcome) as f64 + fraction / 2.0
    }

    pub(crate) fn fitness_criteria(&self) -> &[Criterion] {
        let (criteria, extent) = (&self.order.criteria, self.deciding().figure().extent);
        let alike = criteria.iter().take_while(|it| it.is_count() || it.figure().extent == extent);
        &criteria[..alike.count()]
    }
}
