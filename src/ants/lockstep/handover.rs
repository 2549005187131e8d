//! A lane's game as a snapshot, and back.

use super::ground::Ground;
use super::kernel::Kernel;
use super::place::{EAST, NORTH, SOUTH, WEST};
use super::vector::Lanes;
use crate::ants::rules::{COLONY, TURN_PERIOD};
use crate::ants::snapshot::{AntSnapshot, Snapshot};
use crate::layout::Point;

/// The neighbour in `direction`, or `point` itself for no direction.
fn towards(point: Point, direction: u8) -> Point {
    let along = |on: u8, back: u8| i16::from(direction == on) - i16::from(direction == back);
    let row = point.row.wrapping_add_signed(along(SOUTH, NORTH));
    Point::new(row, point.column.wrapping_add_signed(along(EAST, WEST)))
}

impl<S: Lanes, G: Ground<S>> Kernel<S, G> {
    pub fn snapshot(&self, lane: usize) -> Snapshot {
        let pheromone = self.ground.pheromone(lane);
        let ants = self.colony.ants.each_ref().map(|ant| {
            let point = ant.place.get(lane)?;
            let level = ant.vitals.level(lane);
            Some(AntSnapshot {
                point,
                previous: towards(point, ant.back[lane]),
                turns_in: (ant.turn_phase[lane] + TURN_PERIOD - self.phase()) % TURN_PERIOD,
                level,
                hp: self.stamina(lane).hp(level, ant.vitals.hits_left(lane)),
                carries: self.colony.carrier.get(lane) == Some(point),
            })
        });
        let (second, carried) = (self.second(lane), self.carried(lane));
        let first_carry = self.lanes[lane].first_carry;
        Snapshot { second, born: self.colony.born(lane), carried, first_carry, ants, pheromone }
    }

    /// Moves the lane's game on to `snapshot`, which fits its rules and towers.
    pub fn restore(&mut self, lane: usize, towers: &[Point], snapshot: &Snapshot) {
        self.ground.start(lane, towers);
        self.ground.split(lane, &snapshot.pheromone);
        self.colony.clear(lane);
        self.begin_level(lane, (snapshot.born / COLONY as u32 + 1) as u16);
        self.colony.births_left[lane] -= (snapshot.born % COLONY as u32) as u8;
        self.set_second(lane, snapshot.second);
        self.lanes[lane].first_carry = snapshot.first_carry;
        self.set_carried(lane, snapshot.carried);
        self.abandoned.set(lane, snapshot.carried > self.lanes[lane].most_carried());
        for (slot, ant) in snapshot.ants.iter().enumerate() {
            let Some(ant) = ant else { continue };
            let hits_left = self.stamina(lane).hits_left(ant.hp);
            let turn_phase = (self.phase() + ant.turns_in) % TURN_PERIOD;
            let restored = &mut self.colony.ants[slot];
            restored.place.set(lane, G::SIZE, ant.point);
            let leads_back = |&way: &u8| towards(ant.point, way) == ant.previous;
            restored.back[lane] =
                [EAST, SOUTH, WEST, NORTH].into_iter().find(leads_back).unwrap_or(0);
            restored.turn_phase[lane] = turn_phase;
            restored.vitals.set_level(lane, ant.level);
            restored.vitals.set_hits_left(lane, hits_left);
            if ant.carries {
                self.colony.carrier.set(lane, G::SIZE, ant.point);
            }
        }
    }
}
