//! Any amount of pheromone: a ground of two bytes a point, and the surplus that does not fit it.

use super::ground::{CHECK_PERIOD, Ground};
use super::surplus::{ALWAYS_FITS, Deposit, narrow};
use super::vector::{LaneSet, Lanes};
use crate::ants::map::Map;
use crate::ants::rules::MAX_SIDE;
use crate::ants::snapshot::Pheromone;
use crate::layout::Point;

const MOST_POINTS: usize = (MAX_SIDE as usize + 1).pow(2);

pub(super) struct ExactGround<S, G> {
    simd: S,
    /// What the ants smell. They move as they would on the true amounts.
    pub narrow: G,
    map: Map,
    /// The seconds until the pheromone must be split again between ground and surplus.
    split_in: u32,
    /// By lane, the true amounts less the narrow ones.
    surpluses: Vec<Pheromone>,
    /// The other lanes' surpluses are stale, and count as none.
    with_surplus: LaneSet,
}

impl<S: Lanes, G: Ground<S>> ExactGround<S, G> {
    pub fn new(simd: S, map: Map) -> Self {
        Self {
            simd,
            narrow: G::new(simd, map),
            map,
            split_in: CHECK_PERIOD,
            surpluses: vec![Pheromone::default(); S::COUNT],
            with_surplus: LaneSet::default(),
        }
    }

    pub fn start(&mut self, lane: usize, towers: &[Point]) {
        self.narrow.start(lane, towers);
        self.with_surplus.set(lane, false);
    }

    /// Makes the ground ready for one more second.
    #[inline(always)]
    pub fn prepare(&mut self, live: LaneSet) {
        if self.split_in == 0 {
            self.split_in = CHECK_PERIOD;
            let overfull = self.narrow.find_overfull(self.simd, live, ALWAYS_FITS);
            for lane in overfull.with(self.with_surplus).within(live) {
                self.split(lane, &self.pheromone(lane));
            }
        }
        self.split_in -= 1;
    }

    pub fn pheromone(&self, lane: usize) -> Pheromone {
        let has_surplus = self.with_surplus.contains(lane);
        let mut pheromone = if has_surplus { self.surpluses[lane] } else { Pheromone::default() };
        for point in self.map.points() {
            pheromone[point] += self.narrow.pheromone(lane, point);
        }
        pheromone
    }

    /// Splits a lane's true amounts between ground and surplus. Points without any are skipped.
    #[cold]
    pub fn split(&mut self, lane: usize, pheromone: &Pheromone) {
        let mut deposits = [Deposit { amount: 0, point: Map::NEST }; MOST_POINTS];
        let mut count = 0;
        for point in self.map.points() {
            deposits[count] = Deposit { amount: pheromone[point], point };
            count += usize::from(pheromone[point] > 0);
        }
        self.split_in = self.split_in.min(narrow(&mut deposits[..count]));
        let surplus = &mut self.surpluses[lane];
        *surplus = *pheromone;
        for &Deposit { amount, point } in &deposits[..count] {
            self.narrow.set_pheromone(lane, point, amount);
            surplus[point] -= amount;
        }
        self.with_surplus.set(lane, *surplus != Pheromone::default());
    }
}
