//! The scalar engine's pheromone, walls and towers.

use super::cell::{CELLS, Cell, STEPS, STRIDE};
use super::plans::closing;
use super::width::{TICK, Width};
use crate::ants::map::Map;
use crate::layout::Point;

#[derive(Clone)]
pub(in crate::ants) struct Ground<W: Width> {
    map: Map,
    /// The second at which each cell's pheromone runs out, with a row's margin at both ends.
    expiry: [W::Expiry; STRIDE + CELLS + STRIDE],
    /// The directions in which a cell has a wall, a rock or a tower.
    barred: [u8; CELLS],
    /// The same without the towers.
    walls: [u8; CELLS],
}

impl<W: Width> Ground<W> {
    pub fn new(map: Map) -> Self {
        let mut walls = [(0..4).map(closing).sum(); CELLS];
        for point in map.points() {
            let edges =
                [point.row == 0, point.column == 0, point.row == map.n, point.column == map.m];
            walls[Cell::of(point).index()] =
                (0..4).map(|way| u8::from(edges[way]) * closing(way)).sum();
        }
        map.rock_points().for_each(|rock| bar(&mut walls, rock));
        Self { map, expiry: [W::ticks(0); _], barred: walls, walls }
    }

    pub fn reset(&mut self, towers: &[Point]) {
        self.expiry[STRIDE..][..(usize::from(self.map.n) + 1) * STRIDE].fill(W::ticks(0));
        self.barred = self.walls;
        towers.iter().for_each(|&tower| bar(&mut self.barred, tower));
    }

    #[inline(always)]
    pub fn expiry(&self, cell: Cell) -> W::Expiry {
        self.expiry[STRIDE + cell.index()]
    }

    /// The pheromone that `second` finds.
    pub fn pheromone(&self, cell: Cell, second: u64) -> u64 {
        ((self.expiry(cell).into() / TICK) as u64).saturating_sub(second)
    }

    /// Sets the pheromone that `second` finds.
    pub fn set_pheromone(&mut self, cell: Cell, amount: u64, second: u64) {
        self.expiry[STRIDE + cell.index()] = W::ticks(second + amount);
    }

    /// Missing ants add to `NOWHERE`, which does not overflow even if all six do so to the end.
    #[inline(always)]
    pub fn add_scent(&mut self, cell: Cell, amount: u32, second: u64) {
        let expiry = &mut self.expiry[STRIDE + cell.index()];
        *expiry = (*expiry).max(W::ticks(second)) + W::ticks(amount.into());
    }

    #[inline(always)]
    pub fn barred(&self, cell: Cell) -> u8 {
        self.barred[cell.index()]
    }

    /// The expiry of each neighbour, by direction.
    #[inline(always)]
    pub fn around(&self, cell: Cell) -> [W::Expiry; 4] {
        let around = &self.expiry[cell.index()..][..=2 * STRIDE];
        [around[0], around[STRIDE - 1], around[2 * STRIDE], around[STRIDE + 1]]
    }
}

/// Closes each way onto `point`.
fn bar(barred: &mut [u8; CELLS], point: Point) {
    for (direction, step) in STEPS.into_iter().enumerate() {
        barred[Cell::of(point).plus(-step).index()] |= closing(direction);
    }
}
