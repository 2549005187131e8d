//! A board's waterdrops, checked one by one.

use rustc_hash::FxHashSet;

use super::field::check_on_board;
use super::limits;
use crate::drops::{Board, Waterdrop};
use crate::layout::Point;

pub(super) struct Waterdrops {
    rows: u16,
    columns: u16,
    list: Vec<Waterdrop>,
    taken: FxHashSet<Point>,
}

impl Waterdrops {
    /// `count` is within its limit, and no more than that many are added.
    pub fn new(rows: u16, columns: u16, count: usize) -> Self {
        let taken = FxHashSet::with_capacity_and_hasher(count, Default::default());
        Self { rows, columns, list: Vec::with_capacity(count), taken }
    }

    #[inline]
    pub fn add(&mut self, [row, column, size]: [i128; 3]) -> Result<(), String> {
        let point = limits::point(row, column)?;
        check_on_board(self.rows, self.columns, point)?;
        let size = limits::SIZE.check(size)?;
        if !self.taken.insert(point) {
            return Err(format!("{point} holds two waterdrops"));
        }
        self.list.push(Waterdrop { point, size });
        Ok(())
    }

    pub fn into_board(self, horizon: u32) -> Board {
        Board::new(self.rows, self.columns, self.list, horizon)
    }
}
