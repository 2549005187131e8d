//! The seconds since a mark, and how often they must repeat.

use fearless_simd::{i64x4, prelude::*};

use super::END_OF_TIME;
use crate::ants::game::{
    Ant, CELLS, Cell, Choice, Game, Ground, STEPS, TICK, Watcher, Wide, Width,
};
use crate::ants::map::Map;
use crate::ants::rules::COLONY;

/// A slack or a margin of which nothing has been seen.
const UNSEEN: i64 = i64::MAX;
/// The repeats of a stretch that nothing ends.
pub(super) const ENDLESS: u64 = u64::MAX;

/// By the direction faced and another open one, the least by which the first was more attractive.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Margins(pub [[i64; 4]; 4]);

#[derive(Clone)]
pub(super) struct Stretch {
    /// Every cell of the map.
    pub cells: Vec<Cell>,
    /// The second at whose end the mark was set.
    pub start: u64,
    /// The ants at the mark.
    pub ants: [Ant<Wide>; COLONY],
    /// The pheromone at the mark.
    pub scent: Box<[u64; CELLS]>,
    /// The least pheromone, in ticks, that an ant found where it stood. It is negative if the
    /// pheromone had run out some time before.
    pub slack: Box<[i64; CELLS]>,
    /// By the cell on which the choice was made.
    pub margins: Box<[Margins; CELLS]>,
}

impl Stretch {
    pub fn new(map: Map) -> Self {
        Self {
            cells: map.points().map(Cell::of).collect(),
            start: 0,
            ants: [Ant::nobody(); COLONY],
            scent: Box::new([0; _]),
            slack: Box::new([UNSEEN; _]),
            margins: Box::new([Margins([[UNSEEN; 4]; 4]); _]),
        }
    }

    /// Begins again at the end of the game's present second.
    pub fn mark(&mut self, game: &Game<Wide>) {
        (self.start, self.ants) = (game.second, game.ants);
        for &cell in &self.cells {
            self.scent[cell.index()] = game.scent(cell);
            if self.slack[cell.index()] != UNSEEN {
                self.slack[cell.index()] = UNSEEN;
                self.margins[cell.index()] = Margins([[UNSEEN; 4]; 4]);
            }
        }
    }

    /// Takes in what was seen in the shorter stretch `part`, and in the `repeats` of it that the
    /// game is about to skip. What changes steadily is least in the first or in the last.
    pub fn absorb(&mut self, part: &Self, game: &Game<Wide>, repeats: u64) {
        let ticks = repeats as i64 * TICK;
        for cell in part.visited() {
            let slack = part.least_slack(game, cell) + ticks * part.drift(game, cell).min(0);
            self.slack[cell.index()] = self.slack[cell.index()].min(slack);
            for (faced, other, margin) in part.margins_on(cell) {
                let closing = part.closing(game, cell, faced, other).max(0);
                let least = &mut self.margins[cell.index()].0[faced][other];
                *least = (*least).min(margin - ticks * closing);
            }
        }
    }

    /// Whether every ant is back on its point, having come the same way.
    #[inline(always)]
    pub fn has_closed(&self, game: &Game<Wide>) -> bool {
        let is_back = |(now, then): (&Ant<Wide>, &Ant<Wide>)| {
            (now.cell == then.cell) & (now.previous == then.previous)
        };
        game.ants.iter().zip(&self.ants).all(is_back)
    }

    /// How many more times a stretch that has closed must repeat exactly.
    pub fn repeats(&self, game: &Game<Wide>) -> u64 {
        let mut repeats = ENDLESS;
        for cell in self.visited() {
            repeats = repeats.min(self.scent_lasts(game, cell));
            if repeats == 0 {
                return 0;
            }
        }
        for cell in self.visited() {
            repeats = repeats.min(self.choices_last(game, cell));
            if repeats == 0 {
                return 0;
            }
        }
        for (now, then) in game.ants.iter().zip(&self.ants) {
            if now.hp < then.hp {
                let lasts = now.hp / (then.hp - now.hp);
                repeats = repeats.min(lasts.min(END_OF_TIME.into()) as u64);
            }
        }
        // A proof is of a loop that nothing on the board outlives.
        if repeats == ENDLESS && self.cells.iter().any(|&cell| self.fades_too_late(game, cell)) {
            return END_OF_TIME;
        }
        repeats
    }

    /// Plays the stretch `repeats` more times at once. Where no ant goes, pheromone fades with
    /// the clock.
    pub fn repeat(&self, game: &mut Game<Wide>, repeats: u64) {
        let seconds = repeats * (game.second - self.start);
        for cell in self.visited() {
            let gain = self.drift(game, cell) * repeats as i64;
            let scent = game.scent(cell).wrapping_add_signed(gain);
            game.ground.set_pheromone(cell, scent, game.aged_until() + seconds);
        }
        for (now, then) in game.ants.iter_mut().zip(&self.ants) {
            now.hp -= (then.hp - now.hp) * i128::from(repeats);
        }
        game.second += seconds;
        game.carried += seconds * u64::from(game.carrier.is_some());
    }

    /// The cells on which an ant has left scent and made a choice.
    pub fn visited(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|&cell| self.is_visited(cell))
    }

    /// Each direction that was faced on `cell`, another that was open, and the margin.
    pub fn margins_on(&self, cell: Cell) -> impl Iterator<Item = (usize, usize, i64)> {
        let margins = self.margins[cell.index()].0.as_flattened().iter().enumerate();
        let all = margins.map(|(pair, &margin)| (pair / 4, pair % 4, margin));
        all.filter(|&(faced, other, margin)| margin != UNSEEN && faced != other)
    }

    pub fn is_visited(&self, cell: Cell) -> bool {
        self.slack[cell.index()] != UNSEEN
    }

    /// By how much the cell's pheromone has changed.
    fn drift(&self, game: &Game<Wide>, cell: Cell) -> i64 {
        game.scent(cell) as i64 - self.scent[cell.index()] as i64
    }

    /// The cell's slack, with the end of the stretch counted as a visit.
    fn least_slack(&self, game: &Game<Wide>, cell: Cell) -> i64 {
        self.slack[cell.index()].min(game.ground.expiry(cell) - Wide::ticks(game.aged_until()))
    }

    /// By how much the neighbour in direction `other` has gained on the one that was faced.
    fn closing(&self, game: &Game<Wide>, cell: Cell, faced: usize, other: usize) -> i64 {
        let (winner, loser) = (cell.plus(STEPS[faced]), cell.plus(STEPS[other]));
        // Where no ant goes, pheromone falls as fast as any can, down to where it beats nothing.
        if self.is_visited(loser) { self.drift(game, loser) - self.drift(game, winner) } else { 0 }
    }

    /// The repeats in which the cell's drift stays the same. Pheromone stops fading at 0.
    fn scent_lasts(&self, game: &Game<Wide>, cell: Cell) -> u64 {
        let drift = self.drift(game, cell);
        let slack = self.least_slack(game, cell) / TICK;
        if drift != 0 && slack < 0 {
            0
        } else if drift < 0 {
            (slack / -drift) as u64
        } else {
            ENDLESS
        }
    }

    /// The repeats in which every choice made on `cell` goes the same way.
    fn choices_last(&self, game: &Game<Wide>, cell: Cell) -> u64 {
        let mut repeats = ENDLESS;
        for (faced, other, margin) in self.margins_on(cell) {
            // An ant may face a cell, and turn away each time.
            let winner = cell.plus(STEPS[faced]);
            if !self.is_visited(winner) {
                repeats = repeats.min(self.scent_lasts(game, winner));
            }
            // The direction in a key settles a tie, so a margin is never a whole number of units.
            let closing = self.closing(game, cell, faced, other);
            if closing > 0 {
                repeats = repeats.min((margin / TICK / closing) as u64);
            }
        }
        repeats
    }

    fn fades_too_late(&self, game: &Game<Wide>, cell: Cell) -> bool {
        !self.is_visited(cell) && game.second + game.scent(cell) > END_OF_TIME
    }
}

impl Watcher<Wide> for Stretch {
    #[inline(always)]
    fn scent(&mut self, cell: Cell, expiry: i64, second: u64) {
        let slack = &mut self.slack[cell.index()];
        *slack = (*slack).min(expiry - Wide::ticks(second));
    }

    #[inline(always)]
    fn choice<S: Simd>(&mut self, simd: S, ground: &Ground<Wide>, choice: Choice, second: u64) {
        let keys = Wide::attraction(simd, ground.around(choice.cell), second);
        let faced = choice.faced();
        let leads = i64x4::splat(simd, keys[faced]) - keys;
        let leads = (leads | i64x4::load_array(simd, IF_CLOSED[choice.closed()])) & UNSEEN;
        let margins = &mut self.margins[choice.cell.index()].0[faced];
        *margins = i64x4::load_array(simd, *margins).min(leads).into();
    }
}

/// By the closed directions, the bits that hide them from a minimum.
static IF_CLOSED: [[i64; 4]; 16] = {
    let mut masks = [[0; 4]; 16];
    let mut entry = 0;
    while entry < 64 {
        if (entry / 4) >> (entry % 4) & 1 == 1 {
            masks[entry / 4][entry % 4] = UNSEEN;
        }
        entry += 1;
    }
    masks
};
