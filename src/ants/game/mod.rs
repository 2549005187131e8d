//! The scalar engine: one ant game at a time, with exact HP, on any map.

mod fire;
mod ground;
mod handover;

use fearless_simd::{Level, Simd, dispatch};

use self::fire::Towers;
use self::ground::{Cell, Ground, NO_DIRECTION};
use super::beams::squared_distance;
use super::health::birth_hp;
use super::map::Map;
use super::rules::{AntsOutcome, CARRIER_SCENT, COLONY, Rules, SCENT, TURN_PERIOD};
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
    /// The direction of the point that it came from.
    back: u8,
    /// It turns in the seconds that leave this remainder.
    turn_phase: u8,
}

/// An empty slot acts like an ant that is walled in and out of range, so loops need no test for it.
const NOBODY: Ant =
    Ant { hp: 0, born_in: 0, level: 0, cell: Cell::NOWHERE, back: NO_DIRECTION, turn_phase: 0 };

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
        self.towers.place(towers, self.rules.range, &self.ground);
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

    /// Plays a whole game.
    pub fn play(&mut self, towers: &[Point]) -> AntsOutcome {
        self.start(towers);
        self.play_until(self.rules.horizon);
        self.outcome()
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
            point: self.ground.point(ant.cell),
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

    #[inline(always)]
    fn play_seconds<S: Simd>(
        &mut self,
        simd: S,
        last: u32,
        most_carried: u32,
        before_fire: &mut impl FnMut(&Self),
    ) {
        let nest = self.ground.cell(Map::NEST);
        let cake = self.ground.cell(self.rules.map.cake());
        while self.second < last && self.carried <= most_carried && !self.stolen {
            self.second += 1;
            let phase = self.phase();

            // 1. Birth
            if (self.born - self.kills < COLONY as u32) & self.ground.is_free(nest) {
                self.give_birth(nest, phase);
            }

            // 2. Scent
            for ant in &self.ants {
                self.ground.add_scent(ant.cell, SCENT, self.second);
            }
            let extra_scent = CARRIER_SCENT - SCENT;
            self.ground.add_scent(self.carrier_cell(), extra_scent, self.second);

            // 3. Move
            for ant in &mut self.ants {
                let turns = ant.turn_phase == phase;
                (ant.cell, ant.back) = self.ground.walk(ant.cell, ant.back, turns, self.second);
            }

            // 4. Pick-up
            if self.carrier.is_none() & !self.ground.is_free(cake) {
                self.pick_up(cake);
            }
            before_fire(self);

            // 5. Fire
            let cells = self.ants.map(|ant| ant.cell);
            let hits = self.towers.fire(simd, cells, self.carrier_cell());
            let mut any_died = false;
            for (ant, hits) in self.ants.iter_mut().zip(hits) {
                ant.hp -= i64::from(hits * self.rules.damage);
                any_died |= ant.hp < 0;
            }

            // 6. Deaths
            if any_died {
                self.remove_dead();
            }

            // 7. Theft. Ages and pheromone are counted from the clock, so step 8 is free.
            self.carried += u32::from(self.carrier.is_some());
            self.stolen = self.carrier_cell() == nest;
        }
    }

    #[inline(always)]
    fn phase(&self) -> u8 {
        (self.second % u32::from(TURN_PERIOD)) as u8
    }

    #[inline(always)]
    fn carrier_cell(&self) -> Cell {
        self.carrier.map_or(Cell::NOWHERE, |slot| self.ants[slot].cell)
    }

    /// Closes the last gap, so that the newborn comes after every other ant.
    #[inline(always)]
    fn give_birth(&mut self, nest: Cell, phase: u8) {
        let gaps = self.slots_where(|ant| ant.cell == Cell::NOWHERE);
        let gap = gaps.ilog2() as usize;
        for slot in 0..COLONY - 1 {
            self.ants[slot] = self.ants[slot + usize::from(slot >= gap)];
        }
        self.carrier = self.carrier.map(|slot| slot - usize::from(slot > gap));
        let level = (self.born / COLONY as u32 + 1) as u16;
        self.born += 1;
        self.ants[COLONY - 1] = Ant {
            hp: birth_hp(level),
            born_in: self.second,
            level,
            cell: nest,
            back: NO_DIRECTION,
            turn_phase: (phase + TURN_PERIOD - 1) % TURN_PERIOD,
        };
        self.ground.occupy(nest);
    }

    #[inline(always)]
    fn pick_up(&mut self, cake: Cell) {
        let slot = self.slots_where(|ant| ant.cell == cake).trailing_zeros() as usize;
        let ant = &mut self.ants[slot];
        let most = birth_hp(ant.level);
        ant.hp = most.min(ant.hp + most / 2);
        self.carrier = Some(slot);
    }

    #[inline(always)]
    fn remove_dead(&mut self) {
        let mut dead = self.slots_where(|ant| ant.hp < 0);
        self.carrier = self.carrier.filter(|slot| dead >> slot & 1 == 0);
        while dead != 0 {
            let ant = &mut self.ants[dead.trailing_zeros() as usize];
            self.ground.vacate(ant.cell);
            *ant = NOBODY;
            self.kills += 1;
            dead &= dead - 1;
        }
    }

    /// One bit per slot, which a branch predictor need not guess.
    #[inline(always)]
    fn slots_where(&self, test: impl Fn(&Ant) -> bool) -> u32 {
        (0..COLONY).fold(0, |bits, slot| bits | u32::from(test(&self.ants[slot])) << slot)
    }
}
