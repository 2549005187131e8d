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
        let row = &self.beam_hits[carrier.index() * self.beams.side()..][..CELLS];
        let mut hits = [0; COLONY];
        for (hits, ant) in hits.iter_mut().zip(ants) {
            *hits = row[ant.index()].into();
        }
        let out_of_range = S::u8s::splat(simd, 0);
        for first in (0..MAX_TOWERS).step_by(S::u8s::LEN) {
            let closeness = |cell: Cell| &self.closeness[cell.index()].0[first..][..S::u8s::LEN];
            let mut to_ant = [out_of_range; COLONY];
            let mut nearest = S::u8s::splat(simd, 1);
            for (to_ant, ant) in to_ant.iter_mut().zip(ants) {
                *to_ant = S::u8s::from_slice(simd, closeness(ant));
                nearest = nearest.max(*to_ant);
            }
            let to_carrier = S::u8s::from_slice(simd, closeness(carrier));
            let mut unaimed = to_carrier.simd_eq(out_of_range).to_bitmask();
            for (hits, to_ant) in hits.iter_mut().zip(to_ant) {
                let aimed = to_ant.simd_eq(nearest).to_bitmask() & unaimed;
                *hits += aimed.count_ones();
                unaimed ^= aimed;
            }
            if first + S::u8s::LEN >= self.points.len() {
                break;
            }
        }
        hits
    }
}
