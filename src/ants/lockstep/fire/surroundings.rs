//! The towers within short range of each point, and whom their beams to that point hit.
//!
//! A point has 28 others in range, seven in each quadrant. So a set of towers is four bytes, and the
//! hits on a bystander are the members that a mask leaves.

use super::beam::{NEAR_RANGE, Offset, hits_bystander, squared_length};
use crate::ants::lockstep::place::Place;
use crate::ants::lockstep::vector::{Bytes, Lanes, Words, table};
use crate::layout::Point;

/// By bit, the offsets in the first quadrant.
const QUADRANT: [Offset; 7] = [[1, 0], [2, 0], [3, 0], [1, 1], [2, 1], [1, 2], [2, 2]];

/// From a point to the tower that a bit of its set stands for.
const fn tower(quadrant: usize, bit: usize) -> Offset {
    let [a, b] = QUADRANT[bit];
    [[a, b], [-b, a], [-a, -b], [b, -a]][quadrant]
}

const SIDE: usize = 16;
const REACH: usize = NEAR_RANGE as usize;

/// What a tower on `[REACH, SIDE − 1]` adds to each point's set. A slice of it serves any tower.
static FOOTPRINT: [[u32; 2 * SIDE - 1]; 2 * REACH + 1] = {
    let (mut footprint, mut number) = ([[0; _]; _], 0);
    while number < 4 * QUADRANT.len() {
        let (quadrant, bit) = (number % 4, number / 4);
        let [rows, columns] = tower(quadrant, bit);
        let (row, column) = (REACH as i8 - rows, SIDE as i8 - 1 - columns);
        footprint[row as usize][column as usize] = 1 << (8 * quadrant + bit);
        number += 1;
    }
    footprint
};

// Only an ant within two steps of the carrier can be a bystander. Looking up its rows and its columns
// from the carrier, each plus 2, gives two parts whose sum tells those twelve offsets apart in its
// low four bits. Each step adds 32 as well, so beyond two steps the sum is 128 or more.
const ROW_PART: [u8; 16] =
    table!(|index| if index < 5 { 2 * index + 32 * index.abs_diff(2) } else { 96 });
const COLUMN_PART: [u8; 16] =
    table!(|index| 32 + if index < 5 { 3 * index + 32 * index.abs_diff(2) } else { 96 });

/// By quadrant and by that sum, the towers whose beams hit the bystander.
const HITTERS: [[u8; 16]; 4] = {
    let (mut hitters, mut case) = ([[0; 16]; 4], 0);
    while case < 25 * 4 * QUADRANT.len() {
        let (row, column, quadrant, bit) = (case % 5, case / 5 % 5, case / 25 % 4, case / 100);
        if hits_bystander(tower(quadrant, bit), [row as i8 - 2, column as i8 - 2]) {
            let sum = (ROW_PART[row] + COLUMN_PART[column]) as usize;
            let taken = hitters[0][sum % 16] | hitters[1][sum % 16];
            let taken = taken | hitters[2][sum % 16] | hitters[3][sum % 16];
            assert!(sum < 128 && taken & 1 << bit == 0, "a bystander's hitters fit one byte");
            hitters[quadrant][sum % 16] |= 1 << bit;
        }
        case += 1;
    }
    hitters
};

pub(super) struct Surroundings<S: Lanes> {
    /// By lane and by `SIDE · row + column`.
    sets: Vec<[u32; SIDE * SIDE]>,
    /// The bits of a quadrant that are within each lane's range.
    in_range: Bytes<S>,
}

impl<S: Lanes> Surroundings<S> {
    pub fn new(simd: S) -> Self {
        Self { sets: vec![[0; _]; S::COUNT], in_range: simd.bytes(0) }
    }

    #[inline(always)]
    pub fn place(&mut self, lane: usize, towers: &[Point], range: u32) {
        self.sets[lane].fill(0);
        let rows = self.sets[lane].as_chunks_mut::<SIDE>().0;
        for tower in towers {
            for (step, footprint) in FOOTPRINT.iter().enumerate() {
                let row = (usize::from(tower.row) + step).wrapping_sub(REACH);
                let Some(row) = rows.get_mut(row) else { continue };
                let bits = &footprint[SIDE - 1 - usize::from(tower.column)..][..SIDE];
                row.iter_mut().zip(bits).for_each(|(set, bit)| *set |= bit);
            }
        }
        let reaches = |bit: usize| u32::from(squared_length(QUADRANT[bit])) <= range * range;
        self.in_range[lane] = (0..QUADRANT.len()).map(|bit| u8::from(reaches(bit)) << bit).sum();
    }

    #[inline(always)]
    pub fn of(&self, simd: S, carrier: &Place<S>) -> AroundCarrier<S> {
        let numbers = simd.look_up(const { table!(|row| row * SIDE as u8) }, carrier.row);
        // `black_box` keeps the numbers in memory, so that each lane's is one plain load.
        let (numbers, sets) = (numbers + carrier.column, &self.sets[..S::COUNT]);
        let numbers = std::hint::black_box(&numbers);
        let [low, high, ..] = Words::gather(
            simd,
            #[inline(always)]
            |lane| [sets[lane][usize::from(numbers[lane])], 0, 0, 0],
        );
        let quadrant = Words::splat(simd, (1 << QUADRANT.len()) - 1);
        let (first, second) = ((low & quadrant).narrow(), low.high_bytes().narrow());
        let (third, fourth) = ((high & quadrant).narrow(), high.high_bytes().narrow());
        let kept = self.in_range & !simd.filled(carrier.is_missing());
        AroundCarrier {
            quadrants: [first & kept, second & kept, third & kept, fourth & kept],
            row: carrier.row - 2,
            column: carrier.column - 2,
        }
    }
}

/// The towers that aim at the carrier.
pub(super) struct AroundCarrier<S: Lanes> {
    quadrants: [Bytes<S>; 4],
    /// Two before the carrier's.
    row: Bytes<S>,
    column: Bytes<S>,
}

impl<S: Lanes> AroundCarrier<S> {
    #[inline(always)]
    pub fn hits_on_carrier(&self) -> Bytes<S> {
        let [a, b, c, d] = self.quadrants;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    #[inline(always)]
    pub fn hits_on_bystander(&self, simd: S, ant: &Place<S>) -> Bytes<S> {
        let offset = simd.look_up(ROW_PART, (ant.row - self.row).min(15))
            + simd.look_up(COLUMN_PART, (ant.column - self.column).min(15));
        let mut hitters = simd.bytes(0);
        for (&towers, table) in self.quadrants.iter().zip(HITTERS) {
            hitters |= towers & simd.look_up(table, offset);
        }
        hitters.count_ones()
    }
}
