//! What the ants of one slot find on the four points around them.

use fearless_simd::prelude::*;

use super::grid::Grid;
use super::narrowing::{Narrowing, Times};
use super::{Expiries, Indexes};
use crate::ants::lockstep::ground::Smell;
use crate::ants::lockstep::place::{EAST, NORTH, SOUTH, WEST};

/// `wests` holds the entry to the west of each lane's ant.
#[inline(always)]
pub(super) fn smell<S: Narrowing, G: Grid>(
    simd: S,
    grids: &Expiries,
    wests: &Indexes<G>,
    now: i16,
) -> Smell<S> {
    let [w0, n0, s0, e0] = half::<S, G>(simd, grids, wests, 0);
    let [w1, n1, s1, e1] = half::<S, G>(simd, grids, wests, 1);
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
fn half<S: Narrowing, G: Grid>(
    simd: S,
    grids: &Expiries,
    wests: &Indexes<G>,
    half: usize,
) -> [S::i16s; 4] {
    let [a, b] = quarter::<S, G>(simd, grids, wests, 2 * half);
    let [c, d] = quarter::<S, G>(simd, grids, wests, 2 * half + 1);
    let (west, north) = simd.unzip(a, c);
    let (south, east) = simd.unzip(b, d);
    [west, north, south, east]
}

/// The pairs to the west and north, and those to the south and east, for a quarter of the lanes.
#[inline(always)]
fn quarter<S: Narrowing, G: Grid>(
    simd: S,
    grids: &Expiries,
    wests: &Indexes<G>,
    quarter: usize,
) -> [S::i16s; 2] {
    let [a, b] = eighth::<S, G>(simd, grids, wests, 2 * quarter);
    let [c, d] = eighth::<S, G>(simd, grids, wests, 2 * quarter + 1);
    [simd.low_halves(a, c), simd.low_halves(b, d)]
}

#[inline(always)]
fn eighth<S: Narrowing, G: Grid>(
    simd: S,
    grids: &Expiries,
    wests: &Indexes<G>,
    eighth: usize,
) -> [S::u32s; 2] {
    let pair = |place: usize, offset: usize| {
        let lane = S::lane_of(eighth, place);
        let first = lane * G::LEN + wests[lane].into() + offset;
        // This is one load, with each expiry in the low 16 of its 32 bits.
        u64::from(grids[first].to_bits()) | u64::from(grids[first + 1].to_bits()) << 32
    };
    let first = S::u64s::from_fn(
        simd,
        #[inline(always)]
        |place| pair(place, 0),
    );
    let second = S::u64s::from_fn(
        simd,
        #[inline(always)]
        |place| pair(place, G::WEST_TO_SOUTH),
    );
    [first.bitcast(), second.bitcast()]
}
