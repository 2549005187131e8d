//! A leaping game set aside, in the form that checkpoints store.

use serde::{Deserialize, Serialize};

use super::stretch::{Events, UNSEEN};
use super::{Leaper, Loop};
use crate::ants::game::{Ant, Cell, Wide};
use crate::ants::rules::{COLONY, Rules};
use crate::layout::Point;

/// All of a game but its rules, towers and patience.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LeapState {
    second: u64,
    stepped: u64,
    born: u32,
    kills: u32,
    carried: u64,
    carrier: Option<usize>,
    stolen: bool,
    ants: [SavedAnt; COLONY],
    /// The second at which each point's pheromone runs out or ran out, in ascending order of points.
    expiry: Vec<u64>,
    window: u64,
    proof: Option<Loop>,
    stretch: SavedStretch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedStretch {
    start: u64,
    ants: [SavedAnt; COLONY],
    events: Events,
    pheromone: Vec<u64>,
    /// Each visited point, its slack, and its margins by `4 · faced + other`.
    visits: Vec<Visit>,
}

type Visit = (Point, i64, Vec<(usize, i64)>);

/// The fields of an `Ant`. HP is in two halves, since not all of serde takes 128 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedAnt((i64, u64), u64, u16, Point, Point, u8);

impl From<Ant<Wide>> for SavedAnt {
    fn from(Ant { hp, born_in, level, cell, previous, turn_phase }: Ant<Wide>) -> Self {
        let hp = ((hp >> 64) as i64, hp as u64);
        Self(hp, born_in, level, cell.point(), previous.point(), turn_phase)
    }
}

impl From<SavedAnt> for Ant<Wide> {
    fn from(SavedAnt((high, low), born_in, level, point, previous, turn_phase): SavedAnt) -> Self {
        let hp = i128::from(high) << 64 | i128::from(low);
        Self { hp, born_in, level, cell: Cell::of(point), previous: Cell::of(previous), turn_phase }
    }
}

impl Leaper {
    pub fn suspend(&self) -> LeapState {
        let Self { game, stretch, .. } = self;
        let visit = |cell: Cell| {
            let margins = stretch.margins[cell.index()].0.as_flattened().iter().copied();
            let seen = margins.enumerate().filter(|&(_, margin)| margin != UNSEEN && margin != 0);
            (cell.point(), stretch.slack[cell.index()], seen.collect())
        };
        LeapState {
            second: game.second,
            stepped: self.stepped,
            born: game.born,
            kills: game.kills,
            carried: game.carried,
            carrier: game.carrier,
            stolen: game.stolen,
            ants: game.ants.map(SavedAnt::from),
            expiry: stretch.cells.iter().map(|&cell| game.ground.pheromone(cell, 0)).collect(),
            window: self.window,
            proof: self.proof,
            stretch: SavedStretch {
                start: stretch.start,
                ants: stretch.ants.map(SavedAnt::from),
                events: stretch.events,
                pheromone: stretch.cells.iter().map(|cell| stretch.scent[cell.index()]).collect(),
                visits: stretch.visited().map(visit).collect(),
            },
        }
    }

    /// Carries on with a game that was suspended under the same rules and towers. With another
    /// patience than before, it ends as if it had had that from the start, unless it is past it.
    pub fn resume(&mut self, rules: Rules, towers: &[Point], patience: u64, state: &LeapState) {
        self.start(rules, towers, patience);
        let Self { game, stretch, .. } = self;
        (game.second, game.carried, game.stolen) = (state.second, state.carried, state.stolen);
        (game.born, game.kills, game.carrier) = (state.born, state.kills, state.carrier);
        game.ants = state.ants.map(Ant::from);
        for (&cell, &expiry) in stretch.cells.iter().zip(&state.expiry) {
            game.ground.set_pheromone(cell, expiry, 0);
        }
        let saved = &state.stretch;
        (stretch.start, stretch.events) = (saved.start, saved.events);
        stretch.ants = saved.ants.map(Ant::from);
        for (cell, &amount) in stretch.cells.iter().zip(&saved.pheromone) {
            stretch.scent[cell.index()] = amount;
        }
        for (point, slack, margins) in &saved.visits {
            let index = Cell::of(*point).index();
            stretch.slack[index] = *slack;
            for &(pair, margin) in margins {
                stretch.margins[index].0.as_flattened_mut()[pair % 16] = margin;
            }
        }
        (self.window, self.stepped, self.proof) = (state.window, state.stepped, state.proof);
    }
}
