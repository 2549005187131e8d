//! A leaping game set aside, in the form that checkpoints store.

use serde::{Deserialize, Serialize};

use super::finder::{Events, Tier};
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
    /// Format version 2 lacks it, and has no goal that needs it.
    #[serde(default)]
    first_carry: u64,
    carrier: Option<usize>,
    stolen: bool,
    ants: [SavedAnt; COLONY],
    /// The second at which each point's pheromone runs out or ran out, in ascending order of points.
    expiry: Vec<u64>,
    events: Events,
    proof: Option<Loop>,
    tiers: Vec<SavedTier>,
    /// Format version 2 lacks them, which only delays a leap.
    #[serde(default)]
    poses: Vec<(u32, u32)>,
}

impl LeapState {
    pub fn stepped(&self) -> u64 {
        self.stepped
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedTier {
    length: u64,
    window: u64,
    start: u64,
    ants: [SavedAnt; COLONY],
    pheromone: Vec<u64>,
    slack: Vec<(Point, i64)>,
    /// The point of a choice, the direction faced, another that was open, and the margin.
    margins: Vec<(Point, usize, usize, i64)>,
}

impl SavedTier {
    fn of(Tier { stretch, length, window }: &Tier) -> Self {
        let slack = |cell: Cell| (cell.point(), stretch.slack[cell.index()]);
        let margins = |cell: Cell| {
            stretch.margins_on(cell).map(move |(faced, other, by)| (cell.point(), faced, other, by))
        };
        Self {
            length: *length,
            window: *window,
            start: stretch.start,
            ants: stretch.ants.map(SavedAnt::from),
            pheromone: stretch.cells.iter().map(|cell| stretch.scent[cell.index()]).collect(),
            slack: stretch.visited().map(slack).collect(),
            margins: stretch.visited().flat_map(margins).collect(),
        }
    }

    /// The tier's stretch has just been marked.
    fn restore(&self, Tier { stretch, length, window }: &mut Tier) {
        (*length, *window, stretch.start) = (self.length, self.window, self.start);
        stretch.ants = self.ants.map(Ant::from);
        for (cell, &amount) in stretch.cells.iter().zip(&self.pheromone) {
            stretch.scent[cell.index()] = amount;
        }
        for &(point, slack) in &self.slack {
            stretch.slack[Cell::of(point).index()] = slack;
        }
        for &(point, faced, other, margin) in &self.margins {
            stretch.margins[Cell::of(point).index()].0[faced % 4][other % 4] = margin;
        }
    }
}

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
        let Self { game, finder, .. } = self;
        let expiry = |point| game.ground.pheromone(Cell::of(point), 0);
        LeapState {
            second: game.second,
            stepped: self.stepped,
            born: game.born,
            kills: game.kills,
            carried: game.carried,
            first_carry: game.first_carry(),
            carrier: game.carrier,
            stolen: game.stolen,
            ants: game.ants.map(SavedAnt::from),
            expiry: game.rules.map.points().map(expiry).collect(),
            events: finder.events,
            proof: finder.proof,
            tiers: finder.tiers[..finder.height].iter().map(SavedTier::of).collect(),
            poses: finder.poses.list(),
        }
    }

    /// Carries on with a game that was suspended under the same rules and towers. With another
    /// patience than before, it ends as if it had had that from the start, unless it is past it.
    pub fn resume(&mut self, rules: Rules, towers: &[Point], patience: u64, state: &LeapState) {
        self.start(rules, towers, patience);
        let Self { game, finder, .. } = self;
        (game.second, game.carried, game.stolen) = (state.second, state.carried, state.stolen);
        (game.born, game.kills, game.carrier) = (state.born, state.kills, state.carrier);
        (game.ants, game.early_pick_up) = (state.ants.map(Ant::from), state.first_carry);
        for (point, &expiry) in rules.map.points().zip(&state.expiry) {
            game.ground.set_pheromone(Cell::of(point), expiry, 0);
        }
        for (index, (tier, saved)) in finder.tiers.iter_mut().zip(&state.tiers).enumerate() {
            tier.stretch.mark(game);
            saved.restore(tier);
            finder.height = index + 1;
        }
        finder.poses.reset(&state.poses);
        (finder.events, finder.proof, self.stepped) = (state.events, state.proof, state.stepped);
    }
}
