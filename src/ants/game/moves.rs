//! Step 3 of the scalar engine.
//!
//! Each ant waits for the one before it, so all that can be is decided beforehand: its order of
//! preference picks a row of steps, and the closed directions then pick the step.

use fearless_simd::{i32x4, prelude::*};

use super::cell::{CELLS, Cell, STEPS};
use super::ground::Ground;
use crate::ants::rules::COLONY;

/// The step by the closed directions, one bit each.
type Plan = [i8; 16];

/// Where the ant on `cell` goes. `others` are the points that it may not enter.
#[inline(always)]
pub(super) fn walk<S: Simd>(
    simd: S,
    ground: &Ground,
    cell: Cell,
    others: [Cell; COLONY],
    turns: bool,
    second: u32,
) -> Cell {
    let plan = &PLANS[preference(ground.attraction(simd, cell, second))][usize::from(turns)];
    let towards = &DIRECTIONS[CELLS - cell.index()..][..CELLS];
    let mut closed = ground.barred(cell);
    for other in others {
        closed |= towards[other.index()];
    }
    cell.plus(plan[usize::from(closed) % 16])
}

/// Six bits that compare every two directions: each with the next, and two with their opposites.
#[inline(always)]
fn preference<S: Simd>(keys: i32x4<S>) -> usize {
    let over_next = keys.simd_gt(keys.rotate_elements_left::<1>()).to_bitmask();
    let over_opposite = keys.simd_gt(keys.rotate_elements_left::<2>()).to_bitmask();
    (over_next | over_opposite << 4) as usize % 64
}

/// Whether a `preference` puts the direction `a` before another, `b`.
const fn prefers(preference: usize, a: usize, b: usize) -> bool {
    match (4 + b - a) % 4 {
        1 => preference >> a & 1 == 1,
        2 if a < b => preference >> (4 + a) & 1 == 1,
        _ => !prefers(preference, b, a),
    }
}

const fn step(preference: usize, closed: usize, turns: bool) -> i8 {
    let (mut faced, mut direction) = (closed.trailing_ones() as usize, 0);
    if faced == 4 {
        return 0;
    }
    while direction < 4 {
        if direction != faced
            && closed >> direction & 1 == 0
            && prefers(preference, direction, faced)
        {
            faced = direction;
        }
        direction += 1;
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
