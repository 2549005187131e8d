//! The sizes of layout that a sweep searches.

use std::fmt;
use std::ops::RangeInclusive;

/// The counts of a sweep, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Counts {
    pub first: u64,
    pub last: u64,
}

impl Counts {
    pub fn all(self) -> RangeInclusive<u64> {
        self.first..=self.last
    }
}

impl From<RangeInclusive<usize>> for Counts {
    fn from(counts: RangeInclusive<usize>) -> Self {
        Self { first: *counts.start() as u64, last: *counts.end() as u64 }
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.first, self.last)
    }
}
