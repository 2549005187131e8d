//! The scalar engine's numbers for points.

use crate::ants::rules::MAX_SIDE;
use crate::layout::Point;

/// One more than the widest row, so that a column is left over.
pub(super) const STRIDE: usize = MAX_SIDE as usize + 2;
/// A power of two, so that a mask stands in for each bounds check.
pub(in crate::ants) const CELLS: usize = 512;

/// From a cell to its neighbours north, west, south and east. So the larger direction wins a tie,
/// and the next is a quarter turn counter-clockwise.
pub(in crate::ants) const STEPS: [i8; 4] = [-(STRIDE as i8), -1, STRIDE as i8, 1];

/// `row · STRIDE + column`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ants) struct Cell(u32);

impl Cell {
    pub const NEST: Self = Self(0);
    /// Off every map, in the spare column.
    pub const NOWHERE: Self = Self(STRIDE as u32 - 1);

    pub fn of(point: Point) -> Self {
        Self(u32::from(point.row) * STRIDE as u32 + u32::from(point.column))
    }

    pub fn point(self) -> Point {
        Point::new((self.index() / STRIDE) as u16, (self.index() % STRIDE) as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    #[inline(always)]
    pub fn plus(self, step: i8) -> Self {
        Self(self.0.wrapping_add_signed(step.into()))
    }
}
