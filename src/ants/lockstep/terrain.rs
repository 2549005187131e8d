//! The ground, and the upkeep that lets its two bytes stand for any amount of pheromone.

use super::MAX_SIDE;
use super::ground::{Ground, LONGEST_SPELL};
use super::surplus::{Heap, SHALLOW, narrow};
use super::vector::{LaneSet, Lanes};
use crate::ants::map::Map;
use crate::ants::snapshot::Pheromone;
use crate::layout::Point;

const MOST_POINTS: usize = (MAX_SIDE as usize + 1).pow(2);

pub(super) struct Terrain<S: Lanes> {
    pub ground: S::Ground,
    map: Map,
    /// The seconds until some lane's pheromone must be shared out again.
    share_in: u32,
    /// By lane, what the ground lacks.
    surpluses: Vec<Pheromone>,
    /// The other lanes' surpluses are stale, and count as none.
    with_surplus: LaneSet,
}

impl<S: Lanes> Terrain<S> {
    pub fn new(simd: S, map: Map) -> Self {
        Self {
            ground: S::Ground::new(simd, map),
            map,
            share_in: LONGEST_SPELL,
            surpluses: vec![Pheromone::default(); S::COUNT],
            with_surplus: LaneSet::default(),
        }
    }

    pub fn start(&mut self, lane: usize, towers: &[Point]) {
        self.ground.start(lane, towers);
        self.with_surplus.set(lane, false);
    }

    /// Makes the ground ready for one more second.
    #[inline(always)]
    pub fn prepare(&mut self, simd: S, live: LaneSet) {
        if self.share_in == 0 {
            self.share_in = LONGEST_SPELL;
            let deep = self.ground.survey(simd, live, SHALLOW);
            for lane in LaneSet(deep.0 | self.with_surplus.0).within(live) {
                self.share(lane, &self.pheromone(lane));
            }
        }
        self.share_in -= 1;
    }

    pub fn pheromone(&self, lane: usize) -> Pheromone {
        let has_surplus = self.with_surplus.contains(lane);
        let mut pheromone = if has_surplus { self.surpluses[lane] } else { Pheromone::default() };
        for point in self.map.points() {
            pheromone[point] += self.ground.pheromone(lane, point);
        }
        pheromone
    }

    /// Shares a lane's pheromone out between ground and surplus. Points without any are skipped.
    #[cold]
    pub fn share(&mut self, lane: usize, pheromone: &Pheromone) {
        let mut heaps = [Heap { amount: 0, point: Map::NEST }; MOST_POINTS];
        let mut count = 0;
        for point in self.map.points() {
            heaps[count] = Heap { amount: pheromone[point], point };
            count += usize::from(pheromone[point] > 0);
        }
        self.share_in = self.share_in.min(narrow(&mut heaps[..count]));
        let surplus = &mut self.surpluses[lane];
        *surplus = *pheromone;
        for &Heap { amount, point } in &heaps[..count] {
            self.ground.set_pheromone(lane, point, amount);
            surplus[point] -= amount;
        }
        self.with_surplus.set(lane, *surplus != Pheromone::default());
    }
}
