//! The leaping engine: one ant game with no horizon, which skips the seconds that repeat.
//!
//! The scalar engine plays each second that is not skipped. `docs/lifetime.md` has the method.

mod finder;
mod poses;
mod state;
mod step;
mod stretch;
#[cfg(test)]
mod tests;
mod watcher;

use self::finder::Finder;
pub(crate) use self::finder::Loop;
pub(crate) use self::state::LeapState;
pub(crate) use self::watcher::{Leap, LeapWatcher, LongGame};
use super::game::{AntState, Cell};
use super::life::{END_OF_TIME, Fate, Life};
use super::rules::Rules;
use super::snapshot::Snapshot;
use crate::layout::Point;

/// A game in progress. `start` reuses its memory, so playing allocates nothing.
#[derive(Clone)]
pub(crate) struct Leaper {
    game: LongGame,
    finder: Finder,
    stepped: u64,
    patience: u64,
}

impl Leaper {
    /// Serves every damage, and every range up to that of `widest`.
    pub fn new(widest: Rules) -> Self {
        let (game, finder) = (LongGame::of_width(widest), Finder::new(widest.map));
        Self { game, finder, stepped: 0, patience: 0 }
    }

    /// Begins a game that may step through `patience` seconds. The horizon plays no part.
    pub fn start(&mut self, rules: Rules, towers: &[Point], patience: u64) {
        self.game.start_variant(rules, towers);
        self.finder.restart(&self.game);
        (self.stepped, self.patience) = (0, patience);
    }

    /// Like `start`, but from where an engine left the game, unless that cannot be of this game.
    pub fn take_over(&mut self, rules: Rules, towers: &[Point], patience: u64, from: &Snapshot) {
        self.start(rules, towers, patience);
        if from.fits(rules, towers) {
            self.game.restore(from);
        }
    }

    /// Steps through at most `most_steps` seconds. Gives the life once it is settled.
    pub fn advance(&mut self, most_steps: u64) -> Option<Life> {
        if self.finder.proof.is_none() {
            let most_stepped = self.patience.min(self.stepped.saturating_add(most_steps));
            self.play(END_OF_TIME, most_stepped, &mut ());
        }
        self.life()
    }

    /// Like `play_until`, for at most `most_steps` steps.
    pub fn advance_towards(
        &mut self,
        second: u64,
        most_steps: u64,
        watcher: &mut impl LeapWatcher,
    ) {
        self.play(second.min(END_OF_TIME), self.stepped + most_steps, watcher);
    }

    /// Plays to the end of `second` or to the theft, whatever the patience. A leap that is cut
    /// short costs steps, so `stepped` is then no longer that of a plain run.
    pub fn play_until(&mut self, second: u64, watcher: &mut impl LeapWatcher) {
        let last = second.min(END_OF_TIME);
        while self.game.second < last && !self.game.stolen {
            self.play(last, u64::MAX, watcher);
        }
    }

    /// The seconds that were played one by one.
    pub fn stepped(&self) -> u64 {
        self.stepped
    }

    /// The last second that was played or skipped.
    pub fn second(&self) -> u64 {
        self.game.second
    }

    /// There is one when the fate is `Forever`.
    pub fn proof(&self) -> Option<Loop> {
        self.finder.proof
    }

    /// The living ants, oldest first.
    pub fn ants(&self) -> impl Iterator<Item = AntState<u64, i128>> {
        self.game.living()
    }

    pub fn pheromone(&self, point: Point) -> u64 {
        self.game.scent(Cell::of(point))
    }

    #[cfg(test)]
    pub fn born(&self) -> u32 {
        self.game.born
    }

    pub fn kills(&self) -> u32 {
        self.game.kills
    }

    /// Seconds at whose end a living ant had the cake.
    pub fn carried(&self) -> u64 {
        self.game.carried
    }

    /// 0 if there has been none.
    pub fn first_carry(&self) -> u64 {
        self.game.first_carry()
    }

    pub fn is_stolen(&self) -> bool {
        self.game.stolen
    }

    fn life(&self) -> Option<Life> {
        let (lifetime, fate) = if self.game.stolen {
            (self.second(), Fate::Falls)
        } else if self.finder.proof.is_some() {
            (END_OF_TIME, Fate::Forever)
        } else if self.second() == END_OF_TIME {
            (END_OF_TIME, Fate::Outlasts)
        } else if self.stepped >= self.patience {
            (self.second(), Fate::Unknown)
        } else {
            return None;
        };
        Some(Life { lifetime, fate })
    }

    /// Plays until the theft, second `last`, `most_stepped` steps in all, or a proof is found.
    fn play(&mut self, last: u64, most_stepped: u64, watcher: &mut impl LeapWatcher) {
        let had_proof = self.finder.proof.is_some();
        while self.game.second < last && self.stepped < most_stepped {
            let left = (last - self.game.second).min(most_stepped - self.stepped);
            let before = self.game.second;
            let due = step::step(&mut self.game, &mut self.finder, left, watcher);
            self.stepped += self.game.second - before;
            if self.game.stolen {
                break;
            }
            if let Some(due) = due {
                self.finder.attend(due, &mut self.game, last, watcher);
            }
            if self.finder.proof.is_some() != had_proof {
                break;
            }
        }
    }
}
