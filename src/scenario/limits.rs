//! The bounds on every number that a user gives.

use super::error::{Error, Result};
use super::setting::Setting;
use crate::layout::Point;
use crate::wording::grouped;
use crate::{ants, drops};

pub(crate) const MAX_TOP: usize = 1_000_000;
const MAX_THREADS: usize = 1_024;
/// The most ways to pick the points that an exhaustive search with no budget takes on, per shard.
pub(crate) const MAX_WAYS: f64 = 1e12;
/// More than any cluster has jobs, and few enough to list the missing ones.
pub(crate) const MAX_SHARDS: u32 = 1_000_000;
/// Each combination of damage and range has its own tables on every thread.
pub(super) const MAX_ROBUST_GAMES: usize = 256;

pub(super) const N: Limit<u16> = Limit::new("n", 1, ants::MAX_SIDE);
pub(super) const M: Limit<u16> = Limit::new("m", 1, ants::MAX_SIDE);
pub(super) const TOWERS: Limit<usize> = Limit::new("the number of towers", 0, ants::MAX_TOWERS);
pub(super) const DAMAGE: Limit<u32> = Limit::new("damage", 0, ants::MAX_DAMAGE);
pub(super) const RANGE: Limit<u32> = Limit::new("range", 0, ants::MAX_RANGE);
pub(super) const ANTS_HORIZON: Limit<u32> = Limit::new("the horizon", 1, ants::MAX_HORIZON);
pub(super) const DEFAULT_PATIENCE: u64 = 10_000_000;
pub(super) const PATIENCE: Limit<u64> = Limit::new("patience", 1, ants::END_OF_TIME);

pub(super) const ROWS: Limit<u16> = Limit::new("the number of rows", 1, drops::MAX_SIDE);
pub(super) const COLUMNS: Limit<u16> = Limit::new("the number of columns", 1, drops::MAX_SIDE);
pub(super) const WATERDROPS: Limit<usize> =
    Limit::new("the number of waterdrops", 0, drops::MAX_WATERDROPS);
pub(super) const SIZE: Limit<u8> = Limit::new("a waterdrop's size", 1, 4);
pub(super) const STARTS: Limit<usize> = Limit::new("the number of starts", 1, drops::MAX_STARTS);
pub(super) const DROPS_HORIZON: Limit<u32> = Limit::new("the horizon", 0, drops::MAX_HORIZON);

pub(super) const EVALS: Limit<u64> = Limit::new("evals", 1, u64::MAX);
pub(super) const SEED: Limit<u64> = Limit::new("the seed", 0, u64::MAX);
pub(super) const TOP: Limit<usize> = Limit::new("top", 1, MAX_TOP);
pub(super) const DISTINCT: Limit<usize> = Limit::new("distinct", 1, ants::MAX_TOWERS);
pub(super) const THREADS: Limit<usize> = Limit::new("the number of threads", 1, MAX_THREADS);

#[derive(Clone, Copy)]
pub(super) struct Limit<T> {
    what: &'static str,
    least: T,
    pub most: T,
}

impl<T> Limit<T> {
    const fn new(what: &'static str, least: T, most: T) -> Self {
        Self { what, least, most }
    }
}

impl<T: Copy + Ord + TryFrom<i128> + TryInto<u64>> Limit<T> {
    #[inline]
    pub fn check(self, value: impl Into<i128>) -> Result<T, String> {
        let value = value.into();
        let within = |value: &T| (self.least..=self.most).contains(value);
        T::try_from(value).ok().filter(within).ok_or_else(|| self.refusal(value))
    }

    pub(super) fn check_setting(self, setting: Setting, value: u64) -> Result<T> {
        self.check(value).map_err(|cause| Error::at_setting(setting, cause))
    }

    #[cold]
    fn refusal(self, value: i128) -> String {
        let [least, most] = [self.least, self.most].map(|end| end.try_into().unwrap_or(u64::MAX));
        format!("{} must be from {least} to {}, not {value}", self.what, grouped(most))
    }
}

/// A point that some map could have; which map does is checked later.
#[inline]
pub(super) fn point(row: i128, column: i128) -> Result<Point, String> {
    match (row.try_into(), column.try_into()) {
        (Ok(row), Ok(column)) => Ok(Point::new(row, column)),
        _ => Err(format!("[{row},{column}] is off the map")),
    }
}
