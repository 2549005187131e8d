//! Step 3 of the scalar engine. All six ants smell at once, in one vector, and then move in turn.

use fearless_simd::prelude::*;

use super::cell::Cell;
use super::ground::Ground;
use super::plans::{Choice, Move, TURNS, pair};
use super::watcher::Watcher;
use super::width::{PER_ANT, Width};
use super::{Ant, Game};
use crate::ants::rules::COLONY;

/// A copy of what each second reads of the ants. As a local it can stay in registers.
pub(super) struct Walkers<S: Simd, W: Width> {
    pub cells: [Cell; COLONY],
    turn_phases: W::PerAnt<S>,
}

impl<S: Simd, W: Width> Walkers<S, W> {
    #[inline(always)]
    pub fn of(simd: S, ants: &[Ant<W>; COLONY]) -> Self {
        let (mut cells, mut turn_phases) = ([Cell::NOWHERE; COLONY], [0.into(); PER_ANT]);
        for (slot, ant) in ants.iter().enumerate() {
            (cells[slot], turn_phases[slot]) = (ant.cell.masked(), ant.turn_phase.into());
        }
        Self { cells, turn_phases: W::PerAnt::from_slice(simd, &turn_phases) }
    }

    #[inline(always)]
    pub fn has_ant_on(&self, cell: Cell) -> bool {
        self.cells.iter().fold(false, |found, &other| found | (other == cell))
    }

    #[inline(always)]
    pub fn walk(&mut self, simd: S, game: &mut Game<W>, phase: u8, watcher: &mut impl Watcher<W>) {
        let Game { ants, ground, second, .. } = game;
        let (cells, preferences) = (self.cells, self.preferences(simd, ground, *second, phase));
        let mut moves = [Move::STAY; COLONY];
        each_slot(
            #[inline(always)]
            |slot| {
                let (ant, cell) = (&mut ants[slot], cells[slot]);
                let preference: i64 = preferences[slot].into();
                let mut choice = Choice::new(cell, ground.barred(cell), preference as usize);
                choice.close(ant.previous, Move::STAY);
                // The ant before it comes last, since its move is the last to be known.
                for later in 1..COLONY {
                    choice.close(cells[(slot + later) % COLONY], moves[(slot + later) % COLONY]);
                }
                watcher.choice(simd, ground, choice, *second);
                moves[slot] = choice.decide();
                self.cells[slot] = cell.plus(moves[slot].step());
                (ant.cell, ant.previous) = (self.cells[slot], cell);
            },
        );
    }

    #[inline(always)]
    fn preferences(&self, simd: S, ground: &Ground<W>, second: u64, phase: u8) -> W::PerAnt<S> {
        // The spare lanes repeat the last two ants, which costs less than zeroes do.
        let mut around = [[W::ticks(0); PER_ANT]; 4];
        for lane in 0..PER_ANT {
            let cell = self.cells[if lane < COLONY { lane } else { lane - 2 }];
            for (around, expiry) in around.iter_mut().zip(ground.around(cell)) {
                around[lane] = expiry;
            }
        }
        let (splat, load) = (W::PerAnt::<S>::splat, W::PerAnt::<S>::from_slice);
        let none = splat(simd, 0.into());
        let turns = self.turn_phases.simd_eq(splat(simd, phase.into()));
        let mut preferences = turns.select(splat(simd, TURNS.into()), none);
        for higher in 1..4 {
            // Pheromone that has run out is all alike, so a lower direction must beat the clock too.
            let bar = load(simd, &around[higher]).max(splat(simd, W::ticks(second)));
            for (lower, expiries) in around[..higher].iter().enumerate() {
                let has_more = load(simd, expiries).simd_gt(bar);
                preferences |= has_more.select(splat(simd, pair(lower, higher).into()), none);
            }
        }
        preferences
    }
}

/// A loop that is sure to be unrolled.
#[inline(always)]
fn each_slot(mut visit: impl FnMut(usize)) {
    visit(0);
    visit(1);
    visit(2);
    visit(3);
    visit(4);
    visit(5);
}
