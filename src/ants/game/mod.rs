//! The scalar engine: one ant game at a time, with exact HP, on any map.

mod cell;
mod fire;
mod ground;
mod handover;
mod moves;
mod second;

use fearless_simd::{Level, dispatch};

use self::cell::Cell;
use self::fire::Towers;
use self::ground::Ground;
use super::beams::squared_distance;
use super::rules::{AntsOutcome, COLONY, Rules};
use crate::layout::Point;

/// A living ant, as the judge reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AntState {
    pub age: u32,
    pub level: u16,
    pub hp: i64,
    pub point: Point,
    pub carries: bool,
}

#[derive(Clone, Copy)]
struct Ant {
    hp: i64,
    born_in: u32,
    level: u16,
    cell: Cell,
    /// Where it stood before its last move step.
    previous: Cell,
    /// It turns in the seconds that leave this remainder.
    turn_phase: u8,
}

/// An empty slot acts like an ant that is walled in and out of range, so loops need no test for it.
const NOBODY: Ant = Ant {
    hp: 0,
    born_in: 0,
    level: 0,
    cell: Cell::NOWHERE,
    previous: Cell::NOWHERE,
    turn_phase: 0,
};

/// A game in progress. `start` reuses its memory, so playing allocates nothing.
pub(crate) struct Game {
    rules: Rules,
    level: Level,
    ground: Ground,
    towers: Towers,
    /// Oldest first, with gaps where ants died.
    ants: [Ant; COLONY],
    /// The carrier's slot.
    carrier: Option<usize>,
    second: u32,
    born: u32,
    kills: u32,
    carried: u32,
    stolen: bool,
}

impl Game {
    /// A game with no towers, before its first second.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            level: Level::new(),
            towers: Towers::new(rules),
            ground: Ground::new(rules.map),
            ants: [NOBODY; COLONY],
            carrier: None,
            second: 0,
            born: 0,
            kills: 0,
            carried: 0,
            stolen: false,
        }
    }

    /// Begins again with at most `MAX_TOWERS` towers, on the map and off the nest and the cake.
    pub fn start(&mut self, towers: &[Point]) {
        self.ground.reset(towers);
        self.towers.place(towers, self.rules.range);
        self.ants = [NOBODY; COLONY];
        self.carrier = None;
        (self.second, self.born, self.kills, self.carried) = (0, 0, 0, 0);
        self.stolen = false;
    }

    /// Like `start`, with another damage and a range no longer than the first.
    pub(super) fn start_variant(&mut self, rules: Rules, towers: &[Point]) {
        self.rules = rules;
        self.start(towers);
    }

    /// Plays to the end of `second`, or of the game if that comes first.
    pub fn play_until(&mut self, second: u32) {
        self.play_within(second, u32::MAX, |_| {});
    }

    /// Plays for well under a millisecond. Gives the outcome if the game ends or is abandoned.
    pub(super) fn play_a_while(&mut self, most_carried: u32) -> Option<AntsOutcome> {
        self.play_within(self.second + 2048, most_carried, |_| {});
        (self.is_over() || self.carried > most_carried).then(|| self.outcome())
    }

    /// Like `play_until`, and shows `before_fire` each second between its steps 4 and 5.
    pub fn watch_until(&mut self, second: u32, before_fire: impl FnMut(&Self)) {
        self.play_within(second, u32::MAX, before_fire);
    }

    fn play_within(&mut self, second: u32, most_carried: u32, mut before_fire: impl FnMut(&Self)) {
        let last = second.min(self.rules.horizon);
        dispatch!(self.level, simd => self.play_seconds(simd, last, most_carried, &mut before_fire));
    }

    /// The last second that has begun.
    pub fn second(&self) -> u32 {
        self.second
    }

    pub fn is_over(&self) -> bool {
        self.stolen || self.second == self.rules.horizon
    }

    /// The figures so far.
    pub fn outcome(&self) -> AntsOutcome {
        AntsOutcome {
            survival: self.second,
            held: !self.stolen,
            carried: self.carried,
            kills: self.kills,
            damage: self.rules.damage,
            range: self.rules.range,
        }
    }

    /// The living ants, oldest first, with their ages at the end of this second.
    pub fn ants(&self) -> impl Iterator<Item = AntState> {
        let slots = self.ants.iter().enumerate();
        let living = slots.filter(|(_, ant)| ant.cell != Cell::NOWHERE);
        living.map(|(slot, ant)| AntState {
            age: self.aged_until() - ant.born_in,
            level: ant.level,
            hp: ant.hp,
            point: ant.cell.point(),
            carries: self.carrier == Some(slot),
        })
    }

    /// Each tower that fires in this second, and its target's point. For use in `before_fire`.
    pub fn shots(&self) -> impl Iterator<Item = (Point, Point)> {
        self.towers.points().iter().filter_map(|&tower| {
            let distance = |ant: &AntState| squared_distance(tower, ant.point);
            let in_range = self.ants().filter(|ant| distance(ant) <= self.rules.range.pow(2));
            let target = in_range.min_by_key(|ant| (!ant.carries, distance(ant)))?;
            Some((tower, target.point))
        })
    }

    /// The pheromone on `point` at the end of this second.
    pub fn pheromone(&self, point: Point) -> u32 {
        self.ground.pheromone(point, self.aged_until())
    }

    /// The second of a theft has no step 8.
    fn aged_until(&self) -> u32 {
        self.second + u32::from(!self.stolen)
    }
}
