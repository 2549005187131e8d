//! One second of the scalar engine, in the steps of the rules.

use fearless_simd::Simd;

use super::cell::Cell;
use super::fire::Tally;
use super::moves::Walkers;
use super::watcher::Watcher;
use super::width::Width;
use super::{Ant, Event, Game};
use crate::ants::rules::{CARRIER_SCENT, COLONY, SCENT, TURN_PERIOD};

impl<W: Width> Game<W> {
    /// If the seconds are known to be `QUIET`, HP is brought up to date only at the end.
    #[inline(always)]
    pub(in crate::ants) fn play_seconds<const QUIET: bool, S: Simd>(
        &mut self,
        simd: S,
        last: u64,
        most_carried: u64,
        watcher: &mut impl Watcher<W>,
    ) {
        let cake = Cell::of(self.rules.map.cake());
        let (mut phase, mut carrier, mut tally) = (self.phase(), self.carrier_cell(), Tally::EMPTY);
        let mut walkers = Walkers::of(simd, &self.ants);
        while self.second < last && self.carried <= most_carried && !self.stolen {
            self.second += 1;
            phase = if phase + 1 == TURN_PERIOD { 0 } else { phase + 1 };

            // 1. Birth
            if !QUIET && self.born - self.kills < COLONY as u32 && !walkers.has_ant_on(Cell::NEST) {
                self.give_birth(phase);
                walkers = Walkers::of(simd, &self.ants);
                watcher.event(self.second, Event::Birth);
            }

            // 2. Scent
            let second = self.second;
            for cell in walkers.cells {
                watcher.scent(cell, self.ground.expiry(cell), second);
                let amount = if cell == carrier { CARRIER_SCENT } else { SCENT };
                self.ground.add_scent(cell, amount, second);
            }

            // 3. Move
            walkers.walk(simd, self, phase, watcher);

            // 4. Pick-up
            if self.carrier.is_none() && walkers.has_ant_on(cake) {
                if QUIET {
                    self.take_hits(tally.take());
                }
                self.pick_up(cake);
                watcher.event(second, Event::PickUp);
            }
            watcher.before_fire(self);

            // 5. Fire, and 6. Deaths
            carrier = self.carrier_cell();
            if QUIET {
                self.towers.tally(simd, walkers.cells, carrier, &mut tally);
            } else if self.take_hits(self.towers.fire(simd, walkers.cells, carrier)) {
                self.remove_dead(watcher);
                (walkers, carrier) = (Walkers::of(simd, &self.ants), self.carrier_cell());
            }

            // 7. Theft. Ages and pheromone are counted from the clock, so step 8 is free.
            self.carried += u64::from(self.carrier.is_some());
            self.stolen = carrier == Cell::NEST;
            if phase == 0 && watcher.pauses_at_beat(self) {
                break;
            }
        }
        if QUIET {
            self.take_hits(tally.take());
        }
    }

    /// For this many seconds no ant can die, and so none can be born.
    pub(in crate::ants) fn quiet_seconds(&self) -> u64 {
        let least_hp =
            self.ants.iter().fold(i64::from(u32::MAX).into(), |least, ant| ant.hp.min(least));
        let most_damage = self.towers.points().len() as u32 * self.rules.damage;
        u64::from(least_hp.try_into().unwrap_or(0) / most_damage.max(1)).min(Tally::MOST_SECONDS)
    }

    /// Says whether any ant died.
    #[inline(always)]
    fn take_hits(&mut self, hits: [u32; COLONY]) -> bool {
        let mut any_died = false;
        for (ant, hits) in self.ants.iter_mut().zip(hits) {
            ant.hp -= W::Hp::from((hits * self.rules.damage).into());
            any_died |= ant.hp < 0.into();
        }
        any_died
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
