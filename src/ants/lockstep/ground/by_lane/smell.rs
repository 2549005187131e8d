//! What the ants of one slot find on the four points around them.

use fearless_simd::prelude::*;

use super::Grid;
use super::narrowing::{Narrowing, Times};
use crate::ants::lockstep::ground::Smell;
use crate::ants::lockstep::place::{EAST, NORTH, SOUTH, WEST, WEST_TO_SOUTH};

/// `wests` holds the cell to the west of each lane's ant.
#[inline(always)]
pub(super) fn smell<S: Narrowing>(simd: S, grids: &[Grid], wests: &S::u8s, now: i16) -> Smell<S> {
    let grids = &grids[..S::COUNT];
    let [w0, n0, s0, e0] = half(simd, grids, wests, 0);
    let [w1, n1, s1, e1] = half(simd, grids, wests, 1);
    let (west, north, south, east) = ([w0, w1], [n0, n1], [s0, s1], [e0, e1]);
    let passable = simd.pack(east) & EAST
        | simd.pack(south) & SOUTH
        | simd.pack(west) & WEST
        | simd.pack(north) & NORTH;
    // Pheromone that has run out is all alike, so a direction must beat the clock as well.
    Smell::new(
        simd,
        passable,
        [east, south, west, north],
        #[inline(always)]
        |one, [low, high]: Times<S>| simd.more(one, [low.max(now), high.max(now)]),
    )
}

/// The expiry to the west, north, south and east, for half of the lanes.
#[inline(always)]
fn half<S: Narrowing>(simd: S, grids: &[Grid], wests: &S::u8s, half: usize) -> [S::i16s; 4] {
    let [a, b] = quarter(simd, grids, wests, 2 * half);
    let [c, d] = quarter(simd, grids, wests, 2 * half + 1);
    let (west, north) = simd.unzip(a, c);
    let (south, east) = simd.unzip(b, d);
    [west, north, south, east]
}

/// The pairs to the west and north, and those to the south and east, for a quarter of the lanes.
#[inline(always)]
fn quarter<S: Narrowing>(simd: S, grids: &[Grid], wests: &S::u8s, quarter: usize) -> [S::i16s; 2] {
    let [a, b] = eighth(simd, grids, wests, 2 * quarter);
    let [c, d] = eighth(simd, grids, wests, 2 * quarter + 1);
    [simd.low_halves(a, c), simd.low_halves(b, d)]
}

#[inline(always)]
fn eighth<S: Narrowing>(simd: S, grids: &[Grid], wests: &S::u8s, eighth: usize) -> [S::u32s; 2] {
    let pair = |place: usize, offset: usize| {
        let lane = S::lane_of(eighth, place);
        grids[lane].pair(usize::from(wests[lane]) + offset)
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
