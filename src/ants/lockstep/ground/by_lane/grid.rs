//! Where each point lies in a lane's grid.
//!
//! A point's western and northern neighbours are adjacent there, and so are its southern and eastern
//! ones, so two loads fetch all four. Whatever is no point is a wall.

use fearless_simd::prelude::*;

use crate::ants::lockstep::place::{NOWHERE, Place, Size, TO_WEST, WEST_TO_SOUTH};
use crate::ants::lockstep::vector::Lanes;
use crate::layout::Point;

pub(in crate::ants::lockstep) trait Grid: 'static {
    type Index: Copy + Default + Into<usize>;

    const SIZE: Size;
    /// The entries for each lane: an odd number of cache lines, to spread the lanes over the cache.
    const LEN: usize;
    /// The entry of a missing ant, which has walls all round.
    const NOWHERE: usize;
    const WEST_TO_SOUTH: usize;

    fn index(point: Point) -> usize;

    /// Writes each lane's entry for `place`, and the entry to the west of it.
    fn locate<S: Lanes>(place: &Place<S>, own: &mut [Self::Index], west: &mut [Self::Index]);
}

/// An entry is a cell.
pub(in crate::ants::lockstep) struct SmallGrid;

impl Grid for SmallGrid {
    type Index = u8;

    const SIZE: Size = Size::Small;
    const LEN: usize = 17 * 16;
    const NOWHERE: usize = NOWHERE as usize;
    const WEST_TO_SOUTH: usize = WEST_TO_SOUTH;

    fn index(point: Point) -> usize {
        Size::Small.cell(point).into()
    }

    #[inline(always)]
    fn locate<S: Lanes>(place: &Place<S>, own: &mut [u8], west: &mut [u8]) {
        place.cell.store_slice(&mut own[..S::COUNT]);
        (place.cell + TO_WEST).store_slice(&mut west[..S::COUNT]);
    }
}

/// With its walls a large map has more than 256 entries.
pub(in crate::ants::lockstep) struct LargeGrid;

// The shortest steps with which no two points or walls share an entry.
const ROW_STEP: u16 = 17;
const COLUMN_STEP: u16 = ROW_STEP + 1;

impl Grid for LargeGrid {
    type Index = u16;

    const SIZE: Size = Size::Large;
    const LEN: usize = 39 * 16;
    const NOWHERE: usize = Self::LEN - 1 - COLUMN_STEP as usize;
    const WEST_TO_SOUTH: usize = (ROW_STEP + COLUMN_STEP) as usize;

    fn index(point: Point) -> usize {
        (point.row * ROW_STEP + (point.column + 1) * COLUMN_STEP).into()
    }

    #[inline(always)]
    fn locate<S: Lanes>(place: &Place<S>, own: &mut [u16], west: &mut [u16]) {
        let len = S::u16s::LEN;
        let ((rows, more_rows), (columns, more_columns)) =
            (place.row.widen(), place.column.widen());
        for (first, row, column) in [(0, rows, columns), (len, more_rows, more_columns)] {
            let wests = (row + column) * ROW_STEP + column;
            let wests = wests.min(Self::NOWHERE as u16 - COLUMN_STEP);
            wests.store_slice(&mut west[first..][..len]);
            (wests + COLUMN_STEP).store_slice(&mut own[first..][..len]);
        }
    }
}
