//! Shots at the nearest ant, at any range on a small map, where a squared distance fits a byte.

use super::origin::{Origin, squared};
use super::tally::Hits;
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::{Place, SMALL_SIDE, Size};
use crate::ants::lockstep::vector::{Bytes, Lanes, table};
use crate::ants::rules::COLONY;

/// From corner to corner of the largest small map.
pub(super) const MAX_SQUARED_RANGE: u8 = 2 * SMALL_SIDE.pow(2) as u8;

/// Adds the shots of the towers that cannot reach the carrier.
#[inline(always)]
pub(super) fn add_other_shots<S: Lanes>(
    simd: S,
    towers: &[Origin<S>],
    squared_ranges: Bytes<S>,
    colony: &Colony<S>,
    hits: &mut Hits<S>,
) {
    let in_range = simd.bytes(MAX_SQUARED_RANGE + 1) - squared_ranges;
    for tower in towers {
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

/// Larger if nearer, and 0 if the tower or the ant is missing.
#[inline(always)]
fn closeness<S: Lanes>(simd: S, tower: &Origin<S>, place: &Place<S>) -> Bytes<S> {
    const BY_ROWS: [u8; 16] = table!(|index| MAX_SQUARED_RANGE + 1 - squared(index));
    let (rows, columns) =
        tower.measure(simd, Size::Small, place, BY_ROWS, const { table!(|index| squared(index)) });
    rows.saturating_sub(columns)
}
