//! Step 3: the ants move, oldest first.

use fearless_simd::prelude::*;

use super::colony::Colony;
use super::ground::Ground;
use super::place::{EAST, NORTH, SOUTH, TO_WEST, WEST, WEST_TO_SOUTH, by_direction};
use super::smell::{Smell, smell};
use super::vector::{Lanes, table};
use crate::ants::rules::COLONY;

/// These two directions win ties against the other two.
const FAVOURED: u8 = EAST | SOUTH;
const OTHERS: u8 = WEST | NORTH;

#[inline(always)]
pub(super) fn move_ants<S: Lanes>(
    simd: S,
    colony: &mut Colony<S>,
    grounds: &[Ground],
    now: i16,
    phase: u8,
) {
    let mut carrier_direction = simd.bytes(0);
    // Where the ants stood, and then where they went. Each meets the five that follow its own.
    let mut cells = [simd.bytes(0); 2 * COLONY];
    let mut wests = [simd.bytes(0); COLONY];
    for (slot, ant) in colony.ants.iter().enumerate() {
        (cells[slot], wests[slot]) = (ant.place.cell, ant.place.cell + TO_WEST);
    }
    for (slot, ant) in colony.ants.iter_mut().enumerate() {
        let smell = smell(simd, grounds, &wests[slot], now);
        let closed = ant.back | occupied(simd, wests[slot], &cells[slot + 1..][..COLONY - 1]);
        let open = smell.passable & !closed;
        let faced = strongest(simd, &smell, open);
        let direction = ant.turn_phase.simd_eq(phase).select(turn(simd, faced, open), faced);
        carrier_direction |= direction & simd.equal(ant.place.cell, colony.carrier.cell);
        ant.place.step(simd, direction);
        cells[COLONY + slot] = ant.place.cell;
        ant.back = simd.look_up(by_direction([WEST, NORTH, EAST, SOUTH]), direction);
    }
    colony.carrier.step(simd, carrier_direction);
}

/// The directions in which another ant stands next to this one.
#[inline(always)]
fn occupied<S: Lanes>(simd: S, west: S::u8s, others: &[S::u8s]) -> S::u8s {
    const FROM_WEST: [u8; 16] = {
        let mut table = [0; 16];
        (table[0], table[1]) = (WEST, NORTH);
        (table[WEST_TO_SOUTH], table[WEST_TO_SOUTH + 1]) = (SOUTH, EAST);
        table
    };
    let mut occupied = simd.bytes(0);
    for &other in others {
        occupied |= simd.look_up(FROM_WEST, (other - west).min(15));
    }
    occupied
}

/// The open direction with the most pheromone, by two semi-finals and a final.
#[inline(always)]
fn strongest<S: Lanes>(simd: S, smell: &Smell<S>, open: S::u8s) -> S::u8s {
    const CONTESTED: [u8; 16] = table!(|open| {
        (open & FAVOURED == FAVOURED) as u8 * FAVOURED + (open & OTHERS == OTHERS) as u8 * OTHERS
    });
    const FINAL: [u8; 16] = table!(|pair| match (pair & OTHERS, pair & FAVOURED) {
        (WEST, EAST) => 1,
        (WEST, SOUTH) => 2,
        (NORTH, EAST) => 4,
        (NORTH, SOUTH) => 8,
        _ => 0,
    });
    const FAVOURITE: [u8; 16] = table!(|pair| pair & pair.wrapping_neg());

    let losers =
        smell.south_over_east & FAVOURED ^ smell.north_over_west & OTHERS ^ (SOUTH | NORTH);
    let finalists = open & !(losers & simd.look_up(CONTESTED, open));
    let upsets = smell.west_over_east & 1
        | smell.west_over_south & 2
        | smell.north_over_east & 4
        | smell.north_over_south & 8;
    let no_upset = simd.equal(upsets & simd.look_up(FINAL, finalists), simd.bytes(0));
    simd.look_up(FAVOURITE, finalists) ^ finalists & !no_upset
}

/// The next open direction counter-clockwise: the highest bit below `faced`, or else of all.
#[inline(always)]
fn turn<S: Lanes>(simd: S, faced: S::u8s, open: S::u8s) -> S::u8s {
    const HIGHEST: [u8; 16] = table!(|bits| if bits == 0 { 0 } else { 1 << bits.ilog2() });
    let below = open & (faced - 1);
    simd.look_up(HIGHEST, below | open & simd.equal(below, simd.bytes(0)))
}
