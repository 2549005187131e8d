//! Step 3 of the scalar engine.
//!
//! Each ant waits for the one before it, so all that can be is decided beforehand: its order of
//! preference picks a row of steps, and the closed directions then pick the step.

use fearless_simd::Simd;

use super::cell::{CELLS, Cell, STEPS};
use super::ground::Ground;
use super::width::Width;
use crate::ants::rules::COLONY;

/// The step by the closed directions, one bit each.
type Plan = [i8; 16];

/// What an ant finds around it when its turn to move comes.
pub(in crate::ants) struct Choice<W: Width> {
    pub cell: Cell,
    pub second: u64,
    /// Each neighbour's expiry, by direction.
    pub around: [W::Expiry; 4],
    /// One bit for each direction that it may not take.
    pub closed: usize,
    preference: usize,
}

impl<W: Width> Choice<W> {
    /// `others` are the points that the ant on `cell` may not enter.
    #[inline(always)]
    pub(super) fn new<S: Simd>(
        simd: S,
        ground: &Ground<W>,
        cell: Cell,
        others: [Cell; COLONY],
        second: u64,
    ) -> Self {
        let around = ground.around(cell);
        let preference = W::preference(simd, around, second);
        let towards = &DIRECTIONS[CELLS - cell.index()..][..CELLS];
        let mut closed = ground.barred(cell);
        for other in others {
            closed |= towards[other.index()];
        }
        Self { cell, second, around, closed: usize::from(closed) % 16, preference }
    }

    /// Where the ant goes.
    #[inline(always)]
    pub(super) fn destination(&self, turns: bool) -> Cell {
        self.cell.plus(PLANS[self.preference][usize::from(turns)][self.closed])
    }

    /// The open direction that it likes best, or any if all are closed.
    #[inline(always)]
    pub fn faced(&self) -> usize {
        usize::from(FACED[self.preference][self.closed]) % 4
    }
}

/// Whether a `preference` puts the direction `a` before another, `b`.
const fn prefers(preference: usize, a: usize, b: usize) -> bool {
    match (4 + b - a) % 4 {
        1 => preference >> a & 1 == 1,
        2 if a < b => preference >> (4 + a) & 1 == 1,
        _ => !prefers(preference, b, a),
    }
}

/// The best open direction, or 4 if there is none.
const fn faced(preference: usize, closed: usize) -> usize {
    let (mut faced, mut direction) = (closed.trailing_ones() as usize, 0);
    while direction < 4 {
        if direction != faced
            && closed >> direction & 1 == 0
            && prefers(preference, direction, faced)
        {
            faced = direction;
        }
        direction += 1;
    }
    faced
}

const fn step(preference: usize, closed: usize, turns: bool) -> i8 {
    let mut faced = faced(preference, closed);
    if faced == 4 {
        return 0;
    }
    if turns {
        faced = (faced + 1) % 4;
        while closed >> faced & 1 == 1 {
            faced = (faced + 1) % 4;
        }
    }
    STEPS[faced]
}

/// By preference, and by whether the ant turns.
static PLANS: [[Plan; 2]; 64] = {
    let mut plans = [[[0; 16]; 2]; 64];
    let mut entry = 0;
    while entry < 64 * 2 * 16 {
        let (preference, turns, closed) = (entry / 32, entry / 16 % 2, entry % 16);
        plans[preference][turns][closed] = step(preference, closed, turns == 1);
        entry += 1;
    }
    plans
};

/// By preference and the closed directions.
static FACED: [[u8; 16]; 64] = {
    let mut table = [[0; 16]; 64];
    let mut entry = 0;
    while entry < 64 * 16 {
        table[entry / 16][entry % 16] = faced(entry / 16, entry % 16) as u8;
        entry += 1;
    }
    table
};

/// By `CELLS` plus the way from one cell to another, the direction's bit if they are neighbours.
static DIRECTIONS: [u8; 2 * CELLS] = {
    let mut directions = [0; 2 * CELLS];
    let mut direction = 0;
    while direction < 4 {
        directions[CELLS.wrapping_add_signed(STEPS[direction] as isize)] = 1 << direction;
        direction += 1;
    }
    directions
};
