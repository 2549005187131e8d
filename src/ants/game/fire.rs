//! Step 5 of the scalar engine: how many shots hit each ant.

use fearless_simd::prelude::*;

use super::cell::{CELLS, Cell, STRIDE};
use crate::ants::beams::{Beams, squared_distance};
use crate::ants::map::Map;
use crate::ants::rules::{COLONY, MAX_TOWERS, Rules};
use crate::layout::Point;

/// A byte for each tower, so that a vector aims many at once.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PerTower([u8; MAX_TOWERS]);

#[derive(Clone)]
pub(super) struct Towers {
    map: Map,
    points: Vec<Point>,
    beams: Beams,
    /// Hits by the carrier's cell and an ant's.
    beam_hits: Vec<u8>,
    /// By squared distance: larger if nearer, and never 0.
    closeness_at: Vec<u8>,
    /// By cell, each tower's closeness, or 0 out of range.
    closeness: Box<[PerTower; CELLS]>,
}

impl Towers {
    pub fn new(rules: Rules) -> Self {
        let map = rules.map;
        let beams = Beams::new(map, rules.range, STRIDE);
        // Squared distances pass 255, but fewer than 255 different ones occur.
        let mut closeness_at = vec![0; squared_distance(Map::NEST, map.cake()) as usize + 1];
        for distance in map.points().map(|point| squared_distance(Map::NEST, point)) {
            closeness_at[distance as usize] = 1;
        }
        let occurring = closeness_at.iter_mut().rev().filter(|rank| **rank > 0);
        occurring.zip(1..).for_each(|(closeness, rank)| *closeness = rank);
        Self {
            map,
            points: Vec::with_capacity(MAX_TOWERS),
            beam_hits: vec![0; beams.side().pow(2) + CELLS],
            beams,
            closeness_at,
            closeness: Box::new([PerTower([0; _]); CELLS]),
        }
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    pub fn place(&mut self, towers: &[Point], range: u32) {
        towers.clone_into(&mut self.points);
        self.beams.fill(towers, range, &mut self.beam_hits);
        for point in self.map.points() {
            let PerTower(closeness) = &mut self.closeness[Cell::of(point).index()];
            closeness.fill(0);
            for (entry, &tower) in closeness.iter_mut().zip(towers) {
                let distance = squared_distance(tower, point);
                *entry = self.closeness_at[distance as usize] * u8::from(distance <= range * range);
            }
        }
    }

    #[inline(always)]
    pub fn fire<S: Simd>(&self, simd: S, ants: [Cell; COLONY], carrier: Cell) -> [u32; COLONY] {
        let mut aimed = [0; COLONY];
        self.aim(
            simd,
            ants,
            carrier,
            #[inline(always)]
            |slot, _, towers| aimed[slot] += towers.to_bitmask().count_ones(),
        );
        hits(self.shots_at_carrier(ants, carrier), aimed)
    }

    /// Like `fire`, but leaves the counting for later.
    #[inline(always)]
    pub fn tally<S: Simd>(&self, simd: S, ants: [Cell; COLONY], carrier: Cell, tally: &mut Tally) {
        self.aim(
            simd,
            ants,
            carrier,
            #[inline(always)]
            |slot, first, towers| {
                let counts = &mut tally.aimed[slot].0[first..][..S::u8s::LEN];
                let before = S::u8s::from_slice(simd, counts);
                towers.select(before + 1, before).store_slice(counts);
            },
        );
        for (sum, hits) in tally.beams.iter_mut().zip(self.shots_at_carrier(ants, carrier)) {
            *sum += hits;
        }
    }

    #[inline(always)]
    fn shots_at_carrier(&self, ants: [Cell; COLONY], carrier: Cell) -> [u32; COLONY] {
        let row = &self.beam_hits[carrier.index() * self.beams.side()..][..CELLS];
        let mut hits = [0; COLONY];
        for (hits, ant) in hits.iter_mut().zip(ants) {
            *hits = row[ant.index()].into();
        }
        hits
    }

    /// Of the towers that cannot reach the carrier, reports by slot those that aim at that ant or an
    /// older one. They come a vector at a time, with the number of its first tower.
    #[inline(always)]
    fn aim<S: Simd>(
        &self,
        simd: S,
        ants: [Cell; COLONY],
        carrier: Cell,
        mut report: impl FnMut(usize, usize, S::mask8s),
    ) {
        let out_of_range = S::u8s::splat(simd, 0);
        for first in (0..MAX_TOWERS).step_by(S::u8s::LEN) {
            let closeness = |cell: Cell| &self.closeness[cell.index()].0[first..][..S::u8s::LEN];
            let mut nearest_by = [out_of_range; COLONY];
            let mut nearest = out_of_range;
            for (nearest_by, ant) in nearest_by.iter_mut().zip(ants) {
                nearest = nearest.max(S::u8s::from_slice(simd, closeness(ant)));
                *nearest_by = nearest;
            }
            let is_free = S::u8s::from_slice(simd, closeness(carrier)).simd_eq(out_of_range);
            let target = is_free.select(nearest.max(1), S::u8s::splat(simd, u8::MAX));
            for (slot, nearest_by) in nearest_by.into_iter().enumerate() {
                report(slot, first, nearest_by.simd_eq(target));
            }
            if first + S::u8s::LEN >= self.points.len() {
                break;
            }
        }
    }
}

/// The shots of several seconds.
pub(super) struct Tally {
    aimed: [PerTower; COLONY],
    beams: [u32; COLONY],
}

impl Tally {
    pub const MOST_SECONDS: u64 = u8::MAX as u64;
    pub const EMPTY: Self = Self { aimed: [PerTower([0; _]); COLONY], beams: [0; COLONY] };

    #[inline(always)]
    pub fn take(&mut self) -> [u32; COLONY] {
        let Self { aimed, beams } = std::mem::replace(self, Self::EMPTY);
        hits(beams, aimed.map(|PerTower(counts)| counts.into_iter().map(u32::from).sum()))
    }
}

/// `aimed` counts the shots at each ant or an older one.
#[inline(always)]
fn hits(mut beams: [u32; COLONY], aimed: [u32; COLONY]) -> [u32; COLONY] {
    let mut at_older = 0;
    for (hits, aimed) in beams.iter_mut().zip(aimed) {
        *hits += aimed - std::mem::replace(&mut at_older, aimed);
    }
    beams
}
