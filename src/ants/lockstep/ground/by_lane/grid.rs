//! Where each point lies in a lane's grid.
//!
//! A point's western and northern neighbours are adjacent there, and so are its southern and eastern
//! ones, so two loads fetch all four. Whatever is no point is a wall.

use crate::ants::lockstep::place::{NOWHERE, Place, Size, TO_WEST, WEST_TO_SOUTH};
use crate::ants::lockstep::vector::{Bytes, Lanes, Words};
use crate::layout::Point;

pub(in crate::ants::lockstep) trait Grid: 'static {
    /// An entry's number for each lane.
    type Indexes<S: Lanes>: Copy + Send;

    const SIZE: Size;
    /// The entries for each lane: an odd number of cache lines, to spread the lanes over the cache.
    const LEN: usize;
    /// The entry of a missing ant, which has walls all round.
    const NOWHERE: usize;
    const WEST_TO_SOUTH: usize;

    fn index(point: Point) -> usize;

    /// Each lane's entry for `place`, and the entry to the west of it.
    fn locate<S: Lanes>(simd: S, place: &Place<S>) -> [Self::Indexes<S>; 2];

    fn of_lane<S: Lanes>(indexes: &Self::Indexes<S>, lane: usize) -> usize;
}

/// An entry is a cell.
pub(in crate::ants::lockstep) struct SmallGrid;

impl Grid for SmallGrid {
    type Indexes<S: Lanes> = Bytes<S>;

    const SIZE: Size = Size::Small;
    const LEN: usize = 17 * 16;
    const NOWHERE: usize = NOWHERE as usize;
    const WEST_TO_SOUTH: usize = WEST_TO_SOUTH;

    fn index(point: Point) -> usize {
        Size::Small.cell(point).into()
    }

    #[inline(always)]
    fn locate<S: Lanes>(_: S, place: &Place<S>) -> [Bytes<S>; 2] {
        [place.cell, place.cell + TO_WEST]
    }

    #[inline(always)]
    fn of_lane<S: Lanes>(indexes: &Bytes<S>, lane: usize) -> usize {
        indexes[lane].into()
    }
}

/// With its walls a large map has more than 256 entries.
pub(in crate::ants::lockstep) struct LargeGrid;

// The shortest steps with which no two points or walls share an entry.
const ROW_STEP: u16 = 17;
const COLUMN_STEP: u16 = ROW_STEP + 1;

impl Grid for LargeGrid {
    type Indexes<S: Lanes> = Words<S>;

    const SIZE: Size = Size::Large;
    const LEN: usize = 39 * 16;
    const NOWHERE: usize = Self::LEN - 1 - COLUMN_STEP as usize;
    const WEST_TO_SOUTH: usize = (ROW_STEP + COLUMN_STEP) as usize;

    fn index(point: Point) -> usize {
        (point.row * ROW_STEP + (point.column + 1) * COLUMN_STEP).into()
    }

    #[inline(always)]
    fn locate<S: Lanes>(simd: S, place: &Place<S>) -> [Words<S>; 2] {
        let diagonal = Words::from(place.row + place.column);
        let west = diagonal * Words::splat(simd, ROW_STEP as i16) + Words::from(place.column);
        let west = west.min(Words::splat(simd, Self::NOWHERE as i16 - COLUMN_STEP as i16));
        [west + Words::splat(simd, COLUMN_STEP as i16), west]
    }

    #[inline(always)]
    fn of_lane<S: Lanes>(indexes: &Words<S>, lane: usize) -> usize {
        indexes.get(lane).cast_unsigned().into()
    }
}
