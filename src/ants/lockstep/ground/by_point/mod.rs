//! Two vectors for each point, which hold its pheromone in every lane.

mod scent;
mod smell;

use super::{CAPACITY, Ground, Smell};
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::{EAST, NORTH, Place, SMALL_SIDE, SOUTH, Size, WEST};
use crate::ants::lockstep::vector::{Bytes, LaneSet, Lanes};
use crate::ants::map::Map;
use crate::ants::rules::CARRIER_SCENT;
use crate::layout::Point;

/// A map's sides are padded to one of these two lengths, so that `smell` has no loop over points.
const SHORT: usize = 6;
const LONG: usize = SMALL_SIDE as usize + 1;

/// An amount of pheromone is `UNIT · (coarse − BARE) + fine`.
const UNIT: u8 = 128;
/// Coarse bytes are signed, and the least of them marks a tower or a rock.
const TOWER: u8 = i8::MIN as u8;
const BARE: u8 = TOWER + 1;
// A comparison adds two carries to a coarse byte.
const _: () = assert!(CAPACITY / UNIT as u32 + 2 < u8::MAX as u32);

/// A second changes only fine bytes. For this many seconds they have room to rise and to fall.
const CARRY_PERIOD: u8 = UNIT / CARRIER_SCENT as u8;

/// By the number of a point, with room for whole groups of eight.
type Plane<S> = [Bytes<S>; (LONG * LONG).next_multiple_of(8)];

pub(in crate::ants::lockstep) struct ByPoint<S: Lanes> {
    fine: Plane<S>,
    coarse: Plane<S>,
    /// The seconds until the next carry.
    carry_in: u8,
    /// The padded rows and columns.
    shape: (usize, usize),
    /// Points are numbered row by row, and all are below this.
    len: usize,
    row_numbers: [u8; 16],
    /// By row, and by column, the directions that stay on the map.
    on_map: [[u8; 16]; 2],
    rocks: Vec<Point>,
}

impl<S: Lanes> ByPoint<S> {
    fn number(&self, point: Point) -> usize {
        usize::from(point.row) * self.shape.1 + usize::from(point.column)
    }

    /// Moves a unit up or down wherever a fine byte could not last another period.
    #[inline(always)]
    fn carry(&mut self, simd: S) {
        for (fine, coarse) in self.fine.iter_mut().zip(&mut self.coarse).take(self.len) {
            let up = simd.greater(*fine ^ UNIT, simd.bytes(CARRY_PERIOD - 1));
            let low = simd.greater(simd.bytes(CARRY_PERIOD ^ UNIT), *fine ^ UNIT);
            let down = low & simd.greater(*coarse, simd.bytes(BARE));
            *fine ^= (up | down) & UNIT;
            *coarse += down - up;
        }
    }
}

impl<S: Lanes> Ground<S> for ByPoint<S> {
    const SIZE: Size = Size::Small;

    fn new(simd: S, map: Map) -> Self {
        let padded = |last: u16| if usize::from(last) < SHORT { SHORT } else { LONG };
        let on_map = |last: u16, back: u8, on: u8| {
            let last = usize::from(last);
            let barred = |at: usize| u8::from(at == 0) * back + u8::from(at == last) * on;
            std::array::from_fn(|at| (EAST | SOUTH | WEST | NORTH) & !barred(at))
        };
        Self {
            fine: [simd.bytes(0); _],
            coarse: [simd.bytes(BARE); _],
            carry_in: CARRY_PERIOD,
            shape: (padded(map.n), padded(map.m)),
            len: usize::from(map.n) * padded(map.m) + usize::from(map.m) + 1,
            row_numbers: std::array::from_fn(|row| (row * padded(map.m)) as u8),
            on_map: [on_map(map.n, NORTH, SOUTH), on_map(map.m, WEST, EAST)],
            rocks: map.rock_points().collect(),
        }
    }

    fn start(&mut self, lane: usize, towers: &[Point]) {
        for (fine, coarse) in self.fine.iter_mut().zip(&mut self.coarse).take(self.len) {
            (fine[lane], coarse[lane]) = (0, BARE);
        }
        for &tower in towers.iter().chain(&self.rocks) {
            self.coarse[self.number(tower)][lane] = TOWER;
        }
    }

    fn pheromone(&self, lane: usize, point: Point) -> u32 {
        let number = self.number(point);
        let units = self.coarse[number][lane].wrapping_sub(TOWER).saturating_sub(1);
        u32::from(units) * u32::from(UNIT) + u32::from(self.fine[number][lane])
    }

    fn set_pheromone(&mut self, lane: usize, point: Point, amount: u32) {
        let number = self.number(point);
        let units = amount.saturating_sub(CARRY_PERIOD.into()) / u32::from(UNIT);
        self.coarse[number][lane] = BARE.wrapping_add(units as u8);
        self.fine[number][lane] = (amount - units * u32::from(UNIT)) as u8;
    }

    #[inline(always)]
    fn find_overfull(&mut self, simd: S, live: LaneSet, amount: u32) -> LaneSet {
        let mut most = simd.bytes(0);
        for &coarse in &self.coarse[..self.len] {
            most = most.max(coarse - TOWER);
        }
        simd.lanes(most.max((amount / u32::from(UNIT)) as u8).equals(most)).within(live)
    }

    #[inline(always)]
    fn lay_scent(&mut self, simd: S, colony: &Colony<S>) {
        if self.carry_in == 0 {
            self.carry(simd);
            self.carry_in = CARRY_PERIOD;
        }
        self.carry_in -= 1;
        scent::lay_scent(simd, self, colony);
    }

    #[inline(always)]
    fn smell(&self, simd: S, _: usize, place: &Place<S>) -> Smell<S> {
        smell::smell(simd, self, place)
    }
}
