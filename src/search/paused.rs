//! A layout whose games have been put aside. Checkpoints store this, so its fields are a file format.

use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use crate::ants::{AntsOutcome, LeapState, Snapshot};

/// A leaping game has a thread to itself, so it plays about this much faster than a lane does.
pub(super) const STEPS_PER_TICK: u64 = 8;

/// Only ant games last long enough to be put aside.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Paused {
    #[serde(rename = "ledger")]
    pub(super) finished: FinishedGames,
    pub(super) game: PausedGame,
}

/// A layout has one game for each damage and range, and each is played to the horizon first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct FinishedGames {
    /// Up to the horizon, by variant. The first `lives` have been played on to their fate.
    pub games: Vec<AntsOutcome>,
    pub lives: usize,
    /// A variant and its game at the horizon, until the leaper takes that over. A game with none,
    /// as in format version 2, is played again from its first second.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub at_horizon: Vec<(usize, Snapshot)>,
    pub seconds: u64,
    pub ticks: u64,
    /// The outcome, seconds and ticks with which it was given up, if it plays on only for a log.
    pub given_up: Option<(Outcome, u64, u64)>,
}

impl FinishedGames {
    /// Empties it, but for the outcome with which the layout has just been given up.
    pub fn restart(&mut self, given_up: Option<Outcome>) {
        self.given_up = given_up.map(|outcome| (outcome, self.seconds, self.ticks));
        self.games.clear();
        self.at_horizon.clear();
        (self.lives, self.seconds, self.ticks) = (0, 0, 0);
    }

    /// Of the first game that has no life yet.
    pub fn take_snapshot(&mut self) -> Option<Snapshot> {
        let place = self.at_horizon.iter().position(|&(variant, _)| variant == self.lives)?;
        Some(self.at_horizon.remove(place).1)
    }

    /// The layout's ticks, when its present game has had `more`. What a log adds does not count.
    pub fn ticks_with(&self, more: u64) -> u64 {
        self.given_up.map_or(self.ticks + more, |(_, _, ticks)| ticks)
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
    pub(super) fn is_leaping(&self) -> bool {
        matches!(self.game, PausedGame::Leaping(_))
    }

    pub(super) fn ticks(&self) -> u64 {
        self.finished.ticks_with(match &self.game {
            PausedGame::Opening(snapshot) => snapshot.second.into(),
            PausedGame::Leaping(state) => {
                state.as_ref().map_or(0, |it| it.stepped() / STEPS_PER_TICK)
            }
        })
    }
}
