//! Fire at short range, all in lockstep.
//!
//! Up to range 3, a beam hits a bystander exactly if its squared distances to the beam's two ends
//! add up to no more than a bound that depends on the beam's length. So beams cost one comparison.

use super::beam::{NEAR_RANGE, NEARBY, hits_bystander, nearby, squared_length};
use super::tally::Hits;
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::Place;
use crate::ants::lockstep::vector::{Bytes, Lanes, table};
use crate::ants::rules::{COLONY, MAX_TOWERS};
use crate::layout::Point;

const REACH: u8 = (NEAR_RANGE * NEAR_RANGE) as u8;

// An ant's row or column plus a tower's gives the index `64 + 7 · lines apart`. A look-up sees only
// an index's low four bits, which repeat after 16 lines. But 16 lines from an ant in range, the index
// is 128 or more, so it gives 0. That is also so if either is missing, and if both are, the entry is 0.
const STEP: u8 = 7;
const ZERO_APART: u8 = 64;
const ANT_LINE: [u8; 16] = table!(|line| 80 + STEP * line);
const MISSING_TOWER: u8 = 49;

/// A closeness is this less the squared distance. Out of range it is half of this or less.
const CLOSEST: u8 = 2 * (REACH + 1);
/// An ant's key for a tower is this times their closeness, plus 5 for the oldest ant down to 0. So
/// the largest key is the nearest ant's, and the oldest's on a tie. No key passes 127.
const UNIT: u8 = COLONY as u8;

/// What the rows apart, or the columns, add to a closeness in these units.
const fn half(unit: u8, extra: u8) -> [u8; 16] {
    let (mut table, mut apart) = ([0; 16], 0);
    while apart <= NEAR_RANGE as u8 {
        let half = unit * (CLOSEST / 2 - apart * apart) + extra;
        table[(ZERO_APART + STEP * apart) as usize % 16] = half;
        table[(ZERO_APART - STEP * apart) as usize % 16] = half;
        apart += 1;
    }
    table
}

const CLOSENESS: [u8; 16] = half(1, 0);
// Three tables by rows and two by columns add up to the six keys, and fit the registers.
const KEY_BY_ROWS: [[u8; 16]; 3] = [half(UNIT, 2), half(UNIT, 1), half(UNIT, 0)];
const KEY_BY_COLUMNS: [[u8; 16]; 2] = [half(UNIT, 3), half(UNIT, 0)];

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

/// The carrier's own sum is the squared length, at most this much over the bound. So the bars are
/// that much lower, and the other ants' handicaps that much larger.
const CARRIER_FAVOUR: u8 = 4;

/// By the carrier's closeness, what a key less its handicap must pass.
const BAR: [u8; 16] = {
    let (mut bars, mut length) = ([0; 16], 1);
    while length <= REACH {
        let least = CLOSEST - BOUND[length as usize] - CARRIER_FAVOUR;
        bars[(CLOSEST - length) as usize % 16] = least * UNIT - 1;
        length += 1;
    }
    bars
};

/// A row and a column in each lane, in the form that gives table indexes.
type Lines<S> = [Bytes<S>; 2];

pub(super) struct Near<S: Lanes> {
    towers: [Lines<S>; MAX_TOWERS],
    /// The highest closeness that is out of range.
    too_far: Bytes<S>,
    /// The lowest key that is in range.
    least_key: Bytes<S>,
}

impl<S: Lanes> Near<S> {
    pub fn new(simd: S) -> Self {
        Self {
            towers: [[simd.bytes(MISSING_TOWER); 2]; _],
            too_far: simd.bytes(0),
            least_key: simd.bytes(0),
        }
    }

    /// The lane had `before` towers.
    pub fn place(&mut self, lane: usize, points: &[Point], range: u32, before: usize) {
        let line = |line: u16| ZERO_APART.wrapping_sub(ANT_LINE[usize::from(line)]);
        for ([row, column], point) in self.towers.iter_mut().zip(points) {
            (row[lane], column[lane]) = (line(point.row), line(point.column));
        }
        for [row, _] in self.towers[..before].iter_mut().skip(points.len()) {
            row[lane] = MISSING_TOWER;
        }
        let least = CLOSEST - range.pow(2) as u8;
        (self.too_far[lane], self.least_key[lane]) = (least - 1, least * UNIT);
    }

    /// The first `count` towers fire.
    #[inline(always)]
    pub fn fire(&self, simd: S, count: usize, colony: &Colony<S>) -> Hits<S> {
        let carrier = lines(simd, &colony.carrier);
        let (mut ants, mut handicaps) = ([carrier; COLONY], [carrier[0]; COLONY]);
        for (slot, ant) in colony.ants.iter().enumerate() {
            ants[slot] = lines(simd, &ant.place);
            handicaps[slot] = handicap(simd, ants[slot], carrier);
        }
        let mut hits = [simd.bytes(0); COLONY];
        for &tower in &self.towers[..count] {
            let closeness = measure(simd, tower, carrier, CLOSENESS, CLOSENESS);
            let at_carrier = closeness.exceeds_signed(self.too_far);

            let (mut keys, mut best) = ([self.least_key; COLONY], self.least_key);
            for slot in 0..COLONY {
                let (rows, columns) = (KEY_BY_ROWS[slot % 3], KEY_BY_COLUMNS[slot / 3]);
                keys[slot] = measure(simd, tower, ants[slot], rows, columns);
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
}

#[inline(always)]
fn lines<S: Lanes>(simd: S, place: &Place<S>) -> Lines<S> {
    [simd.look_up(ANT_LINE, place.row), simd.look_up(ANT_LINE, place.column)]
}

#[inline(always)]
fn measure<S: Lanes>(
    simd: S,
    tower: Lines<S>,
    ant: Lines<S>,
    rows: [u8; 16],
    columns: [u8; 16],
) -> Bytes<S> {
    simd.look_up(rows, tower[0] + ant[0]) + simd.look_up(columns, tower[1] + ant[1])
}

/// What an ant's distance from the carrier takes from its key, when a tower aims at the carrier.
#[inline(always)]
fn handicap<S: Lanes>(simd: S, ant: Lines<S>, [row, column]: Lines<S>) -> Bytes<S> {
    const BY_SQUARED: [u8; 16] =
        table!(|squared| if squared == 0 { 0 } else { (squared + CARRIER_FAVOUR) * UNIT });
    let zero_apart = simd.bytes(ZERO_APART);
    let closeness =
        measure(simd, [zero_apart - row, zero_apart - column], ant, CLOSENESS, CLOSENESS);
    simd.look_up(BY_SQUARED, (simd.bytes(CLOSEST) - closeness).min(BEYOND_BOUNDS))
}
