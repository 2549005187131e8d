//! Where an ant goes, for each order of preference and each set of closed directions.
//!
//! Each ant waits for the one before it, so its tables are loaded beforehand. Each is one word, in
//! which a look-up is a shift.

use super::cell::{CELLS, Cell, STEPS};

/// A preference has a bit for each pair of directions: whether the lower one has more pheromone.
pub(super) const fn pair(lower: usize, higher: usize) -> u8 {
    1 << (higher * (higher - 1) / 2 + lower)
}
/// The bit of a preference that says that the ant turns aside.
pub(super) const TURNS: u8 = 1 << 6;

/// A set of closed directions has this bit for each, so that it is a shift of four bits an entry.
pub(super) const fn closing(direction: usize) -> u8 {
    4 << direction
}

/// The shift to one byte of a word: the first for staying, and the next four for the directions.
#[derive(Clone, Copy)]
pub(super) struct Move(u32);

impl Move {
    pub const STAY: Self = Self(0);

    #[inline(always)]
    pub fn step(self) -> isize {
        let [north, west, south, east] = STEPS;
        [0, north, west, south, east, 0, 0, 0][self.0 as usize / 8 % 8]
    }
}

/// What an ant finds around it when its turn to move comes.
#[derive(Clone, Copy)]
pub(in crate::ants) struct Choice {
    pub cell: Cell,
    /// The bits above those of the four directions mean nothing.
    closed: u32,
    preference: usize,
}

impl Choice {
    #[inline(always)]
    pub(super) fn new(cell: Cell, barred: u8, preference: usize) -> Self {
        Self { cell, closed: barred.into(), preference }
    }

    /// Closes the point to which an ant on `other` has `moved`.
    #[inline(always)]
    pub(super) fn close(&mut self, other: Cell, moved: Move) {
        let by_cell = &CLOSED_BY[CELLS - self.cell.index()..][..CELLS];
        self.closed |= (by_cell[other.index()] >> moved.0) as u32;
    }

    #[inline(always)]
    pub(super) fn decide(self) -> Move {
        Move(PLANS[self.preference % PLANS.len()].rotate_right(self.closed) as u32 & 0b11_1000)
    }

    /// One bit for each direction that it may not take.
    #[inline(always)]
    pub fn closed(self) -> usize {
        self.closed as usize / usize::from(closing(0)) % 16
    }

    /// The open direction that it likes best, or any if all are closed.
    #[inline(always)]
    pub fn faced(self) -> usize {
        let straight = Self { preference: self.preference % usize::from(TURNS), ..self };
        (straight.decide().0 as usize / 8).wrapping_sub(1) % 4
    }
}

/// The direction taken plus 1, or 0 if all are closed.
const fn taken(preference: u8, closed: u32) -> u64 {
    let mut faced = closed.trailing_ones() as usize;
    if faced == 4 {
        return 0;
    }
    let mut higher = faced + 1;
    while higher < 4 {
        if closed >> higher & 1 == 0 && preference & pair(faced, higher) == 0 {
            faced = higher;
        }
        higher += 1;
    }
    if preference & TURNS != 0 {
        faced = (faced + 1) % 4;
        while closed >> faced & 1 == 1 {
            faced = (faced + 1) % 4;
        }
    }
    faced as u64 + 1
}

/// By preference, four bits for each set of closed directions. They lie where a `Move` has them.
const PLANS: &[u64; 2 * TURNS as usize] = &{
    let (mut plans, mut entry) = ([0; _], 0);
    while entry < 2 * TURNS as u32 * 16 {
        let (preference, closed) = (entry / 16, entry % 16);
        plans[preference as usize] |= taken(preference as u8, closed).rotate_left(4 * closed + 3);
        entry += 1;
    }
    plans
};

/// By `CELLS` plus the way from an ant to another, a byte for each move: the direction that it closes.
const CLOSED_BY: &[u64; 2 * CELLS] = &{
    let (mut closed_by, mut entry) = ([0; _], 0);
    while entry < 5 * 4 {
        let (byte, direction) = (entry / 4, entry % 4);
        let way = STEPS[direction] - if byte == 0 { 0 } else { STEPS[byte - 1] };
        closed_by[CELLS.wrapping_add_signed(way)] |= (closing(direction) as u64) << (8 * byte);
        entry += 1;
    }
    closed_by
};
