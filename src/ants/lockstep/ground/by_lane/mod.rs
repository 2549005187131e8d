//! A grid for each lane, read and written with plain loads and stores.

mod grid;
mod narrowing;
mod smell;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86;

use std::hint::black_box;

use self::grid::Grid;
pub(in crate::ants::lockstep) use self::grid::{LargeGrid, SmallGrid};
pub(in crate::ants::lockstep) use self::narrowing::Narrowing;
use super::{CAPACITY, Ground, SURVEY_PERIOD, Smell};
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::{Place, Size};
use crate::ants::lockstep::vector::{LaneSet, MOST_LANES};
use crate::ants::map::Map;
use crate::ants::rules::{CARRIER_SCENT, COLONY, SCENT};
use crate::layout::Point;

/// Each survey turns the clock back to this. No point's expiry is earlier, so narrowing one to a
/// signed byte gives 127, while a wall gives 0.
const CLOCK_START: i16 = 128;
const WALL: f32 = stored(0);
const _: () = assert!(CLOCK_START as u32 + SURVEY_PERIOD + CAPACITY <= i16::MAX as u32);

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

/// Every lane's grid, one after another, and so much room after them that no index needs a check.
/// An entry is the clock's time when the point's pheromone runs out. So step 8 costs nothing.
type Expiries = [f32; MOST_LANES * LargeGrid::LEN + (1 << u16::BITS)];

/// An entry of each lane's grid.
type Indexes<G> = [<G as Grid>::Index; MOST_LANES];

pub(in crate::ants::lockstep) struct ByLane<G: Grid> {
    expiries: Box<Expiries>,
    /// A grid without towers or pheromone.
    bare: Vec<f32>,
    /// By slot, the entries to the west of the ants when they laid their scent.
    wests: [Indexes<G>; COLONY],
    /// The last second that has begun.
    clock: i16,
}

impl<G: Grid> ByLane<G> {
    #[inline(always)]
    fn grid(&mut self, lane: usize) -> &mut [f32] {
        &mut self.expiries[lane * G::LEN..][..G::LEN]
    }
}

impl<S: Narrowing, G: Grid> Ground<S> for ByLane<G> {
    const SIZE: Size = G::SIZE;

    fn new(_: S, map: Map) -> Self {
        let mut bare = vec![WALL; G::LEN];
        map.points().for_each(|point| bare[G::index(point)] = stored(CLOCK_START));
        let zeroes = vec![0.0; size_of::<Expiries>() / size_of::<f32>()];
        let expiries = zeroes.try_into().expect("the length is the array's");
        let wests = [[G::Index::default(); _]; _];
        let mut ground = Self { expiries, bare, wests, clock: CLOCK_START };
        (0..S::COUNT).for_each(|lane| Ground::<S>::start(&mut ground, lane, &[]));
        ground
    }

    fn start(&mut self, lane: usize, towers: &[Point]) {
        let grid = &mut self.expiries[lane * G::LEN..][..G::LEN];
        grid.copy_from_slice(&self.bare);
        towers.iter().for_each(|&tower| grid[G::index(tower)] = WALL);
    }

    fn pheromone(&self, lane: usize, point: Point) -> u32 {
        (time(self.expiries[lane * G::LEN + G::index(point)]) - self.clock).max(0) as u32
    }

    fn set_pheromone(&mut self, lane: usize, point: Point, amount: u32) {
        self.grid(lane)[G::index(point)] = stored(self.clock + amount as i16);
    }

    /// Also turns the clock back.
    #[inline(always)]
    fn survey(&mut self, _: S, live: LaneSet, amount: u32) -> LaneSet {
        let elapsed = std::mem::replace(&mut self.clock, CLOCK_START) - CLOCK_START;
        let mut overfull = LaneSet::default();
        for lane in live {
            let expiries = self.grid(lane);
            expiries[G::NOWHERE] = WALL;
            let mut latest = CLOCK_START;
            for expiry in expiries {
                let earlier = (time(*expiry) - elapsed).max(CLOCK_START).min(time(*expiry));
                (*expiry, latest) = (stored(earlier), latest.max(earlier));
            }
            overfull.set(lane, (latest - CLOCK_START) as u32 > amount);
        }
        overfull
    }

    /// Missing ants add to an entry that nothing reads.
    #[inline(always)]
    fn lay_scent(&mut self, _: S, colony: &Colony<S>) {
        self.clock += 1;
        let mut carrier: Indexes<G> = [G::Index::default(); _];
        let mut ants = [carrier; COLONY];
        G::locate(&colony.carrier, &mut carrier, &mut self.wests[0]);
        for ((ant, own), west) in colony.ants.iter().zip(&mut ants).zip(&mut self.wests) {
            G::locate(&ant.place, own, west);
        }
        let (expiries, now) = (&mut *self.expiries, stored(self.clock));
        // `black_box` keeps the indexes in memory, so that each lane's is one plain load.
        for indexes in black_box(&ants) {
            for (lane, &index) in indexes[..S::COUNT].iter().enumerate() {
                let expiry = &mut expiries[lane * G::LEN + index.into()];
                *expiry = if now > *expiry { now } else { *expiry } + SCENT as f32;
            }
        }
        for (lane, &index) in black_box(&carrier)[..S::COUNT].iter().enumerate() {
            let expiry = &mut expiries[lane * G::LEN + index.into()];
            *expiry = f32::from_bits(expiry.to_bits().wrapping_add(CARRIER_SCENT - SCENT));
        }
    }

    #[inline(always)]
    fn smell(&self, simd: S, slot: usize, _: &Place<S>) -> Smell<S> {
        smell::smell::<S, G>(simd, &self.expiries, &self.wests[slot], self.clock)
    }
}
