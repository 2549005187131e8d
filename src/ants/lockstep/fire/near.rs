//! Fire at short range, all in lockstep.
//!
//! Up to range 3, a beam hits a bystander exactly if its squared distances to the beam's two ends
//! add up to no more than a bound that depends on the beam's length. So beams cost one comparison.

use fearless_simd::prelude::*;

use super::{CENTRE, Hits, Origin, squared};
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::vector::{Lanes, table};
use crate::ants::rules::COLONY;

pub(super) const MAX_RANGE: u32 = 3;
const REACH: u8 = (MAX_RANGE * MAX_RANGE) as u8;

/// An ant's key for a tower is `UNIT · (REACH − squared distance)` plus its seniority from 1 to 6,
/// or 0 beyond `REACH`. So the largest key is the nearest ant's, and the oldest's on a tie.
const UNIT: u8 = 8;

const KEY_BY_ROWS: [[u8; 16]; COLONY] = {
    let mut tables = [[0; 16]; COLONY];
    let mut slot = 0;
    while slot < COLONY {
        tables[slot] = table!(|index| match REACH.checked_sub(squared(index)) {
            Some(spare) => spare * UNIT + (COLONY - slot) as u8,
            None => 0,
        });
        slot += 1;
    }
    tables
};

/// What a distance along one axis takes from a key. The cap is beyond every key and bound.
const COST: [u8; 16] =
    table!(|index| if squared(index) > REACH { REACH + 1 } else { squared(index) } * UNIT);

/// Raises the carrier's key so far that it passes the bar at any length.
const CARRIER_FAVOUR: u8 = 4 * UNIT;

/// By `REACH + 1 − squared length`, what a key less the cost from the carrier must pass.
const BAR: [u8; 16] = table!(|closeness| match (REACH + 1).saturating_sub(closeness) {
    1 | 2 => REACH * UNIT,
    4 => (REACH - 2) * UNIT,
    5 => (REACH - 3) * UNIT,
    8 => (REACH - 4) * UNIT,
    9 => (REACH - 5) * UNIT,
    _ => 0,
});

#[inline(always)]
pub(super) fn fire<S: Lanes>(
    simd: S,
    towers: &[Origin<S>],
    squared_ranges: S::u8s,
    colony: &Colony<S>,
) -> Hits<S> {
    const CLOSENESS: [u8; 16] = table!(|index| (REACH + 1).saturating_sub(squared(index)));
    const SQUARED: [u8; 16] = table!(|index| squared(index));

    let handicaps = handicaps(simd, colony);
    let shortfall = simd.bytes(REACH) - squared_ranges;
    let out_of_range = shortfall * UNIT;
    let mut hits = [simd.bytes(0); COLONY];
    for tower in towers {
        let (rows, columns) = tower.measure(simd, &colony.carrier, CLOSENESS, SQUARED);
        let closeness = rows.saturating_sub(columns);
        let at_carrier = closeness.cast_signed().simd_gt(shortfall.cast_signed());

        let mut keys = [out_of_range; COLONY];
        let mut best = out_of_range + 1;
        for slot in 0..COLONY {
            let place = &colony.ants[slot].place;
            let (rows, columns) = tower.measure(simd, place, KEY_BY_ROWS[slot], COST);
            keys[slot] = rows.saturating_sub(columns);
            best = best.max(keys[slot]);
        }
        let bar = at_carrier.select(simd.look_up(BAR, closeness), best - 1);
        let at_carrier: S::u8s = at_carrier.to_vector().bitcast();
        for slot in 0..COLONY {
            let key = keys[slot] - (handicaps[slot] & at_carrier);
            hits[slot] = simd.count(key.cast_signed().simd_gt(bar.cast_signed()), hits[slot]);
        }
    }
    hits
}

/// What each ant's distance from the carrier takes from its key, when a tower aims at the carrier.
#[inline(always)]
fn handicaps<S: Lanes>(simd: S, colony: &Colony<S>) -> [S::u8s; COLONY] {
    let carrier = &colony.carrier;
    let centre = simd.bytes(CENTRE);
    let origin = Origin { row: centre - carrier.row, column: centre - carrier.column };
    let mut handicaps = [centre; COLONY];
    for (handicap, ant) in handicaps.iter_mut().zip(&colony.ants) {
        let (rows, columns) = origin.measure(simd, &ant.place, COST, COST);
        let cost = (rows + columns).min(6 * UNIT);
        *handicap = cost - (simd.equal(ant.place.cell, carrier.cell) & CARRIER_FAVOUR);
    }
    handicaps
}
