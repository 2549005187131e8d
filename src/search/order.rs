//! Which of two outcomes is better.

use std::cmp::Ordering;

use super::figures::{Table, ants, drops};
use super::key::Key;
use super::objective::Objective;
use super::outcome::Outcome;

impl Outcome {
    #[inline]
    pub(crate) fn table(self) -> &'static Table {
        match self {
            Self::Ants(_) => &ants::TABLE,
            Self::Drops(_) => &drops::TABLE,
        }
    }
}

impl Objective {
    /// Compares two outcomes of one game: the better is the greater. An objective that is not that
    /// game's finds them equal.
    ///
    /// ```
    /// let scenario =
    ///     antmill::Scenario::from_toml("game = 'ants'\nn = 3\nm = 5\ndamage = 1\nrange = 2")?;
    /// let guarded = scenario.score(&"[[2,2]]".parse()?)?;
    /// let open = scenario.score(&"[]".parse()?)?;
    /// assert!(antmill::Objective::Kills.compare(guarded, open).is_gt());
    /// # Ok::<(), antmill::Error>(())
    /// ```
    pub fn compare(self, a: Outcome, b: Outcome) -> Ordering {
        self.key(a).cmp(&self.key(b))
    }

    #[inline]
    pub(crate) fn key(self, outcome: Outcome) -> Key {
        outcome.table().key(self, &outcome)
    }
}
