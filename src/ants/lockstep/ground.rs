//! One lane's pheromone, walls and towers.

use super::place::{NOWHERE, cell};
use crate::ants::map::Map;
use crate::ants::rules::{CARRIER_SCENT, SCENT};
use crate::layout::Point;

/// The grounds' clock reads this in the first second after it is turned back. No expiry is
/// earlier, so each packs to the byte 127, and a wall to 0.
pub(super) const DAWN: i16 = 128;
const WALL: f32 = stored(0);

/// Any byte and its neighbours are in bounds, and 17 cache lines spread the lanes over the cache.
const CELLS: usize = 272;

/// A time, as the float whose low 16 bits it is. Floats count in steps of 1 from 2²³.
///
/// The larger of two floats is one instruction, where integers get a branch that ants defeat.
/// And Zen cores store 32 bits twice as fast as 16.
#[inline(always)]
const fn stored(time: i16) -> f32 {
    f32::from_bits(((1 << 23) as f32).to_bits() | time as u32)
}

#[inline(always)]
fn time(stored: f32) -> i16 {
    stored.to_bits() as i16
}

/// By cell, the clock's time when the pheromone runs out. So step 8 costs nothing.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Ground([f32; CELLS]);

impl Ground {
    pub fn new(map: Map) -> Self {
        let mut ground = Self([WALL; CELLS]);
        map.points().for_each(|point| ground.set_pheromone(cell(point), 0));
        ground
    }

    pub fn build_tower(&mut self, point: Point) {
        self.0[usize::from(cell(point))] = WALL;
    }

    pub fn pheromone(&self, cell: u8, now: i16) -> u32 {
        (time(self.0[usize::from(cell)]) - now).max(0) as u32
    }

    /// Sets what `DAWN` finds, on a point without a tower.
    pub fn set_pheromone(&mut self, cell: u8, amount: u32) {
        self.0[usize::from(cell)] = stored(DAWN + amount as i16);
    }

    /// Makes the second `next` the new `DAWN`, and gives the most pheromone on any point.
    #[inline(always)]
    pub fn turn_clock_back(&mut self, next: i16) -> u32 {
        self.0[usize::from(NOWHERE)] = WALL;
        let mut latest = DAWN;
        for expiry in &mut self.0 {
            let earlier = (time(*expiry) - (next - DAWN)).max(DAWN).min(time(*expiry));
            (*expiry, latest) = (stored(earlier), latest.max(earlier));
        }
        (latest - DAWN) as u32
    }

    /// Missing ants add to a cell that nothing reads.
    #[inline(always)]
    pub fn lay_scent(&mut self, cell: u8, now: i16) {
        let (expiry, now) = (&mut self.0[usize::from(cell)], stored(now));
        *expiry = if now > *expiry { now } else { *expiry } + SCENT as f32;
    }

    /// Adds to a cell that has had an ant's scent in this second.
    #[inline(always)]
    pub fn lay_carrier_scent(&mut self, cell: u8) {
        let expiry = &mut self.0[usize::from(cell)];
        *expiry = f32::from_bits(expiry.to_bits().wrapping_add(CARRIER_SCENT - SCENT));
    }

    /// Two adjacent cells in one load, each with its expiry in the low 16 of its 32 bits.
    #[inline(always)]
    pub fn pair(&self, first: usize) -> u64 {
        u64::from(self.0[first].to_bits()) | u64::from(self.0[first + 1].to_bits()) << 32
    }
}
