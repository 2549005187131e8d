//! Step 2, and what each ant then smells around it. These are the kernel's loops over lanes.

use fearless_simd::prelude::*;

use super::colony::Colony;
use super::ground::Ground;
use super::place::{EAST, NORTH, SOUTH, TO_WEST, WEST};
use super::vector::{LaneSet, Lanes};
use crate::ants::rules::{CARRIER_SCENT, COLONY, SCENT};

/// Lanes whose grounds stay in the first-level cache between their two loops.
const GROUP: usize = 16;

/// The clock never reads less, so that any expiry packs to the byte 127.
pub(super) const EARLIEST: u32 = 128;

/// The expiry around one slot's ants: a pair for each lane west and north, and one south and east.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<S: Lanes>([[S::u32s; 8]; 2]);

/// What one slot's ants smell. Each comparison is 255 where its first direction has more pheromone.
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

/// Lays every ant's scent, and copies out what lies around each.
#[inline(always)]
pub(super) fn lay_and_gather<S: Lanes>(
    colony: &Colony<S>,
    grounds: &mut [Ground],
    surroundings: &mut [Surroundings<S>; COLONY],
    now: u32,
    live: LaneSet,
) {
    let grounds = &mut grounds[..S::COUNT];
    // If the compiler sees a `max` here it makes a branch, which ants make unpredictable.
    let fresh = std::hint::black_box(now + SCENT);
    let mut wests = [colony.carrier.cell; COLONY];
    for (west, ant) in wests.iter_mut().zip(&colony.ants) {
        *west = ant.place.cell + TO_WEST;
    }
    for group in 0..S::COUNT / GROUP {
        let lanes = group * GROUP..(group + 1) * GROUP;
        for lane in lanes.clone() {
            if live.contains(lane) {
                let ground = &mut grounds[lane];
                let cells = colony.ants.each_ref().map(|ant| ant.place.cell[lane]);
                let carrier = colony.carrier.cell[lane];
                for cell in cells {
                    ground.add_scent(cell, SCENT, now, fresh);
                }
                ground.add_more_scent(carrier, CARRIER_SCENT - SCENT);
            }
        }
        // A loop of its own, because a wide load stalls just after a narrow store.
        for lane in lanes {
            if live.contains(lane) {
                let place = 2 * S::pair_place(lane);
                let (vector, first) = (place / S::u32s::LEN, place % S::u32s::LEN);
                for (west, around) in wests.iter().zip(&mut *surroundings) {
                    for (pair, pairs) in
                        grounds[lane].neighbours(west[lane]).iter().zip(&mut around.0)
                    {
                        pairs[vector].as_mut_slice()[first..first + 2].copy_from_slice(pair);
                    }
                }
            }
        }
    }
}

impl<S: Lanes> Surroundings<S> {
    pub fn new(simd: S) -> Self {
        Self([[S::u32s::splat(simd, 0); 8]; 2])
    }

    #[inline(always)]
    pub fn smell(&self, simd: S, now: u32) -> Smell<S> {
        let (west, north) = at_least(simd, &self.0[0], now);
        let (south, east) = at_least(simd, &self.0[1], now);
        Smell {
            passable: simd.pack(east) & EAST
                | simd.pack(south) & SOUTH
                | simd.pack(west) & WEST
                | simd.pack(north) & NORTH,
            south_over_east: more(simd, south, east),
            north_over_west: more(simd, north, west),
            west_over_east: more(simd, west, east),
            west_over_south: more(simd, west, south),
            north_over_east: more(simd, north, east),
            north_over_south: more(simd, north, south),
        }
    }
}

/// A number for each lane.
type Wide<S> = [<S as Simd>::i32s; 4];

/// Splits the pairs, and makes all pheromone that has run out equal.
#[inline(always)]
fn at_least<S: Lanes>(simd: S, pairs: &[S::u32s; 8], now: u32) -> (Wide<S>, Wide<S>) {
    let mut firsts = [S::i32s::splat(simd, 0); 4];
    let mut seconds = firsts;
    for quarter in 0..4 {
        let (a, b) = (pairs[2 * quarter].max(now), pairs[2 * quarter + 1].max(now));
        (firsts[quarter], seconds[quarter]) = simd.unzip(a.cast_signed(), b.cast_signed());
    }
    (firsts, seconds)
}

#[inline(always)]
fn more<S: Lanes>(simd: S, mut a: Wide<S>, b: Wide<S>) -> S::u8s {
    for (a, b) in a.iter_mut().zip(b) {
        *a = a.simd_gt(b).to_vector();
    }
    simd.pack(a)
}
