//! The numbers that flags take.

use crate::run::{self, Counts, Shard};
use crate::scenario::{self, whole_number};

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
    run::shard(whole(index)?, whole(count)?).map_err(|error| error.to_string())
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
