//! A grid for each lane, read and written with plain loads and stores.

mod narrowing;
mod smell;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86;

pub(in crate::ants::lockstep) use self::narrowing::Narrowing;
use super::{CAPACITY, Ground, SURVEY_PERIOD, Smell};
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::{NOWHERE, Place, TO_WEST, cell};
use crate::ants::lockstep::vector::LaneSet;
use crate::ants::map::Map;
use crate::ants::rules::{CARRIER_SCENT, SCENT};
use crate::layout::Point;

/// Each survey turns the clock back to this. No point's expiry is earlier, so narrowing one to a
/// signed byte gives 127, while a wall gives 0.
const CLOCK_START: i16 = 128;
const WALL: f32 = stored(0);
const _: () = assert!(CLOCK_START as u32 + SURVEY_PERIOD + CAPACITY <= i16::MAX as u32);

/// Any byte and its neighbours are in bounds, and 17 cache lines spread the lanes over the cache.
const CELLS: usize = 272;

/// A time, stored as the float 2²³ + time, whose low 16 bits are the time itself.
///
/// The larger of two floats is one instruction, where integers are compiled to a branch that is
/// often mispredicted. And Zen cores store 32 bits twice as fast as 16.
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
struct Grid([f32; CELLS]);

impl Grid {
    /// Two adjacent cells in one load, each with its expiry in the low 16 of its 32 bits.
    #[inline(always)]
    fn pair(&self, first: usize) -> u64 {
        u64::from(self.0[first].to_bits()) | u64::from(self.0[first + 1].to_bits()) << 32
    }
}

pub(in crate::ants::lockstep) struct ByLane {
    grids: Vec<Grid>,
    bare: Grid,
    /// The last second that has begun.
    clock: i16,
}

impl<S: Narrowing> Ground<S> for ByLane {
    fn new(_: S, map: Map) -> Self {
        let mut bare = Grid([WALL; CELLS]);
        map.points().for_each(|point| bare.0[usize::from(cell(point))] = stored(CLOCK_START));
        Self { grids: vec![bare.clone(); S::COUNT], bare, clock: CLOCK_START }
    }

    fn start(&mut self, lane: usize, towers: &[Point]) {
        let grid = &mut self.grids[lane];
        grid.clone_from(&self.bare);
        towers.iter().for_each(|&tower| grid.0[usize::from(cell(tower))] = WALL);
    }

    fn pheromone(&self, lane: usize, point: Point) -> u32 {
        (time(self.grids[lane].0[usize::from(cell(point))]) - self.clock).max(0) as u32
    }

    fn set_pheromone(&mut self, lane: usize, point: Point, amount: u32) {
        self.grids[lane].0[usize::from(cell(point))] = stored(self.clock + amount as i16);
    }

    /// Also turns the clock back.
    #[inline(always)]
    fn survey(&mut self, _: S, live: LaneSet, amount: u32) -> LaneSet {
        let elapsed = std::mem::replace(&mut self.clock, CLOCK_START) - CLOCK_START;
        let mut overfull = LaneSet::default();
        for lane in live {
            let Grid(expiries) = &mut self.grids[lane];
            expiries[usize::from(NOWHERE)] = WALL;
            let mut latest = CLOCK_START;
            for expiry in expiries {
                let earlier = (time(*expiry) - elapsed).max(CLOCK_START).min(time(*expiry));
                (*expiry, latest) = (stored(earlier), latest.max(earlier));
            }
            overfull.set(lane, (latest - CLOCK_START) as u32 > amount);
        }
        overfull
    }

    /// Missing ants add to a cell that nothing reads.
    #[inline(always)]
    fn lay_scent(&mut self, _: S, colony: &Colony<S>) {
        self.clock += 1;
        let (grids, now) = (&mut self.grids[..S::COUNT], stored(self.clock));
        for (lane, grid) in grids.iter_mut().enumerate() {
            for ant in &colony.ants {
                let expiry = &mut grid.0[usize::from(ant.place.cell[lane])];
                *expiry = if now > *expiry { now } else { *expiry } + SCENT as f32;
            }
        }
        for (lane, grid) in grids.iter_mut().enumerate() {
            let expiry = &mut grid.0[usize::from(colony.carrier.cell[lane])];
            *expiry = f32::from_bits(expiry.to_bits().wrapping_add(CARRIER_SCENT - SCENT));
        }
    }

    #[inline(always)]
    fn smell(&self, simd: S, place: &Place<S>) -> Smell<S> {
        // `black_box` keeps the cells in memory, so that each lane's is one plain load.
        smell::smell(simd, &self.grids, std::hint::black_box(&(place.cell + TO_WEST)), self.clock)
    }
}
