//! A small drop's arrival at a waterdrop as one number, which sorts by time and adds up.

use super::board::{Board, Link, MAX_SIDE};
use super::classes::MOST_PLACES;
use super::leeway::ROOTS;

/// From its lowest bit up: the root, the direction, the waterdrop and the second.
pub(super) type Arrival = u32;

pub(super) const DIRECTION: Arrival = ROOTS as Arrival;
const WATERDROP: Arrival = 4 * DIRECTION;
/// Above every real arrival.
pub(super) const NEVER: Arrival = 1 << 30;

pub(super) fn root(arrival: Arrival) -> usize {
    arrival as usize % ROOTS
}

pub(super) fn direction(arrival: Arrival) -> usize {
    (arrival / DIRECTION % 4) as usize
}

/// The more waterdrops a board has, the fewer bits are left for the second.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    shift: u32,
    /// Later arrivals are not played.
    pub end: Arrival,
    /// After a crack from here on, an arrival that matters may not fit.
    pub overflow: Arrival,
}

impl Clock {
    /// It runs beyond the horizon for as far as a slide can bring an arrival back within it.
    pub fn new(board: &Board) -> Self {
        let shift = (board.waterdrops().len().next_power_of_two() as u32 * WATERDROP).ilog2();
        let (wanted, most) = (board.horizon() + MOST_PLACES as u32, NEVER >> shift);
        let overflow = if wanted <= most { most } else { most - u32::from(MAX_SIDE) };
        Self { shift, end: wanted.min(most) << shift, overflow: overflow << shift }
    }

    pub fn seconds(self, seconds: u32) -> Arrival {
        seconds << self.shift
    }

    pub fn second(self, arrival: Arrival) -> i32 {
        (arrival >> self.shift) as i32
    }

    pub fn waterdrop(self, arrival: Arrival) -> usize {
        (arrival % self.seconds(1) / WATERDROP) as usize
    }

    /// What a flight along `link` adds to an arrival at the waterdrop `from`.
    pub fn flight(self, from: usize, link: Link) -> Arrival {
        if !link.is_on_board() {
            return NEVER;
        }
        let to = u32::from(link.waterdrop) * WATERDROP;
        self.seconds(link.distance.into()) + to - from as u32 * WATERDROP
    }
}
