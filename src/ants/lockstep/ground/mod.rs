//! Pheromone, walls and towers: the one thing that each lane must read at a place of its own.
//!
//! There are two ways to keep them. Loads lane by lane cost the same for each game at any vector
//! width, while a pass over the whole map is shared by all lanes and wins when there are 64
//! and the map is small.

mod by_lane;
#[cfg(target_arch = "x86_64")]
mod by_point;

pub(super) use self::by_lane::{ByLane, LargeGrid, SmallGrid};
#[cfg(target_arch = "x86_64")]
pub(super) use self::by_point::ByPoint;
use super::colony::Colony;
use super::place::{EAST, NORTH, Place, SOUTH, Size, WEST};
use super::vector::{Bytes, LaneSet, Lanes};
use crate::ants::map::Map;
use crate::layout::Point;

/// The most pheromone that a ground holds on one point.
pub(super) const CAPACITY: u32 = 30_000;
/// The most seconds between two calls of `Ground::find_overfull`.
pub(super) const CHECK_PERIOD: u32 = 1_600;

pub(super) trait Ground<S: Lanes>: Send {
    /// The maps that it holds.
    const SIZE: Size;

    fn new(simd: S, map: Map) -> Self;

    /// Leaves a lane with these towers and no pheromone.
    fn start(&mut self, lane: usize, towers: &[Point]);

    /// As the last second's ants smelled it.
    fn pheromone(&self, lane: usize, point: Point) -> u32;

    /// The point has no rock or tower, and the amount is within `CAPACITY`.
    fn set_pheromone(&mut self, lane: usize, point: Point, amount: u32);

    /// Gives at least the live lanes that have more than `amount` on some point.
    fn find_overfull(&mut self, simd: S, live: LaneSet, amount: u32) -> LaneSet;

    /// The last second's step 8, and then step 2.
    fn lay_scent(&mut self, simd: S, colony: &Colony<S>);

    /// For the ants in `slot`, which have not moved since they laid their scent.
    fn smell(&self, simd: S, slot: usize, place: &Place<S>) -> Smell<S>;
}

/// What an ant finds on the four points around it, as sets of directions.
pub(super) struct Smell<S: Lanes> {
    /// Those without a wall, a rock or a tower.
    pub passable: Bytes<S>,
    /// Those that it likes better than the next one clockwise.
    pub over_next: Bytes<S>,
    /// Those that it likes better than their opposite.
    pub over_opposite: Bytes<S>,
}

impl<S: Lanes> Smell<S> {
    /// `more` says where its first point has more pheromone than its second.
    #[inline(always)]
    fn new<T: Copy>(
        simd: S,
        passable: Bytes<S>,
        [east, south, west, north]: [T; 4],
        more: impl Fn(T, T) -> S::Mask,
    ) -> Self {
        // Each begins as ties would leave it.
        let mut over_next = simd.bytes(EAST | SOUTH | WEST);
        over_next = simd.add_where(more(south, east), over_next, EAST.wrapping_neg());
        over_next = simd.add_where(more(west, south), over_next, SOUTH.wrapping_neg());
        over_next = simd.add_where(more(north, west), over_next, WEST.wrapping_neg());
        over_next = simd.add_where(more(north, east), over_next, NORTH);
        let mut over_opposite = simd.bytes(EAST | SOUTH);
        over_opposite = simd.add_where(more(west, east), over_opposite, WEST - EAST);
        over_opposite = simd.add_where(more(north, south), over_opposite, NORTH - SOUTH);
        Self { passable, over_next, over_opposite }
    }
}
