//! The numbers that flags take.

use std::fmt;
use std::ops::RangeInclusive;

use crate::scenario::{self, whole_number};
use crate::search::Shard;

/// More than any cluster has jobs, and few enough to list the missing ones.
const MOST_SHARDS: u32 = 1_000_000;

/// Also `1e6` and `1_000_000`.
pub(super) fn whole(text: &str) -> Result<u64, String> {
    match whole_number(&text.trim().replace('_', ""))? {
        ..0 => Err("it cannot be negative".into()),
        number => number.try_into().map_err(|_| "it is too large".into()),
    }
}

pub(super) fn evals(text: &str) -> Result<u64, String> {
    scenario::EVALS.check(whole(text)?).map_err(|_| "it must be at least 1".into())
}

pub(super) fn top(text: &str) -> Result<usize, String> {
    scenario::TOP.check(whole(text)?)
}

pub(super) fn distinct(text: &str) -> Result<usize, String> {
    scenario::DISTINCT.check(whole(text)?)
}

pub(super) fn threads(text: &str) -> Result<usize, String> {
    scenario::THREADS.check(whole(text)?)
}

pub(super) fn shard(text: &str) -> Result<Shard, String> {
    let (index, count) = text.split_once('/').ok_or("expected I/N, such as 2/8")?;
    let (index, count) = (whole(index)?, whole(count)?);
    if !(1..=MOST_SHARDS.into()).contains(&count) {
        return Err(format!("N must be from 1 to {MOST_SHARDS}"));
    }
    if !(1..=count).contains(&index) {
        return Err(format!("I must be from 1 to {count}"));
    }
    Ok(Shard { index: index as u32, count: count as u32 })
}

/// The counts of a sweep, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Counts {
    pub first: u64,
    pub last: u64,
}

impl Counts {
    pub fn all(self) -> RangeInclusive<u64> {
        self.first..=self.last
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.first, self.last)
    }
}

/// `1..8`, also as `1..=8` or `1-8`, or a single count.
pub(super) fn counts(text: &str) -> Result<Counts, String> {
    let ends = ["..=", "..", "-"].into_iter().find_map(|sign| text.split_once(sign));
    let (first, last) = ends.unwrap_or((text, text));
    match (whole(first), whole(last)) {
        (Ok(first), Ok(last)) if first <= last => Ok(Counts { first, last }),
        (Ok(first), Ok(last)) => Err(format!("the smaller count goes first: {last}..{first}")),
        _ => Err("expected FIRST..LAST, such as 1..8".into()),
    }
}
