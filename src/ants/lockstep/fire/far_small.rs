//! Shots at the nearest ant, at any range on a small map, where a squared distance fits a byte.

use super::tally::Hits;
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::{FAR_ROW, Place, SMALL_SIDE};
use crate::ants::lockstep::vector::{Bytes, Lanes, table};
use crate::ants::rules::{COLONY, MAX_TOWERS};
use crate::layout::Point;

/// From corner to corner of the largest small map.
const MAX_SQUARED_RANGE: u8 = 2 * SMALL_SIDE.pow(2) as u8;
/// The tables have distance 0 here. The index 16 wraps to 0, which is as far.
const CENTRE: u8 = 8;

/// A row and a column in each lane, kept so that adding a place gives table indexes.
type Tower<S> = [Bytes<S>; 2];

pub(super) struct FarSmall<S: Lanes> {
    towers: [Tower<S>; MAX_TOWERS],
    /// The lowest closeness that is in range.
    in_range: Bytes<S>,
}

impl<S: Lanes> FarSmall<S> {
    pub fn new(simd: S) -> Self {
        Self { towers: [[simd.bytes(FAR_ROW); 2]; _], in_range: simd.bytes(0) }
    }

    /// The lane had `before` towers.
    pub fn place(&mut self, lane: usize, points: &[Point], range: u32, before: usize) {
        self.towers[..before].iter_mut().for_each(|[row, _]| row[lane] = FAR_ROW);
        for ([row, column], point) in self.towers.iter_mut().zip(points) {
            (row[lane], column[lane]) = (CENTRE - point.row as u8, CENTRE - point.column as u8);
        }
        self.in_range[lane] =
            MAX_SQUARED_RANGE + 1 - range.pow(2).min(MAX_SQUARED_RANGE.into()) as u8;
    }

    /// Adds the shots of the first `count` towers that cannot reach the carrier.
    #[inline(always)]
    pub fn add_other_shots(&self, simd: S, count: usize, colony: &Colony<S>, hits: &mut Hits<S>) {
        let in_range = self.in_range;
        for &tower in &self.towers[..count] {
            let mut to_ants = [in_range; COLONY];
            let mut nearest = in_range;
            for (to_ant, ant) in to_ants.iter_mut().zip(&colony.ants) {
                *to_ant = closeness(simd, tower, &ant.place);
                nearest = nearest.max(*to_ant);
            }
            let to_carrier = closeness(simd, tower, &colony.carrier);
            nearest |= simd.equal(to_carrier.max(in_range), to_carrier);
            for (hits, to_ant) in hits.iter_mut().zip(to_ants) {
                let aimed = simd.equal(to_ant, nearest);
                *hits -= aimed;
                // No younger ant can equal it now.
                nearest |= aimed;
            }
        }
    }
}

/// Larger if nearer, and 0 if the tower or the ant is missing.
#[inline(always)]
fn closeness<S: Lanes>(simd: S, [row, column]: Tower<S>, place: &Place<S>) -> Bytes<S> {
    const SQUARED: [u8; 16] = table!(|index| index.abs_diff(CENTRE).pow(2));
    const BY_ROWS: [u8; 16] = table!(|index| MAX_SQUARED_RANGE + 1 - SQUARED[index as usize]);
    let by_rows = simd.look_up(BY_ROWS, row + place.row);
    by_rows.saturating_sub(simd.look_up(SQUARED, column + place.column))
}
