//! The scalar engine's numbers for points.

use crate::ants::rules::MAX_SIDE;
use crate::layout::Point;

/// One more than the widest row, so that a column is left over.
pub(super) const STRIDE: usize = MAX_SIDE as usize + 2;
/// A power of two, so that a mask stands in for each bounds check.
pub(in crate::ants) const CELLS: usize = 512;

/// From a cell to its neighbours north, west, south and east. So the larger direction wins a tie,
/// and the next is a quarter turn counter-clockwise.
pub(in crate::ants) const STEPS: [isize; 4] = [-(STRIDE as isize), -1, STRIDE as isize, 1];

/// `row · STRIDE + column`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ants) struct Cell(usize);

impl Cell {
    pub const NEST: Self = Self(0);
    /// Off every map, in the spare column.
    pub const NOWHERE: Self = Self(STRIDE - 1);

    pub fn of(point: Point) -> Self {
        Self(usize::from(point.row) * STRIDE + usize::from(point.column))
    }

    pub fn point(self) -> Point {
        Point::new((self.index() / STRIDE) as u16, (self.index() % STRIDE) as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 % CELLS
    }

    /// The same cell, but the compiler knows that it needs no mask.
    #[inline(always)]
    pub fn masked(self) -> Self {
        Self(self.index())
    }

    #[inline(always)]
    pub fn plus(self, step: isize) -> Self {
        Self(self.0.wrapping_add_signed(step)).masked()
    }
}
