//! Pheromone, walls and ants' places in one padded grid, and the move that reads it.

use std::hint::select_unpredictable;

use crate::ants::map::Map;
use crate::layout::Point;

/// Directions are numbered north 0, west 1, south 2, east 3, so the larger wins a tie.
pub(super) const NO_DIRECTION: u8 = 4;

/// A power of two, so that a mask stands in for each bounds check.
pub(super) const CELLS: usize = 512;
const BLOCKED: u32 = 1 << 31;
/// Expiry times are kept multiplied by this, to leave room for a direction.
const TICK: u32 = 4;

/// A point's place in the grid, `row · stride + column`. The rest of the grid is wall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cell(u16);

impl Cell {
    /// Far from the map, with walls all round.
    pub const NOWHERE: Self = Self(400);

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    #[inline(always)]
    fn plus(self, step: u16) -> Self {
        Self(self.0.wrapping_add(step))
    }
}

pub(super) struct Ground {
    map: Map,
    stride: u16,
    steps: [u16; 8],
    /// The second at which each cell's pheromone runs out, and `BLOCKED` if it is not free.
    expiry: [u32; CELLS],
}

impl Ground {
    pub fn new(map: Map) -> Self {
        let stride = map.m + 2;
        let mut ground = Self {
            map,
            stride,
            steps: [stride.wrapping_neg(), u16::MAX, stride, 1, 0, 0, 0, 0],
            expiry: [BLOCKED; CELLS],
        };
        ground.reset(&[]);
        ground
    }

    pub fn reset(&mut self, towers: &[Point]) {
        for row in 0..=self.map.n {
            let first = self.cell(Point::new(row, 0)).index();
            self.expiry[first..=first + usize::from(self.map.m)].fill(0);
        }
        self.expiry[Cell::NOWHERE.index()] = BLOCKED;
        for &tower in towers {
            self.occupy(self.cell(tower));
        }
    }

    pub fn cell(&self, point: Point) -> Cell {
        Cell(point.row * self.stride + point.column)
    }

    pub fn point(&self, cell: Cell) -> Point {
        Point::new(cell.0 / self.stride, cell.0 % self.stride)
    }

    pub fn pheromone(&self, point: Point, second: u32) -> u32 {
        let expiry = self.expiry[self.cell(point).index()] & !BLOCKED;
        (expiry / TICK).saturating_sub(second)
    }

    /// Sets the pheromone that `second` finds, and keeps the point free or not.
    pub fn set_pheromone(&mut self, point: Point, amount: u32, second: u32) {
        let expiry = &mut self.expiry[self.cell(point).index()];
        *expiry = *expiry & BLOCKED | ((second + amount) * TICK);
    }

    #[inline(always)]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.expiry[cell.index()] & BLOCKED == 0
    }

    #[inline(always)]
    pub fn occupy(&mut self, cell: Cell) {
        self.expiry[cell.index()] |= BLOCKED;
    }

    #[inline(always)]
    pub fn vacate(&mut self, cell: Cell) {
        self.expiry[cell.index()] &= !BLOCKED;
    }

    /// Adds pheromone to a cell that an ant stands on.
    #[inline(always)]
    pub fn add_scent(&mut self, cell: Cell, amount: u32, second: u32) {
        let expiry = &mut self.expiry[cell.index()];
        *expiry = later(*expiry, BLOCKED | (second * TICK)) + amount * TICK;
    }

    /// Moves the ant on `cell`, and gives its new cell and the direction back from there.
    #[inline(always)]
    pub fn walk(&mut self, cell: Cell, back: u8, turns: bool, second: u32) -> (Cell, u8) {
        let marks = &MARKS[usize::from(back) % 8];
        // Pheromone above the direction, negative if the way is not open: the largest is the choice.
        let keys: [i32; 4] = std::array::from_fn(|direction| {
            let expiry = self.expiry[cell.plus(self.steps[direction]).index()];
            (later(expiry, second * TICK) | marks[direction]) as i32
        });
        let larger = |a: i32, b: i32| select_unpredictable(a > b, a, b);
        let best = larger(larger(keys[0], keys[1]), larger(keys[2], keys[3]));
        let mut direction = select_unpredictable(best < 0, NO_DIRECTION, best as u8 & 3);
        if turns {
            let closed = (0..4).fold(0, |bits, way| bits | usize::from(keys[way] < 0) << way);
            direction = TURNS[closed][best as usize & 3];
        }
        let next = cell.plus(self.steps[usize::from(direction) % 8]);
        self.vacate(cell);
        self.occupy(next);
        // Flipping this bit reverses a direction, and leaves "none" past the real ones.
        (next, direction ^ 2)
    }
}

/// A plain `max` of a value just loaded compiles to a branch, which ants make unpredictable.
#[inline(always)]
fn later(a: u32, b: u32) -> u32 {
    select_unpredictable(a > b, a, b)
}

/// By the direction back, each direction's number, with `BLOCKED` on the way back.
static MARKS: [[u32; 4]; 8] = {
    let mut marks = [[0, 1, 2, 3]; 8];
    let mut back = 0;
    while back < 4 {
        marks[back][back] |= BLOCKED;
        back += 1;
    }
    marks
};

/// By the closed directions and the one faced, the next open one counter-clockwise.
static TURNS: [[u8; 4]; 16] = {
    let mut turns = [[NO_DIRECTION; 4]; 16];
    let mut entry = 0;
    while entry < 15 * 4 {
        let (closed, faced) = (entry / 4, entry % 4);
        let mut direction = (faced + 1) % 4;
        while closed >> direction & 1 == 1 {
            direction = (direction + 1) % 4;
        }
        turns[closed][faced] = direction as u8;
        entry += 1;
    }
    turns
};
