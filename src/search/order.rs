//! Which of two outcomes is better.

use std::cmp::Ordering;

use super::figures::{Table, Value, ants, drops};
use super::objective::Objective;
use super::outcome::Outcome;

impl Outcome {
    /// The figure whose column has this header, if the outcome has it.
    ///
    /// ```
    /// let scenario = antmill::Scenario::ants(3, 5).damage(1).range(2).build()?;
    /// let outcome = scenario.score(&"[[2,2]]".parse()?)?;
    /// assert_eq!(outcome.figure("kills"), Some(antmill::Value::Number(57)));
    /// assert_eq!(outcome.figure("fate"), None);
    /// # Ok::<(), antmill::Error>(())
    /// ```
    pub fn figure(self, name: &str) -> Option<Value> {
        self.table().figures.iter().find(|figure| figure.name == name)?.value(&self)
    }

    fn table(self) -> &'static Table {
        match self {
            Self::Ants(_) => &ants::TABLE,
            Self::Drops(_) => &drops::TABLE,
        }
    }
}

impl Objective {
    /// Compares two outcomes of one game: the better is the greater. An objective that is not that
    /// game's finds them equal. [`Goal::compare`](crate::Goal::compare) also heeds an order of one's
    /// own, and requirements.
    pub fn compare(self, a: Outcome, b: Outcome) -> Ordering {
        let scores = |outcome: Outcome| {
            (outcome.table().order)(self).iter().map(move |criterion| criterion.score(&outcome))
        };
        scores(a).cmp(scores(b))
    }
}
