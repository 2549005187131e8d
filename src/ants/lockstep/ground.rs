//! One lane's pheromone, walls and towers.

use std::hint::select_unpredictable;

use super::place::{WEST_TO_SOUTH, cell};
use crate::ants::map::Map;
use crate::layout::Point;

/// Later than any expiry when unsigned, and negative when signed.
const WALL: u32 = 1 << 31;

/// By cell, the clock's time when the pheromone runs out. So step 8 costs nothing.
///
/// Any byte and its neighbours are in bounds, and 17 cache lines spread the lanes over the cache.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Ground([u32; 272]);

impl Ground {
    pub fn new(map: Map) -> Self {
        let mut ground = Self([WALL; 272]);
        map.points().for_each(|point| ground.0[usize::from(cell(point))] = 0);
        ground
    }

    pub fn build_tower(&mut self, point: Point) {
        self.0[usize::from(cell(point))] = WALL;
    }

    pub fn pheromone(&self, point: Point, now: u32) -> u32 {
        (self.0[usize::from(cell(point))] & !WALL).saturating_sub(now)
    }

    pub fn set_pheromone(&mut self, point: Point, amount: u32, now: u32) {
        let expiry = &mut self.0[usize::from(cell(point))];
        *expiry = *expiry & WALL | (now + amount);
    }

    pub fn turn_clock_back(&mut self, seconds: u32) {
        for expiry in &mut self.0 {
            *expiry = *expiry & WALL | (*expiry & !WALL).saturating_sub(seconds);
        }
    }

    /// Missing ants add to a cell that nothing reads, where the sum may wrap.
    #[inline(always)]
    pub fn add_scent(&mut self, cell: u8, amount: u32, now: u32, fresh: u32) {
        let expiry = &mut self.0[usize::from(cell)];
        *expiry = select_unpredictable(*expiry < now, fresh, expiry.wrapping_add(amount));
    }

    /// Adds to a cell that has had scent in this second.
    #[inline(always)]
    pub fn add_more_scent(&mut self, cell: u8, amount: u32) {
        let expiry = &mut self.0[usize::from(cell)];
        *expiry = expiry.wrapping_add(amount);
    }

    /// The expiry to the west and north, and to the south and east, given the western cell.
    #[inline(always)]
    pub fn neighbours(&self, west: u8) -> [&[u32]; 2] {
        let (west, south) = (usize::from(west), usize::from(west) + WEST_TO_SOUTH);
        [&self.0[west..west + 2], &self.0[south..south + 2]]
    }
}
