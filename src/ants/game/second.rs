//! One second of the scalar engine, in the steps of the rules.

use fearless_simd::Simd;

use super::cell::Cell;
use super::moves::Choice;
use super::watcher::Watcher;
use super::width::Width;
use super::{Ant, Event, Game};
use crate::ants::rules::{CARRIER_SCENT, COLONY, SCENT, TURN_PERIOD};

impl<W: Width> Game<W> {
    #[inline(always)]
    pub(in crate::ants) fn play_seconds<S: Simd>(
        &mut self,
        simd: S,
        last: u64,
        most_carried: u64,
        watcher: &mut impl Watcher<W>,
    ) {
        let cake = Cell::of(self.rules.map.cake());
        while self.second < last && self.carried <= most_carried && !self.stolen {
            self.second += 1;
            let phase = self.phase();

            // 1. Birth
            if self.born - self.kills < COLONY as u32 && !self.has_ant_on(Cell::NEST) {
                self.give_birth(phase);
                watcher.event(self.second, Event::Birth);
            }

            // 2. Scent
            let second = self.second;
            for &Ant { cell, .. } in &self.ants {
                let expiry = self.ground.expiry(cell);
                self.ground.add_scent(cell, SCENT, second);
                watcher.scent(cell, expiry, second);
            }
            let extra_scent = CARRIER_SCENT - SCENT;
            self.ground.add_scent(self.carrier_cell(), extra_scent, second);

            // 3. Move
            // A call for each slot keeps the cells in registers, which a loop does not.
            self.walk::<0, S>(simd, phase, watcher);
            self.walk::<1, S>(simd, phase, watcher);
            self.walk::<2, S>(simd, phase, watcher);
            self.walk::<3, S>(simd, phase, watcher);
            self.walk::<4, S>(simd, phase, watcher);
            self.walk::<5, S>(simd, phase, watcher);

            // 4. Pick-up
            if self.carrier.is_none() && self.has_ant_on(cake) {
                self.pick_up(cake);
                watcher.event(self.second, Event::PickUp);
            }
            watcher.before_fire(self);

            // 5. Fire
            let cells = self.ants.map(|ant| ant.cell);
            let hits = self.towers.fire(simd, cells, self.carrier_cell());
            let mut any_died = false;
            for (ant, hits) in self.ants.iter_mut().zip(hits) {
                ant.hp -= W::Hp::from(hits * self.rules.damage);
                any_died |= ant.hp < 0.into();
            }

            // 6. Deaths
            if any_died {
                self.remove_dead(watcher);
            }

            // 7. Theft. Ages and pheromone are counted from the clock, so step 8 is free.
            self.carried += u64::from(self.carrier.is_some());
            self.stolen = self.carrier_cell() == Cell::NEST;
        }
    }

    #[inline(always)]
    pub(super) fn phase(&self) -> u8 {
        (self.second % u64::from(TURN_PERIOD)) as u8
    }

    #[inline(always)]
    fn carrier_cell(&self) -> Cell {
        self.carrier.map_or(Cell::NOWHERE, |slot| self.ants[slot].cell)
    }

    /// Closes the last gap, so that the newborn comes after every other ant.
    #[inline(always)]
    fn give_birth(&mut self, phase: u8) {
        let gaps = self.slots_where(|ant| ant.cell == Cell::NOWHERE);
        let gap = gaps.ilog2() as usize;
        for slot in 0..COLONY - 1 {
            self.ants[slot] = self.ants[slot + usize::from(slot >= gap)];
        }
        self.carrier = self.carrier.map(|slot| slot - usize::from(slot > gap));
        let level = (self.born / COLONY as u32 + 1) as u16;
        self.born += 1;
        self.ants[COLONY - 1] = Ant {
            hp: W::birth_hp(level),
            born_in: self.second,
            level,
            cell: Cell::NEST,
            previous: Cell::NEST,
            turn_phase: (phase + TURN_PERIOD - 1) % TURN_PERIOD,
        };
    }

    #[inline(always)]
    fn walk<const SLOT: usize, S: Simd>(
        &mut self,
        simd: S,
        phase: u8,
        watcher: &mut impl Watcher<W>,
    ) {
        let Ant { cell, previous, turn_phase, .. } = self.ants[SLOT];
        let mut others = [previous; COLONY];
        for (later, other) in others.iter_mut().enumerate().skip(1) {
            *other = self.ants[(SLOT + later) % COLONY].cell;
        }
        let choice = Choice::new(simd, &self.ground, cell, others, self.second);
        watcher.choice(simd, &choice);
        let next = choice.destination(turn_phase == phase);
        (self.ants[SLOT].cell, self.ants[SLOT].previous) = (next, cell);
    }

    #[inline(always)]
    fn has_ant_on(&self, cell: Cell) -> bool {
        self.ants.iter().fold(false, |found, ant| found | (ant.cell == cell))
    }

    #[inline(always)]
    fn pick_up(&mut self, cake: Cell) {
        let slot = self.slots_where(|ant| ant.cell == cake).trailing_zeros() as usize;
        let ant = &mut self.ants[slot];
        let most = W::birth_hp(ant.level);
        ant.hp = most.min(ant.hp + most / 2.into());
        self.carrier = Some(slot);
        if self.carried == 0 {
            self.early_pick_up = self.second;
        }
    }

    #[inline(always)]
    fn remove_dead(&mut self, watcher: &mut impl Watcher<W>) {
        let mut dead = self.slots_where(|ant| ant.hp < 0.into());
        self.carrier = self.carrier.filter(|slot| dead >> slot & 1 == 0);
        while dead != 0 {
            self.ants[dead.trailing_zeros() as usize] = Ant::nobody();
            self.kills += 1;
            watcher.event(self.second, Event::Death);
            dead &= dead - 1;
        }
    }

    /// One bit per slot, which a branch predictor need not guess.
    #[inline(always)]
    fn slots_where(&self, test: impl Fn(&Ant<W>) -> bool) -> u32 {
        (0..COLONY).fold(0, |bits, slot| bits | u32::from(test(&self.ants[slot])) << slot)
    }
}
