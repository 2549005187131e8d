//! Step 3: the ants move, oldest first.
//!
//! An ant must know where the one before it went, so as much as possible is worked out without that.

use super::colony::Colony;
use super::crowd::Crowd;
use super::ground::{Ground, Smell};
use super::place::{EAST, NORTH, SOUTH, Size, WEST, by_direction};
use super::vector::{Bytes, Lanes, table};
use crate::ants::rules::COLONY;

#[inline(always)]
pub(super) fn move_ants<S: Lanes, G: Ground<S>>(
    simd: S,
    colony: &mut Colony<S>,
    ground: &G,
    crowd: &mut Crowd<S>,
    phase: u8,
) {
    let mut carrier_direction = simd.bytes(0);
    for (slot, ant) in colony.ants.iter().enumerate() {
        crowd.note(G::SIZE, slot, &ant.place);
    }
    for (slot, ant) in colony.ants.iter_mut().enumerate() {
        let smell = ground.smell(simd, slot, &ant.place);
        let open = smell.passable & !ant.back & !crowd.around(simd, G::SIZE, slot, &ant.place);
        let turns = simd.equal(ant.turn_phase, simd.bytes(phase));
        let direction = turn(simd, strongest(simd, &smell, open), open, turns);
        carrier_direction += direction & simd.equal(ant.place.cell, colony.carrier.cell);
        ant.place.step(simd, G::SIZE, direction);
        crowd.note(G::SIZE, COLONY + slot, &ant.place);
        ant.back = simd.look_up(by_direction([WEST, NORTH, EAST, SOUTH]), direction);
    }
    if G::SIZE == Size::Large {
        // An ant may stand on the cell of a missing carrier.
        carrier_direction &= !simd.filled(colony.carrier.is_missing());
    }
    colony.carrier.step(simd, G::SIZE, carrier_direction);
}

/// Turns a set of directions clockwise.
const fn turned(directions: u8, quarters: u8) -> u8 {
    (directions << quarters | directions >> (4 - quarters)) % 16
}

/// The open direction that beats the other three. Any open direction beats a closed one.
#[inline(always)]
fn strongest<S: Lanes>(simd: S, smell: &Smell<S>, open: Bytes<S>) -> Bytes<S> {
    const NEXT_CLOSED: [u8; 16] = table!(|open| turned(15 - open, 3));
    const OPPOSITE_CLOSED: [u8; 16] = table!(|open| turned(15 - open, 2));
    const OVER_BOTH_SIDES: [u8; 16] = table!(|over_next| over_next & !turned(over_next, 1));

    let over_next = open & (smell.over_next | simd.look_up(NEXT_CLOSED, open));
    let over_opposite = smell.over_opposite | simd.look_up(OPPOSITE_CLOSED, open);
    simd.look_up(OVER_BOTH_SIDES, over_next) & over_opposite
}

/// Where `turns`, the next open direction counter-clockwise: the highest bit below `faced`, or else
/// of all. The result is for `look_up`, which ignores its fifth bit.
#[inline(always)]
fn turn<S: Lanes>(simd: S, faced: Bytes<S>, open: Bytes<S>, turns: Bytes<S>) -> Bytes<S> {
    const HIGHEST: [u8; 16] = table!(|bits| if bits == 0 { 0 } else { 1 << bits.ilog2() });
    const PREFERRED: [u8; 16] = table!(|bits| if bits == 0 { 0 } else { 16 + (1 << bits.ilog2()) });

    let choices = open & turns;
    let otherwise = simd.look_up(HIGHEST, choices) | faced & !turns;
    simd.look_up(PREFERRED, choices & (faced - 1)).max(otherwise)
}
