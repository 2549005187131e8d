//! A figure and a direction, and the keys that a list of them makes.

use std::fmt;

use super::figure::{Figure, Shown};
use crate::search::key::Key;
use crate::search::outcome::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Criterion {
    Most(&'static Figure),
    Least(&'static Figure),
}

impl Criterion {
    pub fn natural(figure: &'static Figure) -> Self {
        if figure.is_more_better { Self::Most(figure) } else { Self::Least(figure) }
    }

    pub fn figure(self) -> &'static Figure {
        let (Self::Most(figure) | Self::Least(figure)) = self;
        figure
    }

    /// Whether it is the number of points, in which the layouts of one space all tie.
    pub fn is_count(self) -> bool {
        self.figure().shown == Shown::AsCount
    }

    /// Larger is better.
    #[inline]
    pub fn score(self, outcome: &Outcome) -> u64 {
        self.oriented(self.figure().of(outcome))
    }

    /// Every score is below this.
    pub(in crate::search) fn scores(self) -> u64 {
        1 << self.figure().bits
    }

    /// Appends a score to a key, to break the ties of what it has.
    #[inline]
    pub(in crate::search) fn extend(self, key: Key, score: u64) -> Key {
        key.then(self.figure().bits, score)
    }

    /// The key before `extend`, and the figure's value.
    pub(in crate::search) fn split(self, key: Key) -> (Key, u64) {
        let (rest, score) = key.split_last(self.figure().bits);
        (rest, self.oriented(score))
    }

    /// Turns a figure's value into its score, and back.
    #[inline]
    fn oriented(self, value: u64) -> u64 {
        match self {
            Self::Most(_) => value,
            Self::Least(_) => self.scores() - 1 - value,
        }
    }
}

/// As a user writes it.
impl fmt::Display for Criterion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            _ if *self == Self::natural(self.figure()) => f.write_str(self.figure().name),
            Self::Most(figure) => write!(f, "max:{}", figure.name),
            Self::Least(figure) => write!(f, "min:{}", figure.name),
        }
    }
}
