//! Every lane's ground, and the short clock that they share.

use super::MAX_SIDE;
use super::ground::{DAWN, Ground};
use super::place::cell;
use super::surplus::{Heap, LONGEST_SPELL, Surplus};
use super::vector::LaneSet;
use crate::ants::map::Map;
use crate::ants::snapshot::Pheromone;
use crate::layout::Point;

const MOST_POINTS: usize = (MAX_SIDE as usize + 1).pow(2);

pub(super) struct Terrain {
    pub grounds: Vec<Ground>,
    /// The next second.
    pub clock: i16,
    /// The first second that some ground is not ready for.
    dusk: i16,
    surpluses: Vec<Surplus>,
    bare: Ground,
    points: Vec<(Point, u8)>,
}

impl Terrain {
    pub fn new(map: Map, lanes: usize) -> Self {
        let bare = Ground::new(map);
        Self {
            grounds: vec![bare.clone(); lanes],
            clock: DAWN,
            dusk: DAWN,
            surpluses: vec![Surplus::NONE; lanes],
            bare,
            points: map.points().map(|point| (point, cell(point))).collect(),
        }
    }

    pub fn start(&mut self, lane: usize, towers: &[Point]) {
        self.grounds[lane].clone_from(&self.bare);
        self.surpluses[lane].clear();
        towers.iter().for_each(|&tower| self.grounds[lane].build_tower(tower));
    }

    /// Makes the grounds ready for at least one second, and says for how many.
    #[inline(always)]
    pub fn prepare(&mut self, live: LaneSet) -> u32 {
        if self.clock == self.dusk {
            self.turn_clock_back(live);
        }
        (self.dusk - self.clock) as u32
    }

    pub fn pheromone(&self, lane: usize) -> Pheromone {
        let mut pheromone = Pheromone::default();
        for &(point, cell) in &self.points {
            pheromone[usize::from(point.row)][usize::from(point.column)] =
                self.surpluses[lane].pheromone(&self.grounds[lane], cell, self.clock);
        }
        pheromone
    }

    /// Replaces a live lane's game with one that has this pheromone.
    pub fn restore(&mut self, lane: usize, towers: &[Point], pheromone: &Pheromone, live: LaneSet) {
        if self.clock > DAWN {
            self.turn_clock_back(live);
        }
        self.start(lane, towers);
        self.share(lane, |_, point, _| {
            pheromone[usize::from(point.row)][usize::from(point.column)]
        });
    }

    #[inline(always)]
    fn turn_clock_back(&mut self, live: LaneSet) {
        let next = std::mem::replace(&mut self.clock, DAWN);
        self.dusk = DAWN + LONGEST_SPELL as i16;
        for lane in live {
            let most = self.grounds[lane].turn_clock_back(next);
            if !self.surpluses[lane].is_needless(most) {
                self.share(lane, |terrain, _, cell| {
                    terrain.surpluses[lane].pheromone(&terrain.grounds[lane], cell, DAWN)
                });
            }
        }
    }

    /// Fits a lane's true amounts of pheromone into its ground, at dawn.
    fn share(&mut self, lane: usize, amount: impl Fn(&Self, Point, u8) -> u32) {
        let mut heaps = [Heap { amount: 0, cell: 0 }; MOST_POINTS];
        let mut count = 0;
        for &(point, cell) in &self.points {
            heaps[count] = Heap { amount: amount(self, point, cell), cell };
            count += usize::from(heaps[count].amount > 0);
        }
        let spell = self.surpluses[lane].share(&mut heaps[..count], &mut self.grounds[lane]);
        self.dusk = self.dusk.min(DAWN + spell as i16);
    }
}
