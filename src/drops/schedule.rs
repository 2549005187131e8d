//! Small drops in flight, by the second in which they reach a waterdrop.

use std::hint::select_unpredictable;

use super::board::MAX_SIDE;

/// No flight is this long, so a ring of seconds never laps itself.
const RING: usize = (MAX_SIDE as usize).next_power_of_two();
const END: u16 = u16::MAX;

/// A small drop, and where it arrives next.
#[derive(Clone, Copy, Default)]
struct Flight {
    waterdrop: u16,
    /// The next flight that arrives in the same second.
    next: u16,
}

pub(super) struct Schedule {
    flights: Vec<Flight>,
    /// The first flight of each second.
    firsts: [u16; RING + 1],
    /// One bit for each second that has a flight.
    busy: [u64; RING / 64],
}

impl Schedule {
    /// Room for small drops numbered below `count`.
    pub fn new(count: usize) -> Self {
        Self { flights: vec![Flight::default(); count], firsts: [END; _], busy: [0; _] }
    }

    /// No branch could predict `arrives`, so a small drop that does not goes to a spare slot.
    #[inline(always)]
    pub fn add_if(&mut self, arrives: bool, small_drop: u16, waterdrop: u16, second: u32) {
        let slot = second as usize % RING;
        let first = &mut self.firsts[select_unpredictable(arrives, slot, RING)];
        let next = std::mem::replace(first, small_drop);
        self.flights[usize::from(small_drop)] = Flight { waterdrop, next };
        self.busy[slot / 64] |= u64::from(arrives) << (slot % 64);
    }

    /// Takes a small drop and its waterdrop from the first busy second, and moves `now` there.
    #[inline(always)]
    pub fn take(&mut self, now: &mut u32) -> Option<(u16, u16)> {
        let mut slot = *now as usize % RING;
        let mut ahead = self.busy[slot / 64] >> (slot % 64);
        while ahead == 0 {
            if self.busy == [0; RING / 64] {
                return None;
            }
            *now = (*now | 63) + 1;
            ahead = self.busy[*now as usize % RING / 64];
        }
        *now += ahead.trailing_zeros();
        slot = *now as usize % RING;
        let small_drop = self.firsts[slot];
        let flight = self.flights[usize::from(small_drop)];
        self.firsts[slot] = flight.next;
        self.busy[slot / 64] ^= u64::from(flight.next == END) << (slot % 64);
        Some((small_drop, flight.waterdrop))
    }
}
