//! Where an ant stands, in three bytes for each lane, and the four directions.

use super::vector::{Bytes, Lanes};
use crate::ants::map::Map;
use crate::layout::Point;

// One bit each. A lower bit wins a tie, and the next lower is a quarter turn counter-clockwise.
pub(super) const EAST: u8 = 1;
pub(super) const SOUTH: u8 = 2;
pub(super) const WEST: u8 = 4;
pub(super) const NORTH: u8 = 8;

/// A table by direction bit, which is 0 for no direction.
#[inline(always)]
pub(super) const fn by_direction([east, south, west, north]: [u8; 4]) -> [u8; 16] {
    [0, east, south, 0, west, 0, 0, 0, north, 0, 0, 0, 0, 0, 0, 0]
}

/// The longest side of a small map.
pub(super) const SMALL_SIDE: u16 = 8;

/// The kernel is compiled for each size of map, because small ones allow shortcuts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Size {
    /// A byte tells apart all points and the walls around them, and holds any squared distance.
    Small,
    /// A byte tells apart the points, and no more.
    Large,
}

impl Size {
    pub fn of(map: Map) -> Self {
        if map.n.max(map.m) <= SMALL_SIDE { Self::Small } else { Self::Large }
    }

    /// What a step south and a step east add to a cell, modulo 256.
    ///
    /// On a small map they put the two colours of the checkerboard in different halves, so that a
    /// cell's neighbours are two adjacent pairs. On a large one they make `NOWHERE` the point `[0,2]`.
    const fn steps(self) -> [u8; 2] {
        match self {
            Self::Small => [132, 133],
            Self::Large => [16, 39],
        }
    }

    /// A point's number.
    #[inline(always)]
    pub const fn cell(self, point: Point) -> u8 {
        let [south, east] = self.steps();
        let (row, column) = (point.row as u8, point.column as u8);
        NEST.wrapping_add(row.wrapping_mul(south)).wrapping_add(column.wrapping_mul(east))
    }
}

pub(super) const NEST: u8 = 178;
/// The cell of a missing ant, which is never the nest's or the cake's. On a small map it is no
/// point's and no point's neighbour, and its own neighbours are walls.
pub(super) const NOWHERE: u8 = 0;
const _: () = assert!(Size::Large.cell(Point::new(0, 2)) == NOWHERE);

/// On a small map, from a cell to its western neighbour. The northern one comes next.
pub(super) const TO_WEST: u8 = Size::Small.steps()[1].wrapping_neg();
/// On a small map, from the western neighbour to the southern one. The eastern one comes next.
pub(super) const WEST_TO_SOUTH: usize = Size::Small.steps()[0].wrapping_sub(TO_WEST) as usize;

/// These bits mark the row of a missing ant or tower: any look-up by distance then gives 0.
pub(super) const FAR_ROW: u8 = 0xC0;

#[derive(Clone, Copy)]
pub(super) struct Place<S: Lanes> {
    pub cell: Bytes<S>,
    pub row: Bytes<S>,
    pub column: Bytes<S>,
}

impl<S: Lanes> Place<S> {
    /// The same point in every lane.
    #[inline(always)]
    pub fn at(simd: S, size: Size, point: Point) -> Self {
        let (row, column) = (simd.bytes(point.row as u8), simd.bytes(point.column as u8));
        Self { cell: simd.bytes(size.cell(point)), row, column }
    }

    pub fn nowhere(simd: S) -> Self {
        Self { cell: simd.bytes(NOWHERE), row: simd.bytes(FAR_ROW), column: simd.bytes(0) }
    }

    pub fn get(&self, lane: usize) -> Option<Point> {
        let point = Point::new(self.row[lane].into(), self.column[lane].into());
        (self.row[lane] < FAR_ROW).then_some(point)
    }

    pub fn set(&mut self, lane: usize, size: Size, point: Point) {
        self.cell[lane] = size.cell(point);
        (self.row[lane], self.column[lane]) = (point.row as u8, point.column as u8);
    }

    pub fn clear(&mut self, lane: usize) {
        (self.cell[lane], self.row[lane]) = (NOWHERE, FAR_ROW);
    }

    #[inline(always)]
    pub fn is_missing(&self) -> S::Mask {
        self.row.is_negative()
    }

    #[inline(always)]
    pub fn step(&mut self, simd: S, size: Size, direction: Bytes<S>) {
        let [south, east] = size.steps();
        let cells = by_direction([east, south, east.wrapping_neg(), south.wrapping_neg()]);
        self.cell += simd.look_up(cells, direction);
        self.row += simd.look_up(by_direction([0, 1, 0, u8::MAX]), direction);
        self.column += simd.look_up(by_direction([1, 0, u8::MAX, 0]), direction);
    }

    #[inline(always)]
    pub fn replace(&mut self, simd: S, with: &Self, lanes: S::Mask) {
        self.cell = simd.select(lanes, with.cell, self.cell);
        self.row = simd.select(lanes, with.row, self.row);
        self.column = simd.select(lanes, with.column, self.column);
    }

    /// Takes it off the map in the lanes where `gone` is 255.
    #[inline(always)]
    pub fn remove(&mut self, gone: Bytes<S>) {
        self.cell &= !gone;
        self.row |= gone & FAR_ROW;
    }
}
