//! Which of an ant's neighbouring points hold other ants, while they move one by one.

use super::place::{EAST, NORTH, Place, SOUTH, Size, TO_WEST, WEST, WEST_TO_SOUTH};
use super::vector::{Bytes, Lanes, table};
use crate::ants::rules::COLONY;

/// Six entries for where the ants stood, then six for where they went. So the five entries after an
/// ant's own are the younger ants before their moves, and the older ones after theirs.
type Entries<S> = [Bytes<S>; 2 * COLONY];

/// Each entry is shifted, so that taking an ant's own cell, row or column away gives a table index.
pub(super) struct Crowd<S: Lanes> {
    /// Cells on a small map, and rows on a large one.
    first: Entries<S>,
    /// Columns, on a large map.
    second: Entries<S>,
}

impl<S: Lanes> Crowd<S> {
    pub fn new(simd: S) -> Self {
        Self { first: [simd.bytes(0); _], second: [simd.bytes(0); _] }
    }

    #[inline(always)]
    pub fn note(&mut self, size: Size, entry: usize, place: &Place<S>) {
        match size {
            Size::Small => self.first[entry] = place.cell - TO_WEST,
            Size::Large => {
                (self.first[entry], self.second[entry]) = (place.row + 1, place.column + 1)
            }
        }
    }

    /// The directions in which another ant stands next to this one, and perhaps some with a wall.
    #[inline(always)]
    pub fn around(&self, simd: S, size: Size, slot: usize, place: &Place<S>) -> Bytes<S> {
        const BY_CELL: [u8; 16] = {
            let mut table = [0; 16];
            (table[0], table[1]) = (WEST, NORTH);
            (table[WEST_TO_SOUTH], table[WEST_TO_SOUTH + 1]) = (SOUTH, EAST);
            table
        };
        // An ant 15 lines further on wraps to the first entry, but then that direction has a wall.
        const BY_ROW: [u8; 16] = first_three([NORTH, EAST | WEST, SOUTH]);
        const BY_COLUMN: [u8; 16] = first_three([WEST, NORTH | SOUTH, EAST]);

        let mut occupied = simd.bytes(0);
        for other in 1..COLONY {
            let (first, second) = (self.first[slot + other], self.second[slot + other]);
            occupied |= match size {
                Size::Small => simd.look_up(BY_CELL, (first - place.cell).min(15)),
                Size::Large => {
                    simd.look_up(BY_ROW, first - place.row)
                        & simd.look_up(BY_COLUMN, second - place.column)
                }
            };
        }
        occupied
    }
}

const fn first_three(entries: [u8; 3]) -> [u8; 16] {
    table!(|index| if index < 3 { entries[index as usize] } else { 0 })
}
