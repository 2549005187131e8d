//! Distances by table look-up, with a table for the rows and one for the columns.

use crate::ants::lockstep::place::{Place, Size};
use crate::ants::lockstep::vector::{Bytes, Lanes};

/// The tables have distance 0 here. On a small map the index 16 wraps to 0, which is as far.
pub(super) const CENTRE: u8 = 8;

/// The square of the distance that a table's index stands for.
pub(super) const fn squared(index: u8) -> u8 {
    index.abs_diff(CENTRE).pow(2)
}

/// One point in each lane, kept so that adding a place gives table indexes.
#[derive(Clone, Copy)]
pub(super) struct Origin<S: Lanes> {
    pub row: Bytes<S>,
    pub column: Bytes<S>,
}

impl<S: Lanes> Origin<S> {
    /// Looks up how many rows and how many columns away `place` is. On a large map, whatever is
    /// missing or beyond the tables takes their last entry.
    #[inline(always)]
    pub fn measure(
        &self,
        simd: S,
        size: Size,
        place: &Place<S>,
        rows: [u8; 16],
        columns: [u8; 16],
    ) -> (Bytes<S>, Bytes<S>) {
        let (row, column) = (self.row + place.row, self.column + place.column);
        let (row, column) = match size {
            Size::Small => (row, column),
            Size::Large => (row.min(15), column.min(15)),
        };
        (simd.look_up(rows, row), simd.look_up(columns, column))
    }
}
