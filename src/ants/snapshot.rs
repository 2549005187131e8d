//! A game between two seconds, in the form that passes between engines and into checkpoints.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::health::birth_hp;
use super::map::Map;
use super::rules::{CARRIER_SCENT, COLONY, MAX_SIDE, Rules, TURN_PERIOD};
use crate::layout::Point;

const LARGEST_MAP: Map = Map::new(MAX_SIDE, MAX_SIDE);
/// No ant of this level can be killed within the limits, so no later level begins.
const LAST_LEVEL: u32 = 344;

/// By point, as the last second's ants smelled it: before it fades in step 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pheromone([[u32; 16]; 16]);

impl Pheromone {
    /// The points that have any, with their amounts.
    fn scented(&self) -> impl Iterator<Item = (Point, u32)> {
        LARGEST_MAP.points().map(|point| (point, self[point])).filter(|&(_, amount)| amount > 0)
    }
}

impl Index<Point> for Pheromone {
    type Output = u32;

    fn index(&self, point: Point) -> &u32 {
        &self.0[usize::from(point.row)][usize::from(point.column)]
    }
}

impl IndexMut<Point> for Pheromone {
    fn index_mut(&mut self, point: Point) -> &mut u32 {
        &mut self.0[usize::from(point.row)][usize::from(point.column)]
    }
}

/// An unfinished game, without its rules and towers.
///
/// It holds only what decides the outcome, so an ant's age is missing and its HP may be off by less
/// than one hit. Two engines may therefore give different snapshots of the same second.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub(crate) struct Snapshot {
    /// The seconds played.
    pub second: u32,
    pub(super) born: u32,
    pub carried: u32,
    /// 0 if there has been none.
    pub(super) first_carry: u32,
    /// Oldest first, with gaps where ants died.
    pub(super) ants: [Option<AntSnapshot>; COLONY],
    pub(super) pheromone: Pheromone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct AntSnapshot {
    pub point: Point,
    /// Where it stood before its last move step.
    pub previous: Point,
    /// It next turns this many seconds from now, modulo the period.
    pub turns_in: u8,
    pub level: u16,
    pub hp: i64,
    pub carries: bool,
}

impl Snapshot {
    /// Whether an engine can play on from it. One that was read from a file may hold anything.
    pub(super) fn fits(&self, rules: Rules, towers: &[Point]) -> bool {
        let is_free = |point| {
            rules.map.contains(point)
                && !rules.map.rocks.contains(point)
                && !towers.contains(&point)
        };
        let ants = || self.ants.iter().flatten();
        let level = self.born.div_ceil(COLONY as u32);
        let is_sound = |ant: &AntSnapshot| {
            let (here, before) = (ant.point, ant.previous);
            is_free(here)
                && is_free(before)
                && here.row.abs_diff(before.row) + here.column.abs_diff(before.column) <= 1
                && ants().filter(|other| other.point == here).count() == 1
                && ant.turns_in < TURN_PERIOD
                && (1..=level).contains(&ant.level.into())
                && (0..=birth_hp(ant.level)).contains(&ant.hp)
                && !(ant.carries && here == Map::NEST)
        };
        self.second <= rules.horizon
            && self.carried.max(self.first_carry) <= self.second
            && level <= LAST_LEVEL
            && ants().count() as u32 <= self.born
            && ants().all(is_sound)
            && ants().filter(|ant| ant.carries).count() <= 1
            && (self.pheromone.scented())
                .all(|(point, amount)| is_free(point) && amount <= CARRIER_SCENT * self.second)
    }
}

/// A snapshot in a checkpoint. This is a file format: what a release wrote must stay readable.
#[derive(Serialize, Deserialize)]
struct Stored {
    second: u32,
    born: u32,
    carried: u32,
    /// Format version 2 lacks it, and has no goal that needs it.
    #[serde(default)]
    first_carry: u32,
    /// The living ants, oldest first: the fields of `AntSnapshot`, in their order.
    ants: Vec<(Point, Point, u8, u16, i64, bool)>,
    /// Row, column and amount, for each point that has any.
    pheromone: Vec<(u16, u16, u32)>,
}

impl From<Snapshot> for Stored {
    fn from(Snapshot { second, born, carried, first_carry, ants, pheromone }: Snapshot) -> Self {
        let ants = (ants.into_iter().flatten())
            .map(|ant| (ant.point, ant.previous, ant.turns_in, ant.level, ant.hp, ant.carries));
        let pheromone = pheromone.scented().map(|(at, amount)| (at.row, at.column, amount));
        Self {
            second,
            born,
            carried,
            first_carry,
            ants: ants.collect(),
            pheromone: pheromone.collect(),
        }
    }
}

impl TryFrom<Stored> for Snapshot {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let mut ants = [None; COLONY];
        for (slot, ant) in stored.ants.into_iter().enumerate() {
            let (point, previous, turns_in, level, hp, carries) = ant;
            *ants.get_mut(slot).ok_or("a saved game has more than six ants")? =
                Some(AntSnapshot { point, previous, turns_in, level, hp, carries });
        }
        let mut pheromone = Pheromone::default();
        for (row, column, amount) in stored.pheromone {
            let point = Point::new(row, column);
            if !LARGEST_MAP.contains(point) {
                return Err("a saved game has pheromone off the map");
            }
            pheromone[point] = amount;
        }
        let Stored { second, born, carried, first_carry, .. } = stored;
        Ok(Self { second, born, carried, first_carry, ants, pheromone })
    }
}
