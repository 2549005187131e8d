//! The leaping engine: one ant game with no horizon, which skips the seconds that repeat.
//!
//! The scalar engine plays each second that is not skipped. `docs/lifetime.md` has the method.

mod life;
mod observer;
mod state;
mod stretch;

use fearless_simd::{Simd, dispatch};
use serde::{Deserialize, Serialize};

pub(crate) use self::life::END_OF_TIME;
pub use self::life::{Fate, Life};
use self::observer::Audience;
pub(crate) use self::observer::{Leap, Observer};
pub(crate) use self::state::LeapState;
use self::stretch::{ENDLESS, Stretch, events};
use super::game::{AntState, Cell, Game, Wide};
use super::rules::{Rules, TURN_PERIOD};
use crate::layout::Point;

/// Every period is a multiple of this, so the game is looked at no more often.
const BEAT: u64 = TURN_PERIOD as u64;
const FIRST_WINDOW: u64 = 20;

/// The proof that a layout holds for ever: from second `first` on, the ants do the same every
/// `period` seconds, and no shot hits them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Loop {
    pub first: u64,
    pub period: u64,
}

/// A game in progress. `start` reuses its memory, so playing allocates nothing.
#[derive(Clone)]
pub(crate) struct Leaper {
    game: Game<Wide>,
    stretch: Stretch,
    /// A stretch that grows this long is given up.
    window: u64,
    stepped: u64,
    patience: u64,
    proof: Option<Loop>,
}

impl Leaper {
    /// Serves every damage, and every range up to that of `widest`.
    pub fn new(widest: Rules) -> Self {
        let (game, stretch) = (Game::of_width(widest), Stretch::new(widest.map));
        Self { game, stretch, window: FIRST_WINDOW, stepped: 0, patience: 0, proof: None }
    }

    /// Begins a game that may step through `patience` seconds. The horizon plays no part.
    pub fn start(&mut self, rules: Rules, towers: &[Point], patience: u64) {
        self.game.start_variant(rules, towers);
        self.stretch.mark(&self.game);
        (self.window, self.stepped, self.patience, self.proof) = (FIRST_WINDOW, 0, patience, None);
    }

    /// Steps through at most `most_steps` seconds. Gives the life once it is settled.
    pub fn advance(&mut self, most_steps: u64) -> Option<Life> {
        self.advance_observed(most_steps, &mut ())
    }

    /// Like `advance`, and tells `observer` what happens.
    pub fn advance_observed(
        &mut self,
        most_steps: u64,
        observer: &mut impl Observer,
    ) -> Option<Life> {
        if self.proof.is_none() {
            let most_stepped = self.patience.min(self.stepped.saturating_add(most_steps));
            self.play(END_OF_TIME, most_stepped, observer);
        }
        self.life()
    }

    /// Plays to the end of `second` or to the theft, whatever the patience. A leap that is cut
    /// short costs steps, so `stepped` is then no longer that of a plain run.
    pub fn play_until(&mut self, second: u64, observer: &mut impl Observer) {
        let last = second.min(END_OF_TIME);
        while self.game.second < last && !self.game.stolen {
            self.play(last, u64::MAX, observer);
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
        self.proof
    }

    /// The living ants, oldest first.
    pub fn ants(&self) -> impl Iterator<Item = AntState<u64, i128>> {
        self.game.living()
    }

    pub fn pheromone(&self, point: Point) -> u64 {
        self.game.scent(Cell::of(point))
    }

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

    pub fn is_stolen(&self) -> bool {
        self.game.stolen
    }

    fn life(&self) -> Option<Life> {
        let (lifetime, fate) = if self.game.stolen {
            (self.second(), Fate::Falls)
        } else if self.proof.is_some() {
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
    fn play(&mut self, last: u64, most_stepped: u64, observer: &mut impl Observer) {
        dispatch!(self.game.level, simd => self.play_beats(simd, last, most_stepped, observer));
    }

    #[inline(always)]
    fn play_beats<S: Simd>(
        &mut self,
        simd: S,
        last: u64,
        most_stepped: u64,
        observer: &mut impl Observer,
    ) {
        let had_proof = self.proof.is_some();
        while self.game.second < last && self.stepped < most_stepped {
            // Beats fall on fixed seconds, so that pauses change nothing.
            let before = self.game.second;
            let beat = before - before % BEAT + BEAT;
            let pause = beat.min(last).min(before + BEAT.min(most_stepped - self.stepped));
            let mut audience = Audience { stretch: &mut self.stretch, observer };
            self.game.play_seconds(simd, pause, u64::MAX, &mut audience);
            self.stepped += self.game.second - before;
            if self.game.stolen {
                break;
            }
            if pause == beat {
                self.review(last, observer);
            }
            if self.proof.is_some() != had_proof {
                break;
            }
        }
    }

    /// Leaps if it can, and moves the mark as Brent's cycle finder does.
    #[inline(always)]
    fn review(&mut self, last: u64, observer: &mut impl Observer) {
        let period = self.game.second - self.stretch.start;
        if events(&self.game) != self.stretch.events {
            self.window = FIRST_WINDOW;
        } else if self.stretch.has_closed(&self.game) && self.try_leap(period, last, observer) {
            self.window = self.window.min(4 * period).max(FIRST_WINDOW);
        } else if period >= self.window {
            self.window *= 2;
        } else {
            return;
        }
        self.stretch.mark(&self.game);
    }

    fn try_leap(&mut self, period: u64, last: u64, observer: &mut impl Observer) -> bool {
        let repeats = self.stretch.repeats(&self.game);
        if repeats == ENDLESS && self.proof.is_none() {
            self.proof = Some(Loop { first: self.stretch.start + 1, period });
            return true;
        }
        let repeats = repeats.min((last - self.game.second) / period);
        if repeats > 0 {
            observer.leap(Leap { first: self.game.second + 1, period, repeats });
            self.stretch.repeat(&mut self.game, repeats);
        }
        repeats > 0
    }
}
