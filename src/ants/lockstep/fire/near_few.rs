//! Fire at short range, all in lockstep. It is the fastest way while towers are few.
//!
//! Up to range 3, a beam hits a bystander exactly if its squared distances to the beam's two ends
//! add up to no more than a bound that depends on the beam's length. So beams cost one comparison.

use super::beam::{NEAR_RANGE, NEARBY, hits_bystander, nearby, squared_length};
use super::origin::{CENTRE, Origin, squared};
use super::tally::{Hits, seniority};
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::Size;
use crate::ants::lockstep::vector::{Bytes, Lanes, table};
use crate::ants::rules::COLONY;

const REACH: u8 = (NEAR_RANGE * NEAR_RANGE) as u8;

/// An ant's key for a tower is `UNIT · (REACH − squared distance)` plus its seniority from 1 to 6,
/// or 0 beyond `REACH`. So the largest key is the nearest ant's, and the oldest's on a tie.
const UNIT: u8 = 8;

const KEY_BY_ROWS: [[u8; 16]; COLONY] = {
    let mut tables = [[0; 16]; COLONY];
    let mut slot = 0;
    while slot < COLONY {
        tables[slot] = table!(|index| match REACH.checked_sub(squared(index)) {
            Some(spare) => spare * UNIT + seniority(slot),
            None => 0,
        });
        slot += 1;
    }
    tables
};

/// What a distance along one axis takes from a key. The cap is beyond every key and bound.
const COST: [u8; 16] =
    table!(|index| if squared(index) > REACH { REACH + 1 } else { squared(index) } * UNIT);

/// By a beam's squared length, the largest sum of a bystander's squared distances to its two ends.
/// It is 0 where the beam is too short to have bystanders.
const BOUND: [u8; REACH as usize + 1] = {
    let mut largest_hit = [0; REACH as usize + 1];
    let mut smallest_miss = [u8::MAX; REACH as usize + 1];
    let mut pair = 0;
    while pair < NEARBY * NEARBY {
        let (target, ant) = (nearby(pair / NEARBY), nearby(pair % NEARBY));
        let length = squared_length(target) as usize;
        let to_tower = squared_length(ant);
        let to_target = squared_length([target[0] - ant[0], target[1] - ant[1]]);
        let sum = to_tower + to_target;
        if length <= REACH as usize && to_tower > 0 && to_target > 0 {
            match hits_bystander(target, ant) {
                true if sum > largest_hit[length] => largest_hit[length] = sum,
                false if sum < smallest_miss[length] => smallest_miss[length] = sum,
                _ => {}
            }
            assert!(largest_hit[length] < smallest_miss[length], "one bound tells hit from miss");
            assert!(largest_hit[length] < BEYOND_BOUNDS);
        }
        pair += 1;
    }
    largest_hit
};
/// A squared distance from the carrier at which no beam hits.
const BEYOND_BOUNDS: u8 = 6;

/// By `REACH + 1 − squared length`, what a key less the cost from the carrier must pass.
///
/// That difference is `UNIT · (REACH − sum)` plus a seniority, so it passes if `sum ≤ BOUND`.
const BAR: [u8; 16] = table!(|closeness| match closeness {
    1..=REACH => (REACH - BOUND[(REACH + 1 - closeness) as usize]) * UNIT,
    _ => 0,
});

/// The carrier's own sum is the squared length, at most 4 over the bound. This lifts it over the bar.
const CARRIER_FAVOUR: u8 = 4 * UNIT;

#[inline(always)]
pub(super) fn fire<S: Lanes>(
    simd: S,
    size: Size,
    towers: &[Origin<S>],
    squared_ranges: Bytes<S>,
    colony: &Colony<S>,
) -> Hits<S> {
    const CLOSENESS: [u8; 16] = table!(|index| (REACH + 1).saturating_sub(squared(index)));
    const SQUARED: [u8; 16] = table!(|index| squared(index));

    let handicaps = handicaps(simd, size, colony);
    let shortfall = simd.bytes(REACH) - squared_ranges;
    let out_of_range = simd.look_up(const { table!(|squared| squared * UNIT) }, shortfall);
    let mut hits = [simd.bytes(0); COLONY];
    for tower in towers {
        let (rows, columns) = tower.measure(simd, size, &colony.carrier, CLOSENESS, SQUARED);
        let closeness = rows.saturating_sub(columns);
        let at_carrier = closeness.exceeds_signed(shortfall);

        let mut keys = [out_of_range; COLONY];
        let mut best = out_of_range + 1;
        for slot in 0..COLONY {
            let place = &colony.ants[slot].place;
            let (rows, columns) = tower.measure(simd, size, place, KEY_BY_ROWS[slot], COST);
            keys[slot] = rows.saturating_sub(columns);
            best = best.max(keys[slot]);
        }
        let bar = simd.select(at_carrier, simd.look_up(BAR, closeness), best - 1);
        let at_carrier = simd.filled(at_carrier);
        for slot in 0..COLONY {
            let key = keys[slot] - (handicaps[slot] & at_carrier);
            hits[slot] = simd.count(key.exceeds_signed(bar), hits[slot]);
        }
    }
    hits
}

/// What each ant's distance from the carrier takes from its key, when a tower aims at the carrier.
#[inline(always)]
fn handicaps<S: Lanes>(simd: S, size: Size, colony: &Colony<S>) -> [Bytes<S>; COLONY] {
    let carrier = &colony.carrier;
    let centre = simd.bytes(CENTRE);
    let origin = Origin { row: centre - carrier.row, column: centre - carrier.column };
    let mut handicaps = [centre; COLONY];
    for (handicap, ant) in handicaps.iter_mut().zip(&colony.ants) {
        let (rows, columns) = origin.measure(simd, size, &ant.place, COST, COST);
        let cost = (rows + columns).min(BEYOND_BOUNDS * UNIT);
        *handicap = cost - (simd.equal(ant.place.cell, carrier.cell) & CARRIER_FAVOUR);
    }
    handicaps
}
