//! Fire at short range from many towers, no two on one point.
//!
//! Beams come from the set of towers around the carrier, at a cost that does not grow with the towers.
//! That leaves each tower only its target to choose.

use super::beam::NEAR_RANGE;
use super::surroundings::Surroundings;
use super::tally::{Hits, add_hits, seniority};
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::Place;
use crate::ants::lockstep::vector::{Bytes, Lanes, table};
use crate::ants::rules::{COLONY, MAX_TOWERS};
use crate::layout::Point;

// An ant's row or column plus a tower's gives the index `64 + 7 · lines apart`. A look-up sees only
// an index's low four bits, which repeat after 16 lines. But 16 lines from an ant in range, the index
// is 128 or more, so it gives 0. That is also so if either is missing, and if both are, the entry is 0.
const STEP: u8 = 7;
const ZERO_APART: u8 = 64;
const ANT_LINE: [u8; 16] = table!(|line| 80 + STEP * line);
const MISSING_TOWER: u8 = 49;

const fn tower_line(line: u16) -> u8 {
    ZERO_APART.wrapping_sub(ANT_LINE[line as usize])
}

/// By lines apart. Sums of these are in the same order as sums of squares, and keep keys below 128.
const COST: [u8; NEAR_RANGE as usize + 1] = [0, 1, 3, 7];
const UNIT: u8 = 8;

/// An ant's key is the sum of a look-up by rows and one by columns: larger if nearer, then if older.
const fn half_keys(seniority: u8) -> [u8; 16] {
    let (mut table, mut apart) = ([0; 16], 0);
    while apart <= NEAR_RANGE as u8 {
        let half_key = UNIT * (8 - COST[apart as usize]) + seniority;
        table[(ZERO_APART + STEP * apart) as usize % 16] = half_key;
        table[(ZERO_APART - STEP * apart) as usize % 16] = half_key;
        apart += 1;
    }
    table
}

// Three tables by rows and two by columns add up to the six seniorities, and fit the registers.
const BY_ROWS: [[u8; 16]; 3] =
    [half_keys(seniority(3)), half_keys(seniority(4)), half_keys(seniority(5))];
const BY_COLUMNS: [[u8; 16]; 2] = [half_keys(3), half_keys(0)];

/// What the key of an ant in range passes. No key passes `NO_KEY`.
const fn bar(range: u32) -> u8 {
    if range == 0 { NO_KEY } else { UNIT * (16 - COST[range as usize]) }
}
const NO_KEY: u8 = i8::MAX as u8;

pub(super) struct NearMany<S: Lanes> {
    /// Rows and columns, as `tower_line` gives them.
    towers: Vec<[Bytes<S>; 2]>,
    bars: Bytes<S>,
    surroundings: Surroundings<S>,
}

impl<S: Lanes> NearMany<S> {
    pub fn new(simd: S) -> Self {
        Self {
            towers: vec![[simd.bytes(MISSING_TOWER); 2]; MAX_TOWERS],
            bars: simd.bytes(NO_KEY),
            surroundings: Surroundings::new(simd),
        }
    }

    #[inline(always)]
    pub fn place(&mut self, lane: usize, points: &[Point], range: u32) {
        for ([row, column], point) in self.towers.iter_mut().zip(points) {
            (row[lane], column[lane]) = (tower_line(point.row), tower_line(point.column));
        }
        self.towers[points.len()..].iter_mut().for_each(|[row, _]| row[lane] = MISSING_TOWER);
        self.bars[lane] = bar(range);
        self.surroundings.place(lane, points, range);
    }

    /// The first `count` towers fire.
    #[inline(always)]
    pub fn fire(&self, simd: S, count: usize, colony: &Colony<S>) -> Hits<S> {
        let around_carrier = self.surroundings.of(simd, &colony.carrier);
        let queue = Queue::new(simd, colony);
        let mut lines = [[self.bars; 2]; COLONY];
        for (lines, place) in lines.iter_mut().zip(&queue.places) {
            *lines = [simd.look_up(ANT_LINE, place.row), simd.look_up(ANT_LINE, place.column)];
        }
        // Only the row of a missing carrier is larger than a bar.
        let carrier_bars = self.bars.max(colony.carrier.row).min(NO_KEY);

        let mut hits = [simd.bytes(0); COLONY];
        add_hits(
            simd,
            &mut hits,
            &self.towers[..count],
            #[inline(always)]
            |&[row, column]| {
                let (mut best, mut key) = (self.bars, self.bars);
                for (position, ant) in lines.iter().enumerate() {
                    key = simd.look_up(BY_ROWS[position % 3], row + ant[0])
                        + simd.look_up(BY_COLUMNS[position / 3], column + ant[1]);
                    best = best.max(key);
                }
                // The last key is the carrier's, if there is one.
                best.saturating_add(simd.greater(key, carrier_bars))
            },
        );
        for (hits, place) in hits.iter_mut().zip(&queue.places[..COLONY - 1]) {
            *hits += around_carrier.hits_on_bystander(simd, place);
        }
        hits[COLONY - 1] += around_carrier.hits_on_carrier();
        queue.by_slot(simd, &hits)
    }
}

/// The ants by age, but with the carrier last, so that no tower measures the way to it twice.
struct Queue<S: Lanes> {
    places: [Place<S>; COLONY],
    /// By slot, whether the carrier is in it or in an earlier one.
    past_carrier: [S::Mask; COLONY],
}

impl<S: Lanes> Queue<S> {
    #[inline(always)]
    fn new(simd: S, colony: &Colony<S>) -> Self {
        let carrier = &colony.carrier;
        let mut past = simd.no_lanes();
        let mut queue = Self { places: [*carrier; COLONY], past_carrier: [past; COLONY] };
        for slot in 0..COLONY {
            let mut place = colony.ants[slot].place;
            let either_missing = (place.row | carrier.row).is_negative();
            past |= place.cell.equals(carrier.cell) & !either_missing;
            place.replace(
                simd,
                if slot + 1 < COLONY { &colony.ants[slot + 1].place } else { carrier },
                past,
            );
            (queue.places[slot], queue.past_carrier[slot]) = (place, past);
        }
        queue
    }

    #[inline(always)]
    fn by_slot(&self, simd: S, queued: &Hits<S>) -> Hits<S> {
        let mut hits = *queued;
        for slot in 0..COLONY {
            hits[slot] = simd.select(self.past_carrier[slot], queued[COLONY - 1], queued[slot]);
            if slot > 0 {
                hits[slot] = simd.select(self.past_carrier[slot - 1], queued[slot - 1], hits[slot]);
            }
        }
        hits
    }
}
