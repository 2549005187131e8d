//! Step 5 of the scalar engine: how many shots hit each ant.

use fearless_simd::{prelude::*, u8x16};

use super::ground::{CELLS, Cell, Ground};
use crate::ants::beams::{Beams, squared_distance};
use crate::ants::map::Map;
use crate::ants::rules::{COLONY, MAX_TOWERS, Rules};
use crate::layout::Point;

/// Towers that are aimed together, one in each byte of a vector.
const BATTERY: usize = 16;

pub(super) struct Towers {
    map: Map,
    points: Vec<Point>,
    beams: Beams,
    /// Hits by the carrier's cell and an ant's, then a row of zeros for when nobody carries.
    beam_hits: Vec<u8>,
    /// By squared distance: larger if nearer, and never 0.
    closeness_at: Vec<u8>,
    /// By battery and cell, each tower's closeness, or 0 out of range.
    closeness: Vec<[[u8; BATTERY]; CELLS]>,
    batteries: usize,
}

impl Towers {
    pub fn new(rules: Rules) -> Self {
        let map = rules.map;
        let beams = Beams::new(map, rules.range);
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
            beam_hits: vec![0; beams.side() * (beams.side() + 1)],
            beams,
            closeness_at,
            closeness: vec![[[0; BATTERY]; CELLS]; MAX_TOWERS / BATTERY],
            batteries: 0,
        }
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    pub fn place(&mut self, towers: &[Point], range: u32, ground: &Ground) {
        towers.clone_into(&mut self.points);
        self.beams.fill(towers, range, &mut self.beam_hits);
        self.batteries = towers.len().div_ceil(BATTERY);
        for (battery, closeness) in towers.chunks(BATTERY).zip(&mut self.closeness) {
            for point in self.map.points() {
                let from_point = &mut closeness[ground.cell(point).index()];
                *from_point = [0; BATTERY];
                for (entry, &tower) in from_point.iter_mut().zip(battery) {
                    let distance = squared_distance(tower, point);
                    *entry =
                        self.closeness_at[distance as usize] * u8::from(distance <= range * range);
                }
            }
        }
    }

    #[inline(always)]
    pub fn fire<S: Simd>(&self, simd: S, ants: [Cell; COLONY], carrier: Cell) -> [u32; COLONY] {
        let side = self.beams.side();
        let row = &self.beam_hits[carrier.index().min(side) * side..][..side];
        let mut hits = [0; COLONY];
        for (hits, ant) in hits.iter_mut().zip(ants) {
            // A row ends on a wall, which nothing hits, so `NOWHERE` reads that.
            *hits = row[ant.index().min(side - 1)].into();
        }
        let out_of_range = u8x16::splat(simd, 0);
        for closeness in &self.closeness[..self.batteries] {
            let mut to_ant = [out_of_range; COLONY];
            let mut nearest = u8x16::splat(simd, 1);
            for (to_ant, ant) in to_ant.iter_mut().zip(ants) {
                *to_ant = u8x16::from_slice(simd, &closeness[ant.index()]);
                nearest = nearest.max(*to_ant);
            }
            let to_carrier = u8x16::from_slice(simd, &closeness[carrier.index()]);
            let mut unaimed = to_carrier.simd_eq(out_of_range).to_bitmask();
            for (hits, to_ant) in hits.iter_mut().zip(to_ant) {
                let aimed = to_ant.simd_eq(nearest).to_bitmask() & unaimed;
                *hits += aimed.count_ones();
                unaimed ^= aimed;
            }
        }
        hits
    }
}
