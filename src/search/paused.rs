//! A layout whose games have been put aside. Checkpoints store this, so its fields are a file format.

use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use crate::ants::{AntsOutcome, LeapState, Snapshot};

/// Only ant games last long enough to be put aside.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Paused {
    pub(super) ledger: Ledger,
    pub(super) game: PausedGame,
}

/// A layout's finished work.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Ledger {
    /// Its games up to the horizon, by variant. The first `lives` have their life too.
    pub games: Vec<AntsOutcome>,
    pub lives: usize,
    pub seconds: u64,
    pub ticks: u64,
    /// The outcome, seconds and ticks with which it was given up, if it plays on only for a log.
    pub given_up: Option<(Outcome, u64, u64)>,
}

impl Ledger {
    /// Empties it, but for the outcome with which the layout has just been given up.
    pub fn restart(&mut self, given_up: Option<Outcome>) {
        self.given_up = given_up.map(|outcome| (outcome, self.seconds, self.ticks));
        self.games.clear();
        (self.lives, self.seconds, self.ticks) = (0, 0, 0);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum PausedGame {
    Opening(Box<Snapshot>),
    /// `None` if it was still waiting for the leaper.
    Leaping(Option<Box<LeapState>>),
}

impl Paused {
    /// Whether it takes a thread to itself, where other games share a vector.
    pub(super) fn plays_alone(&self) -> bool {
        matches!(self.game, PausedGame::Leaping(_))
    }
}
