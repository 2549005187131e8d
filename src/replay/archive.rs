//! What one pass through an ant game keeps, so that any second of it is quick to reach again.

use std::cmp::Reverse;

use super::still::Still;
use crate::ants::{LeapState, Leaper, Rules};
use crate::layout::Layout;

const MOST_STATES: usize = 2_048;
const MOST_REPEATS: usize = 4_096;
/// A longer period takes too much room to record.
const LONGEST_PERIOD: u64 = 5_000;

/// The `period` seconds from `first` on come again and again, with a steady drift, up to `last`.
#[derive(Clone, Copy)]
pub(super) struct Repeat {
    pub first: u64,
    pub period: u64,
    pub last: u64,
}

impl Repeat {
    /// The seconds that it shows for each that is recorded, where opening a clip counts as ten.
    fn worth(self) -> u64 {
        (self.last - self.first) / (self.period + 10)
    }
}

pub(crate) struct Archive {
    pub(super) rules: Rules,
    pub(super) towers: Layout,
    /// By ascending second, from 0.
    states: Vec<(u64, LeapState)>,
    /// One in this many of the states offered is kept.
    stride: u64,
    offered: u64,
    repeats: Vec<Repeat>,
}

impl Archive {
    pub(super) fn new(rules: Rules, towers: &Layout) -> Self {
        let towers = towers.clone();
        Self { rules, towers, states: Vec::new(), stride: 1, offered: 0, repeats: Vec::new() }
    }

    /// The game before its first second.
    pub(super) fn opening(&self) -> Leaper {
        let mut game = Leaper::new(self.rules);
        game.start(self.rules, self.towers.points(), u64::MAX);
        game
    }

    pub(super) fn offer_state(&mut self, game: &Leaper) {
        if self.offered.is_multiple_of(self.stride) {
            self.states.push((game.second(), game.suspend()));
        }
        self.offered += 1;
        if self.states.len() == MOST_STATES {
            self.states = self.states.drain(..).step_by(2).collect();
            self.stride *= 2;
        }
    }

    pub(super) fn offer_repeat(&mut self, repeat: Repeat) {
        if repeat.period <= LONGEST_PERIOD && repeat.worth() >= 2 {
            self.repeats.push(repeat);
        }
        if self.repeats.len() == 2 * MOST_REPEATS {
            self.repeats = self.best_repeats();
        }
    }

    /// Those that are most worth recording come first.
    pub(super) fn best_repeats(&self) -> Vec<Repeat> {
        let mut repeats = self.repeats.clone();
        repeats.sort_by_key(|repeat| Reverse(repeat.worth()));
        repeats.truncate(MOST_REPEATS);
        repeats
    }

    /// Brings `game` to the end of `second`, from wherever it is.
    pub(super) fn seek(&self, game: &mut Leaper, second: u64) {
        let (kept, state) = &self.states[self.states.partition_point(|it| it.0 <= second) - 1];
        if !(*kept..=second).contains(&game.second()) {
            game.resume(self.rules, self.towers.points(), u64::MAX, state);
        }
        game.play_until(second, &mut ());
    }

    /// The seconds from `first` to `last`, which the game reaches.
    pub(super) fn stills(&self, game: &mut Leaper, first: u64, last: u64) -> Vec<Still> {
        self.seek(game, first.saturating_sub(1));
        (first..=last).map(|second| Still::take(game, self.rules.map, second)).collect()
    }
    pub fn still(&self, second: u64) -> Still {
        self.stills(&mut self.opening(), second, second).remove(0)
    }
}
