//! The scalar engine: one ant game at a time, with exact HP, on any map.

mod cell;
mod fire;
mod ground;
mod handover;
mod moves;
mod plans;
mod second;
mod watcher;
mod width;

use fearless_simd::{Level, dispatch};

pub(super) use self::cell::{CELLS, Cell, STEPS};
use self::fire::Towers;
pub(super) use self::ground::Ground;
pub(super) use self::plans::Choice;
pub(super) use self::watcher::Watcher;
use self::width::Narrow;
pub(super) use self::width::{TICK, Wide, Width};
use super::arena::CarryLimit;
use super::beams::squared_distance;
use super::life::Defence;
use super::rules::{AntsOutcome, COLONY, Rules};
use crate::layout::Point;

/// A living ant, as the judge reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AntState<Age = u32, Hp = i64> {
    pub age: Age,
    pub level: u16,
    pub hp: Hp,
    pub point: Point,
    pub carries: bool,
}

/// What happens to one ant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Birth,
    PickUp,
    Death,
}

#[derive(Clone, Copy)]
pub(super) struct Ant<W: Width> {
    pub hp: W::Hp,
    pub born_in: u64,
    pub level: u16,
    pub cell: Cell,
    /// Where it stood before its last move step.
    pub previous: Cell,
    /// It turns in the seconds that leave this remainder.
    pub turn_phase: u8,
}

impl<W: Width> Ant<W> {
    /// An empty slot acts like an ant that is walled in and out of range, so loops need no test
    /// for it.
    #[inline(always)]
    pub fn nobody() -> Self {
        let (cell, previous) = (Cell::NOWHERE, Cell::NOWHERE);
        Self { hp: 0.into(), born_in: 0, level: 0, cell, previous, turn_phase: 0 }
    }
}

/// A game in progress. `start` reuses its memory, so playing allocates nothing.
#[derive(Clone)]
pub(crate) struct Game<W: Width = Narrow> {
    pub(super) rules: Rules,
    pub(super) level: Level,
    pub(super) ground: Ground<W>,
    towers: Towers,
    /// Oldest first, with gaps where ants died.
    pub(super) ants: [Ant<W>; COLONY],
    /// The carrier's slot.
    pub(super) carrier: Option<usize>,
    pub(super) second: u64,
    pub(super) born: u32,
    pub(super) kills: u32,
    pub(super) carried: u64,
    /// The last pick-up before which nothing had been carried.
    pub(super) early_pick_up: u64,
    pub(super) stolen: bool,
}

impl<W: Width> Game<W> {
    /// Like `new`, in integers of any width.
    pub(super) fn of_width(rules: Rules) -> Self {
        Self {
            rules,
            level: Level::new(),
            towers: Towers::new(rules),
            ground: Ground::new(rules.map),
            ants: [Ant::nobody(); COLONY],
            carrier: None,
            second: 0,
            born: 0,
            kills: 0,
            carried: 0,
            early_pick_up: 0,
            stolen: false,
        }
    }

    /// Begins again with at most `MAX_TOWERS` towers, on the map and off the nest and the cake.
    pub fn start(&mut self, towers: &[Point]) {
        self.ground.reset(towers);
        self.towers.place(towers, self.rules.range);
        self.ants = [Ant::nobody(); COLONY];
        self.carrier = None;
        (self.second, self.born, self.kills, self.carried) = (0, 0, 0, 0);
        self.stolen = false;
    }

    /// Like `start`, with another damage and a range no longer than the first.
    pub(super) fn start_variant(&mut self, rules: Rules, towers: &[Point]) {
        self.rules = rules;
        self.start(towers);
    }

    /// Each tower that fires in this second, and its target's point. For use in `before_fire`.
    pub fn shots(&self) -> impl Iterator<Item = (Point, Point)> {
        self.towers.points().iter().filter_map(|&tower| {
            let distance = |ant: &AntState<_, _>| squared_distance(tower, ant.point);
            let in_range = self.living().filter(|ant| distance(ant) <= self.rules.range.pow(2));
            let target = in_range.min_by_key(|ant| (!ant.carries, distance(ant)))?;
            Some((tower, target.point))
        })
    }

    /// The living ants, oldest first, with their ages at the end of this second.
    pub fn living(&self) -> impl Iterator<Item = AntState<u64, W::Hp>> {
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

    /// 0 if there has been none.
    pub(super) fn first_carry(&self) -> u64 {
        if self.carried > 0 { self.early_pick_up } else { 0 }
    }

    /// The pheromone on `cell` at the end of this second.
    pub(super) fn scent(&self, cell: Cell) -> u64 {
        self.ground.pheromone(cell, self.aged_until())
    }

    /// The second of a theft has no step 8.
    pub(super) fn aged_until(&self) -> u64 {
        self.second + u64::from(!self.stolen)
    }
}

/// Within a horizon, seconds and pheromone fit 32 bits.
impl Game {
    /// A game with no towers, before its first second.
    pub fn new(rules: Rules) -> Self {
        Self::of_width(rules)
    }

    /// Plays to the end of `second`, or of the game if that comes first.
    pub fn play_until(&mut self, second: u32) {
        self.play_within(second, u32::MAX, |_| {});
    }

    /// Plays for well under a millisecond. Gives the outcome if the game ends or is abandoned.
    pub(super) fn play_a_while(&mut self, limit: CarryLimit) -> Option<AntsOutcome> {
        // Before the first carry this may be 0, which pauses the game there.
        let allowed = |game: &Self| limit.allowed(game.first_carry() as u32);
        self.play_within(self.second() + 2048, allowed(self), |_| {});
        (self.is_over() || self.carried > allowed(self).into()).then(|| self.outcome())
    }

    /// Like `play_until`, and shows `before_fire` each second between its steps 4 and 5.
    pub fn watch_until(&mut self, second: u32, before_fire: impl FnMut(&Self)) {
        self.play_within(second, u32::MAX, before_fire);
    }

    fn play_within(&mut self, second: u32, most_carried: u32, mut before_fire: impl FnMut(&Self)) {
        let (last, most_carried) = (second.min(self.rules.horizon).into(), most_carried.into());
        dispatch!(self.level, simd => self.play_seconds::<false, _>(simd, last, most_carried, &mut before_fire));
    }

    /// The last second that has begun.
    pub fn second(&self) -> u32 {
        self.second as u32
    }

    pub fn is_over(&self) -> bool {
        self.stolen || self.second() == self.rules.horizon
    }

    /// The figures so far.
    pub fn outcome(&self) -> AntsOutcome {
        AntsOutcome {
            survival: self.second(),
            held: !self.stolen,
            carried: self.carried as u32,
            kills: self.kills,
            defence: Some(Defence::so_far(self.first_carry(), self.second)),
            ..AntsOutcome::unplayed(self.rules)
        }
    }

    /// The living ants, oldest first, with their ages at the end of this second.
    pub fn ants(&self) -> impl Iterator<Item = AntState> {
        self.living().map(|AntState { age, level, hp, point, carries }| AntState {
            age: age as u32,
            level,
            hp,
            point,
            carries,
        })
    }

    /// The pheromone on `point` at the end of this second.
    pub fn pheromone(&self, point: Point) -> u32 {
        self.scent(Cell::of(point)) as u32
    }
}
