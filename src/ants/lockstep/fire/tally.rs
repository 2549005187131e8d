//! Counts the towers' targets.

use crate::ants::lockstep::vector::{Bytes, Lanes, table};
use crate::ants::rules::COLONY;

/// By slot.
pub(in crate::ants::lockstep) type Hits<S> = [Bytes<S>; COLONY];

/// From 6 for the oldest ant's slot down to 1. In the low three bits of a key it breaks ties, and
/// tells whose key the largest is.
pub(super) const fn seniority(slot: usize) -> u8 {
    (COLONY - slot) as u8
}

/// Two ants' counts share a byte, so each can reach this.
const MOST_IN_A_NIBBLE: usize = 15;

/// For each two slots, what a target adds to their byte.
const ONE_HIT: [[u8; 16]; COLONY / 2] = [one_hit(0), one_hit(2), one_hit(4)];

const fn one_hit(slot: usize) -> [u8; 16] {
    table!(|key| (key % 8 == seniority(slot)) as u8 + 16 * (key % 8 == seniority(slot + 1)) as u8)
}

/// Adds a hit for each tower. `target` gives a byte below 128 whose low three bits are the target's
/// seniority. Any other byte counts for nobody.
#[inline(always)]
pub(super) fn add_hits<S: Lanes, T>(
    simd: S,
    hits: &mut Hits<S>,
    towers: &[T],
    mut target: impl FnMut(&T) -> Bytes<S>,
) {
    for towers in towers.chunks(MOST_IN_A_NIBBLE) {
        let mut pairs = [simd.bytes(0); COLONY / 2];
        for tower in towers {
            let target = target(tower);
            for (pair, table) in pairs.iter_mut().zip(ONE_HIT) {
                *pair += simd.look_up(table, target);
            }
        }
        for (number, pair) in pairs.into_iter().enumerate() {
            hits[2 * number] += pair & 15;
            hits[2 * number + 1] += pair >> 4;
        }
    }
}
