//! The plain simulator's step 5.

use super::plain::{Ant, Event, Plain};
use super::variant::Variant;
use crate::layout::Point;

type Vector = [i32; 2];

fn between(from: Point, to: Point) -> Vector {
    [i32::from(to.row) - i32::from(from.row), i32::from(to.column) - i32::from(from.column)]
}

fn dot(u: Vector, v: Vector) -> i32 {
    u[0] * v[0] + u[1] * v[1]
}

impl Plain<'_> {
    pub fn fire(&mut self) {
        for &tower in &self.input.towers {
            let Some(target) = self.aim(tower) else { continue };
            self.note(Event::Overkill, target.hp < 0 && self.ants.len() > 1);
            for index in 0..self.ants.len() {
                if self.hits(between(tower, target.point), between(tower, self.ants[index].point)) {
                    self.ants[index].hp -= i64::from(self.input.damage);
                }
            }
            if self.reads(Variant::SequentialFire) {
                self.remove_dead();
            }
        }
    }

    fn aim(&mut self, tower: Point) -> Option<Ant> {
        let distance = |ant: &Ant| dot(between(tower, ant.point), between(tower, ant.point));
        let in_range = self.ants.iter().filter(|ant| distance(ant) <= self.squared_range());
        let target = *in_range.min_by_key(|ant| (!ant.carries, distance(ant)))?;
        if target.carries {
            return Some(target);
        }
        let as_near = self.ants.iter().filter(|ant| distance(ant) == distance(&target));
        self.note(Event::TiedTargets, as_near.count() > 1);
        let is_carried = self.ants.iter().any(|ant| ant.carries);
        self.note(Event::CarrierOutOfRange, is_carried);
        (!(is_carried && self.reads(Variant::IdleIfCarrierOutOfRange))).then_some(target)
    }

    /// Whether the beam `v` hits the ant at `u`, both from the tower.
    fn hits(&mut self, v: Vector, u: Vector) -> bool {
        let (along, length, aside) = (dot(u, v), dot(v, v), (u[0] * v[1] - u[1] * v[0]).pow(2));
        let is_near = 4 * aside <= length;
        let is_beside = (0..=length).contains(&along);
        self.note(Event::GrazedBystander, is_beside && is_near && aside > 0);
        self.note(Event::NearMiss, is_beside && !is_near && 3 * aside <= length);

        let reaches_back =
            self.reads(Variant::BeamBehindTower) || self.reads(Variant::BeamBothWays);
        let reaches_on = self.reads(Variant::BeamPastTarget)
            || self.reads(Variant::BeamBothWays)
            || (self.reads(Variant::BeamPastTargetWithinRange)
                && dot(u, u) <= self.squared_range());
        (along >= 0 || reaches_back)
            && (along <= length || reaches_on)
            && if self.reads(Variant::BeamOfZeroWidth) { aside == 0 } else { is_near }
    }

    fn squared_range(&self) -> i32 {
        self.input.range.pow(2) as i32
    }
}
