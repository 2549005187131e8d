//! What the ants of one slot find on the four points around them.

use fearless_simd::prelude::*;

use super::ground::Ground;
use super::place::{EAST, NORTH, SOUTH, WEST, WEST_TO_SOUTH};
use super::vector::{Lanes, Words};

/// Each comparison is 255 where its first direction has more pheromone.
pub(super) struct Smell<S: Lanes> {
    /// The directions without a wall or a tower.
    pub passable: S::u8s,
    pub south_over_east: S::u8s,
    pub north_over_west: S::u8s,
    pub west_over_east: S::u8s,
    pub west_over_south: S::u8s,
    pub north_over_east: S::u8s,
    pub north_over_south: S::u8s,
}

/// `wests` holds the cell to the west of each lane's ant.
#[inline(always)]
pub(super) fn smell<S: Lanes>(simd: S, grounds: &[Ground], wests: &S::u8s, now: i16) -> Smell<S> {
    let grounds = &grounds[..S::COUNT];
    let [w0, n0, s0, e0] = half(simd, grounds, wests, 0);
    let [w1, n1, s1, e1] = half(simd, grounds, wests, 1);
    let (west, north, south, east) = ([w0, w1], [n0, n1], [s0, s1], [e0, e1]);
    // Pheromone that has run out is all alike, so a direction must beat the clock as well.
    let bar = |[low, high]: Words<S>| [low.max(now), high.max(now)];
    Smell {
        passable: simd.pack(east) & EAST
            | simd.pack(south) & SOUTH
            | simd.pack(west) & WEST
            | simd.pack(north) & NORTH,
        south_over_east: simd.more(south, bar(east)),
        north_over_west: simd.more(north, bar(west)),
        west_over_east: simd.more(west, bar(east)),
        west_over_south: simd.more(west, bar(south)),
        north_over_east: simd.more(north, bar(east)),
        north_over_south: simd.more(north, bar(south)),
    }
}

/// The expiry to the west, north, south and east, for half of the lanes.
#[inline(always)]
fn half<S: Lanes>(simd: S, grounds: &[Ground], wests: &S::u8s, half: usize) -> [S::i16s; 4] {
    let [a, b] = quarter(simd, grounds, wests, 2 * half);
    let [c, d] = quarter(simd, grounds, wests, 2 * half + 1);
    let (west, north) = simd.unzip(a, c);
    let (south, east) = simd.unzip(b, d);
    [west, north, south, east]
}

/// The pairs to the west and north, and those to the south and east, for a quarter of the lanes.
#[inline(always)]
fn quarter<S: Lanes>(simd: S, grounds: &[Ground], wests: &S::u8s, quarter: usize) -> [S::i16s; 2] {
    let [a, b] = eighth(simd, grounds, wests, 2 * quarter);
    let [c, d] = eighth(simd, grounds, wests, 2 * quarter + 1);
    [simd.low_words(a, c), simd.low_words(b, d)]
}

#[inline(always)]
fn eighth<S: Lanes>(simd: S, grounds: &[Ground], wests: &S::u8s, eighth: usize) -> [S::u32s; 2] {
    let pair = |place: usize, offset: usize| {
        let lane = S::lane_of(eighth, place);
        grounds[lane].pair(usize::from(wests[lane]) + offset)
    };
    let first = S::u64s::from_fn(
        simd,
        #[inline(always)]
        |place| pair(place, 0),
    );
    let second = S::u64s::from_fn(
        simd,
        #[inline(always)]
        |place| pair(place, WEST_TO_SOUTH),
    );
    [first.bitcast(), second.bitcast()]
}
