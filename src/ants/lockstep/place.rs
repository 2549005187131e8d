//! Where an ant stands, in one byte for each lane, and the four directions.

use fearless_simd::prelude::*;

use super::vector::Lanes;
use crate::layout::Point;

// One bit each. A lower bit wins a tie, and the next lower is a quarter turn counter-clockwise.
pub(super) const EAST: u8 = 1;
pub(super) const SOUTH: u8 = 2;
pub(super) const WEST: u8 = 4;
pub(super) const NORTH: u8 = 8;

/// A table by direction bit, which is 0 for no direction.
pub(super) const fn by_direction([east, south, west, north]: [u8; 4]) -> [u8; 16] {
    [0, east, south, 0, west, 0, 0, 0, north, 0, 0, 0, 0, 0, 0, 0]
}

// A point's cell is `NEST + 132 · row + 133 · column`, modulo 256. That puts the two colours of
// the checkerboard in different halves, so that a cell's neighbours are two adjacent pairs.
const ROW_STEP: u8 = 132;
const COLUMN_STEP: u8 = 133;
pub(super) const NEST: u8 = 178;
/// The cell of a missing ant. It is no point's neighbour, and its own neighbours are walls.
pub(super) const NOWHERE: u8 = 0;
/// From a cell to its western neighbour. The northern one comes next.
pub(super) const TO_WEST: u8 = COLUMN_STEP.wrapping_neg();
/// From the western neighbour to the southern one. The eastern one comes next.
pub(super) const WEST_TO_SOUTH: usize = ROW_STEP.wrapping_sub(TO_WEST) as usize;

/// These bits mark the row of a missing ant or tower: any look-up by distance then gives 0.
pub(super) const FAR_ROW: u8 = 0xC0;

pub(super) fn cell(point: Point) -> u8 {
    let (row, column) = (point.row as u8, point.column as u8);
    NEST.wrapping_add(row.wrapping_mul(ROW_STEP)).wrapping_add(column.wrapping_mul(COLUMN_STEP))
}

#[derive(Clone, Copy)]
pub(super) struct Place<S: Lanes> {
    pub cell: S::u8s,
    pub row: S::u8s,
    pub column: S::u8s,
}

impl<S: Lanes> Place<S> {
    /// The same point, or none, in every lane.
    #[inline(always)]
    pub fn new(simd: S, point: Option<Point>) -> Self {
        let [cell, row, column] = coordinates(point);
        Self { cell: simd.bytes(cell), row: simd.bytes(row), column: simd.bytes(column) }
    }

    pub fn get(&self, lane: usize) -> Option<Point> {
        let point = Point::new(self.row[lane].into(), self.column[lane].into());
        (self.cell[lane] != NOWHERE).then_some(point)
    }

    pub fn set(&mut self, lane: usize, point: Option<Point>) {
        [self.cell[lane], self.row[lane], self.column[lane]] = coordinates(point);
    }

    #[inline(always)]
    pub fn step(&mut self, simd: S, direction: S::u8s) {
        const CELL: [u8; 16] =
            by_direction([COLUMN_STEP, ROW_STEP, TO_WEST, ROW_STEP.wrapping_neg()]);
        self.cell += simd.look_up(CELL, direction);
        self.row += simd.look_up(by_direction([0, 1, 0, u8::MAX]), direction);
        self.column += simd.look_up(by_direction([1, 0, u8::MAX, 0]), direction);
    }

    #[inline(always)]
    pub fn replace(&mut self, with: &Self, lanes: S::mask8s) {
        self.cell = lanes.select(with.cell, self.cell);
        self.row = lanes.select(with.row, self.row);
        self.column = lanes.select(with.column, self.column);
    }

    /// Takes it off the map in the lanes where `gone` is 255.
    #[inline(always)]
    pub fn remove(&mut self, gone: S::u8s) {
        self.cell &= !gone;
        self.row |= gone & FAR_ROW;
    }
}

#[inline(always)]
fn coordinates(point: Option<Point>) -> [u8; 3] {
    point.map_or([NOWHERE, FAR_ROW, 0], |point| [cell(point), point.row as u8, point.column as u8])
}
