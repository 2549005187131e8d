//! The scalar engine's pheromone, walls and towers.

use fearless_simd::{i32x4, prelude::*, u32x4};

use super::cell::{CELLS, Cell, STEPS, STRIDE};
use crate::ants::map::Map;
use crate::layout::Point;

/// Expiry times are kept multiplied by this, to leave room for a direction.
const TICK: u32 = 4;
const ALL_DIRECTIONS: u8 = 0b1111;

pub(super) struct Ground {
    map: Map,
    /// The second at which each cell's pheromone runs out, with a row's margin at both ends.
    expiry: [u32; STRIDE + CELLS + STRIDE],
    /// One bit for each direction in which a cell has a wall or a tower.
    barred: [u8; CELLS],
    /// The same without the towers.
    walls: [u8; CELLS],
}

impl Ground {
    pub fn new(map: Map) -> Self {
        let mut walls = [ALL_DIRECTIONS; CELLS];
        for point in map.points() {
            let edges =
                [point.row == 0, point.column == 0, point.row == map.n, point.column == map.m];
            walls[Cell::of(point).index()] = (0..4).map(|way| u8::from(edges[way]) << way).sum();
        }
        Self { map, expiry: [0; _], barred: walls, walls }
    }

    pub fn reset(&mut self, towers: &[Point]) {
        self.expiry[STRIDE..][..(usize::from(self.map.n) + 1) * STRIDE].fill(0);
        self.barred = self.walls;
        for &tower in towers {
            for (direction, step) in STEPS.into_iter().enumerate() {
                self.barred[Cell::of(tower).plus(-step).index()] |= 1 << direction;
            }
        }
    }

    pub fn pheromone(&self, point: Point, second: u32) -> u32 {
        (self.expiry[STRIDE + Cell::of(point).index()] / TICK).saturating_sub(second)
    }

    /// Sets the pheromone that `second` finds.
    pub fn set_pheromone(&mut self, point: Point, amount: u32, second: u32) {
        self.expiry[STRIDE + Cell::of(point).index()] = (second + amount) * TICK;
    }

    /// Missing ants add to `NOWHERE`, which stays under 2³¹ even if all six do so to the horizon.
    #[inline(always)]
    pub fn add_scent(&mut self, cell: Cell, amount: u32, second: u32) {
        let expiry = &mut self.expiry[STRIDE + cell.index()];
        *expiry = (*expiry).max(second * TICK) + amount * TICK;
    }

    #[inline(always)]
    pub fn barred(&self, cell: Cell) -> u8 {
        self.barred[cell.index()]
    }

    /// By direction, a key that is larger where an ant would rather go. No two are equal.
    #[inline(always)]
    pub fn attraction<S: Simd>(&self, simd: S, cell: Cell, second: u32) -> i32x4<S> {
        let around = &self.expiry[cell.index()..][..=2 * STRIDE];
        let expiry = [around[0], around[STRIDE - 1], around[2 * STRIDE], around[STRIDE + 1]];
        let expiry: i32x4<S> = u32x4::load_array(simd, expiry).cast_signed();
        expiry.max((second * TICK) as i32) | i32x4::load_array(simd, [0, 1, 2, 3])
    }
}
