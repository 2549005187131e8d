//! How many points a layout has.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::error::Error;
use super::limits::Limit;
use crate::parse::whole;

/// One number of towers or starts, or a range of them with both ends included.
///
/// ```
/// assert_eq!("0..20".parse(), Ok(antmill::Counts::from(0..=20)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// The fewest.
    pub first: u64,
    /// The most.
    pub last: u64,
}

impl Counts {
    pub(crate) fn all(self) -> RangeInclusive<u64> {
        self.first..=self.last
    }

    pub(crate) fn is_range(self) -> bool {
        self.first != self.last
    }

    pub(super) fn within(self, limit: Limit<usize>) -> Result<Self, String> {
        limit.check(self.last).and(limit.check(self.first)).and(self.ascending())
    }

    fn ascending(self) -> Result<Self, String> {
        let Self { first, last } = self;
        if first <= last {
            Ok(self)
        } else {
            Err(format!("the smaller count goes first: {last}..{first}"))
        }
    }
}

impl From<u64> for Counts {
    fn from(count: u64) -> Self {
        Self { first: count, last: count }
    }
}

impl From<RangeInclusive<usize>> for Counts {
    fn from(counts: RangeInclusive<usize>) -> Self {
        Self { first: *counts.start() as u64, last: *counts.end() as u64 }
    }
}

/// `8` or `1..8`, also as `1..=8` or `1-8`.
impl FromStr for Counts {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let ends = ["..=", "..", "-"].into_iter().find_map(|sign| text.split_once(sign));
        let counts = match ends
            .filter(|_| !text.starts_with('-'))
            .map(|ends| (whole(ends.0), whole(ends.1)))
        {
            None if text.contains(char::is_numeric) => whole::<u64>(text).map(Self::from),
            Some((Ok(first), Ok(last))) => Self { first, last }.ascending(),
            Some(_) | None => Err("expected a count, or FIRST..LAST such as 1..8".into()),
        };
        counts.map_err(Error::new)
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_range() { write!(f, "{}..{}", self.first, self.last) } else { self.first.fmt(f) }
    }
}
