//! A plain simulator of the ant game that can misread one rule, and notes the rare things it sees.

use super::AntsInput;
use super::variant::Variant;
use crate::ants::{AntState, Map, birth_hp};
use crate::judge::answer;
use crate::layout::Point;
use crate::scenario::judge::bounds;

const SIDE: usize = bounds::N.most as usize + 1;

/// Something that only a solution with that rule right gets right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(super) enum Event {
    BlockedNest,
    BoxedIn,
    PickUpWhenStuck,
    PartialHealing,
    TiedTargets,
    CarrierOutOfRange,
    GrazedBystander,
    NearMiss,
    Overkill,
    ZeroHp,
    CarrierKilled,
    CarrierKilledOnNest,
    Theft,
    TheftUnderFire,
}

#[derive(Clone, Copy)]
pub(super) struct Ant {
    pub point: Point,
    pub previous: Point,
    pub has_moved: bool,
    pub age: u32,
    pub level: u16,
    pub hp: i64,
    pub carries: bool,
}

#[derive(Default)]
pub(super) struct Grid([[u32; SIDE]; SIDE]);

impl Grid {
    pub fn at(&mut self, point: Point) -> &mut u32 {
        &mut self.0[usize::from(point.row)][usize::from(point.column)]
    }
}

pub(super) struct Plain<'a> {
    pub input: &'a AntsInput,
    pub variant: Option<Variant>,
    /// Oldest first.
    pub ants: Vec<Ant>,
    pub pheromone: Grid,
    /// How many ants and towers stand on each point.
    pub crowd: Grid,
    pub second: u32,
    /// Those of the last second.
    pub events: Vec<Event>,
    born: u16,
    is_stolen: bool,
}

impl<'a> Plain<'a> {
    pub fn new(input: &'a AntsInput, variant: Option<Variant>) -> Self {
        let mut crowd = Grid::default();
        input.towers.iter().for_each(|&tower| *crowd.at(tower) += 1);
        Self {
            input,
            variant,
            ants: Vec::new(),
            pheromone: Grid::default(),
            crowd,
            second: 0,
            events: Vec::new(),
            born: 0,
            is_stolen: false,
        }
    }

    pub fn answer(mut self) -> Vec<u8> {
        while self.play_second() {}
        let state = |&Ant { age, level, hp, point, carries, .. }: &Ant| AntState {
            age,
            level,
            hp,
            point,
            carries,
        };
        let ants: Vec<_> = self.ants.iter().map(state).collect();
        answer::ants(self.is_stolen.then_some(self.second), &ants)
    }

    /// Says whether there was a second left to play.
    pub fn play_second(&mut self) -> bool {
        if self.is_stolen || self.second == self.input.horizon {
            return false;
        }
        self.second += 1;
        self.events.clear();

        self.give_birth();
        for ant in &self.ants {
            *self.pheromone.at(ant.point) += if ant.carries { 5 } else { 2 };
        }
        (0..self.ants.len()).for_each(|ant| self.walk(ant));
        self.pick_up();
        let arrival = self.hp_of_carrier_on_nest();
        let has_arrived = arrival.is_some();
        if !(has_arrived && self.reads(Variant::TheftBeforeFire)) {
            self.fire();
        }
        if !(has_arrived && self.reads(Variant::TheftBeforeDeaths)) {
            self.remove_dead();
        }
        self.is_stolen = self.hp_of_carrier_on_nest().is_some();
        self.note(Event::TheftUnderFire, self.is_stolen && self.hp_of_carrier_on_nest() != arrival);
        self.note(Event::Theft, self.is_stolen);
        self.note(Event::CarrierKilledOnNest, has_arrived && !self.is_stolen);
        if !self.is_stolen || self.reads(Variant::AgeingAfterTheft) {
            let amounts = self.pheromone.0.as_flattened_mut();
            amounts.iter_mut().for_each(|amount| *amount = amount.saturating_sub(1));
            self.ants.iter_mut().for_each(|ant| ant.age += 1);
        }
        true
    }

    pub fn reads(&self, variant: Variant) -> bool {
        self.variant == Some(variant)
    }

    pub fn note(&mut self, event: Event, has_happened: bool) {
        if has_happened {
            self.events.push(event);
        }
    }

    pub fn vacate(&mut self, point: Point) {
        let has_flags = self.reads(Variant::BirthOnOccupiedNestWithFlags);
        let crowd = self.crowd.at(point);
        *crowd = if has_flags { 0 } else { *crowd - 1 };
    }

    pub fn remove_dead(&mut self) {
        let least = i64::from(self.reads(Variant::DeadAtZero));
        self.note(Event::ZeroHp, self.ants.iter().any(|ant| ant.hp == 0));
        while let Some(dead) = self.ants.iter().position(|ant| ant.hp < least) {
            let ant = self.ants.remove(dead);
            self.vacate(ant.point);
            self.note(Event::CarrierKilled, ant.carries);
        }
    }

    fn hp_of_carrier_on_nest(&self) -> Option<i64> {
        self.ants.iter().find(|ant| ant.carries && ant.point == Map::NEST).map(|ant| ant.hp)
    }

    fn give_birth(&mut self) {
        let (has_room, is_blocked) = (self.ants.len() < 6, *self.crowd.at(Map::NEST) > 0);
        self.note(Event::BlockedNest, has_room && is_blocked);
        let is_heedless = self.reads(Variant::BirthOnOccupiedNest)
            || self.reads(Variant::BirthOnOccupiedNestWithFlags);
        if has_room && (!is_blocked || is_heedless) {
            self.born += 1;
            let (level, point) = (self.born.div_ceil(6), Map::NEST);
            let hp = birth_hp(level);
            let (previous, has_moved, carries) = (point, false, false);
            self.ants.push(Ant { point, previous, has_moved, age: 0, level, hp, carries });
            *self.crowd.at(point) += 1;
        }
    }

    fn pick_up(&mut self) {
        let must_move = self.reads(Variant::NoPickUpWhenStuck);
        if !self.ants.iter().any(|ant| ant.carries)
            && let Some(ant) = self.ants.iter_mut().find(|ant| ant.point == self.input.cake)
            && (ant.has_moved || !must_move)
        {
            let most = birth_hp(ant.level);
            (ant.carries, ant.hp) = (true, most.min(ant.hp + most / 2));
            let Ant { has_moved, hp, .. } = *ant;
            self.note(Event::PickUpWhenStuck, !has_moved);
            self.note(Event::PartialHealing, hp < most);
        }
    }
}
