//! A grid for each lane, read and written with plain loads and stores.

mod grid;

use std::hint::black_box;

use self::grid::Grid;
pub(in crate::ants::lockstep) use self::grid::{LargeGrid, SmallGrid};
use super::{CAPACITY, CHECK_PERIOD, Ground, Smell};
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::{EAST, NORTH, Place, SOUTH, Size, WEST};
use crate::ants::lockstep::vector::{LaneSet, Lanes, MOST_LANES, Words, each_lane};
use crate::ants::map::Map;
use crate::ants::rules::{CARRIER_SCENT, COLONY, SCENT};
use crate::layout::Point;

/// Each check for overfull lanes turns the clock back to this. No point's expiry is earlier, so
/// narrowing one to a signed byte gives 127, while a wall gives 0.
const CLOCK_START: i16 = 128;
const WALL: i16 = 0;
const _: () = assert!(CLOCK_START as u32 + CHECK_PERIOD + CAPACITY <= i16::MAX as u32);

/// Every lane's grid, one after another, and so much room after them that no index needs a check.
type Expiries = [Expiry; MOST_LANES * LargeGrid::LEN + (1 << u16::BITS)];

/// The clock's time when a point's pheromone runs out, so step 8 costs nothing.
///
/// It is the float 2²³ + time, whose low 16 bits are the time. The larger of two is one instruction,
/// and Zen cores store 32 bits twice as fast as 16.
type Expiry = f32;

#[inline(always)]
fn expiry_at(time: i16) -> Expiry {
    Expiry::from_bits(((1 << 23) as Expiry).to_bits() | time as u32)
}

#[inline(always)]
fn time_of(expiry: Expiry) -> i16 {
    expiry.to_bits() as i16
}

pub(in crate::ants::lockstep) struct ByLane<S: Lanes, G: Grid> {
    expiries: Box<Expiries>,
    /// A grid without towers or pheromone.
    bare: Vec<Expiry>,
    /// By slot, the entries to the west of the ants when they laid their scent.
    wests: [G::Indexes<S>; COLONY],
    /// The last second that has begun.
    clock: i16,
}

impl<S: Lanes, G: Grid> ByLane<S, G> {
    #[inline(always)]
    fn grid(&mut self, lane: usize) -> &mut [Expiry] {
        &mut self.expiries[lane * G::LEN..][..G::LEN]
    }

    /// The expiries of two adjacent entries, of which the first is `offset` beyond the one in `from`.
    #[inline(always)]
    fn pair(&self, simd: S, from: &G::Indexes<S>, offset: usize) -> [Words<S>; 2] {
        let words = Words::gather(
            simd,
            #[inline(always)]
            |lane| {
                let first = lane * G::LEN + G::of_lane(from, lane) + offset;
                let block = self.expiries[first..].first_chunk();
                block.expect("there is room for any index").map(Expiry::to_bits)
            },
        );
        [words[0], words[2]]
    }
}

impl<S: Lanes, G: Grid> Ground<S> for ByLane<S, G> {
    const SIZE: Size = G::SIZE;

    fn new(simd: S, map: Map) -> Self {
        let mut bare = vec![expiry_at(WALL); G::LEN];
        map.points().for_each(|point| bare[G::index(point)] = expiry_at(CLOCK_START));
        map.rock_points().for_each(|rock| bare[G::index(rock)] = expiry_at(WALL));
        let zeroes = vec![0.0; size_of::<Expiries>() / size_of::<Expiry>()];
        let expiries = zeroes.try_into().expect("the length is the array's");
        let wests = [G::locate(simd, &Place::nowhere(simd))[1]; COLONY];
        let mut ground = Self { expiries, bare, wests, clock: CLOCK_START };
        (0..S::COUNT).for_each(|lane| ground.start(lane, &[]));
        ground
    }

    fn start(&mut self, lane: usize, towers: &[Point]) {
        let grid = &mut self.expiries[lane * G::LEN..][..G::LEN];
        grid.copy_from_slice(&self.bare);
        towers.iter().for_each(|&tower| grid[G::index(tower)] = expiry_at(WALL));
    }

    fn pheromone(&self, lane: usize, point: Point) -> u32 {
        (time_of(self.expiries[lane * G::LEN + G::index(point)]) - self.clock).max(0) as u32
    }

    fn set_pheromone(&mut self, lane: usize, point: Point, amount: u32) {
        self.grid(lane)[G::index(point)] = expiry_at(self.clock + amount as i16);
    }

    /// Also turns the clock back.
    #[inline(always)]
    fn find_overfull(&mut self, _: S, live: LaneSet, amount: u32) -> LaneSet {
        let elapsed = std::mem::replace(&mut self.clock, CLOCK_START) - CLOCK_START;
        let mut overfull = LaneSet::default();
        for lane in live {
            let expiries = self.grid(lane);
            expiries[G::NOWHERE] = expiry_at(WALL);
            let mut latest = CLOCK_START;
            for expiry in expiries {
                let earlier = (time_of(*expiry) - elapsed).max(CLOCK_START).min(time_of(*expiry));
                (*expiry, latest) = (expiry_at(earlier), latest.max(earlier));
            }
            overfull.set(lane, (latest - CLOCK_START) as u32 > amount);
        }
        overfull
    }

    /// Missing ants add to an entry that nothing reads.
    #[inline(always)]
    fn lay_scent(&mut self, simd: S, colony: &Colony<S>) {
        self.clock += 1;
        let [carrier, _] = G::locate(simd, &colony.carrier);
        let mut ants = [carrier; COLONY];
        for ((ant, own), west) in colony.ants.iter().zip(&mut ants).zip(&mut self.wests) {
            [*own, *west] = G::locate(simd, &ant.place);
        }
        let (expiries, now) = (&mut *self.expiries, expiry_at(self.clock));
        // `black_box` keeps the indexes in memory, so that each lane's is one plain load.
        for indexes in black_box(&ants) {
            each_lane::<S>(
                #[inline(always)]
                |lane| {
                    let expiry = &mut expiries[lane * G::LEN + G::of_lane(indexes, lane)];
                    *expiry = (if now > *expiry { now } else { *expiry }) + SCENT as Expiry;
                },
            );
        }
        let carrier = black_box(&carrier);
        each_lane::<S>(
            #[inline(always)]
            |lane| {
                let expiry = &mut expiries[lane * G::LEN + G::of_lane(carrier, lane)];
                *expiry = Expiry::from_bits(expiry.to_bits().wrapping_add(CARRIER_SCENT - SCENT));
            },
        );
    }

    #[inline(always)]
    fn smell(&self, simd: S, slot: usize, _: &Place<S>) -> Smell<S> {
        let [west, north] = self.pair(simd, &self.wests[slot], 0);
        let [south, east] = self.pair(simd, &self.wests[slot], G::WEST_TO_SOUTH);
        let passable = east.narrow() & EAST
            | south.narrow() & SOUTH
            | west.narrow() & WEST
            | north.narrow() & NORTH;
        let now = Words::splat(simd, self.clock);
        // Pheromone that has run out is all alike, so a direction must beat the clock as well.
        Smell::new(
            simd,
            passable,
            [east, south, west, north],
            #[inline(always)]
            |one, other| one.exceeds(other.max(now)),
        )
    }
}
