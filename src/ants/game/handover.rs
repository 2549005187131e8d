//! Takes a game over from any engine, and gives it back.

use super::cell::Cell;
use super::width::Width;
use super::{Ant, Game};
use crate::ants::rules::TURN_PERIOD;
use crate::ants::snapshot::{AntSnapshot, Pheromone, Snapshot};

impl<W: Width> Game<W> {
    /// Carries on from `snapshot`, in a game just started with the same rules and towers.
    pub(in crate::ants) fn restore(&mut self, snapshot: &Snapshot) {
        (self.second, self.carried) = (snapshot.second.into(), snapshot.carried.into());
        (self.born, self.early_pick_up) = (snapshot.born, snapshot.first_carry.into());
        self.kills = self.born - snapshot.ants.iter().flatten().count() as u32;
        for point in self.rules.map.points() {
            self.ground.set_pheromone(
                Cell::of(point),
                snapshot.pheromone[point].into(),
                self.second,
            );
        }
        for (slot, ant) in snapshot.ants.iter().flatten().enumerate() {
            self.ants[slot] = Ant {
                hp: ant.hp.into(),
                born_in: self.second,
                level: ant.level,
                cell: Cell::of(ant.point),
                previous: Cell::of(ant.previous),
                turn_phase: (self.phase() + ant.turns_in) % TURN_PERIOD,
            };
            if ant.carries {
                self.carrier = Some(slot);
            }
        }
    }
}

impl Game {
    pub(in crate::ants) fn snapshot(&self) -> Snapshot {
        let mut pheromone = Pheromone::default();
        for point in self.rules.map.points() {
            pheromone[point] = self.ground.pheromone(Cell::of(point), self.second) as u32;
        }
        let ants = std::array::from_fn(|slot| {
            let ant = &self.ants[slot];
            (ant.cell != Cell::NOWHERE).then(|| AntSnapshot {
                point: ant.cell.point(),
                previous: ant.previous.point(),
                turns_in: (ant.turn_phase + TURN_PERIOD - self.phase()) % TURN_PERIOD,
                level: ant.level,
                hp: ant.hp,
                carries: self.carrier == Some(slot),
            })
        });
        let (second, carried) = (self.second(), self.carried as u32);
        let first_carry = self.first_carry() as u32;
        Snapshot { second, born: self.born, carried, first_carry, ants, pheromone }
    }
}
