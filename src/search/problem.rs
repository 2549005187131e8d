//! What a search knows of a game.
//!
//! A game's length is measured in *ticks*. One is a second that is played in a lane, or as many
//! steps of a leaping game as take about as long. Ticks depend on the game alone.

use serde::{Deserialize, Serialize};

use super::goal::Goal;
use super::key::Key;
use super::outcome::{Outcome, OutcomeRange};
use super::paused::Paused;
use super::sieve::Sieve;
use super::space::Space;
use crate::drops::Board;
use crate::engine::Engine;
use crate::layout::{Layout, Point};

/// A game and a goal: a way to score layouts.
pub(crate) trait Problem: Send + Sync {
    fn goal(&self) -> &Goal;

    /// What any layout of this many points can achieve.
    fn limits(&self, count: usize) -> OutcomeRange;

    /// The budget of a heuristic that is given none.
    fn default_evals(&self) -> u64;

    /// Whether a heuristic that has this as its best should go on beyond that budget.
    fn promises_more(&self, _best: Outcome) -> bool {
        false
    }

    /// The most layouts that are enumerated when neither a strategy nor a budget is given.
    fn cheap_enumeration(&self, _space: &Space) -> u64 {
        self.default_evals()
    }

    /// The engine that runs when `asked` is asked for.
    fn engine(&self, asked: Engine) -> Engine;

    /// The most ticks that one layout can take.
    fn longest_game(&self) -> u64;

    fn player(&self, engine: Engine, purpose: Purpose) -> Box<dyn Player + '_>;

    /// A shortcut for an exhaustive search of one of so many `shards`, if games are over in a moment.
    fn sieve<'a>(&'a self, _space: &'a Space, _shards: u64) -> Option<Box<dyn Sieve + 'a>> {
        None
    }

    /// Whether hopeless terms end a game early, and still tell the figure that decides.
    fn has_preview(&self) -> bool {
        false
    }

    /// A key that a layout is sure to reach, given its outcome on hopeless terms.
    fn assured_key(&self, _outcome: Outcome) -> Key {
        Key::LOWEST
    }

    /// A smooth measure of how good an outcome is, on which 1 is about a factor of e.
    ///
    /// It only guides heuristics, so it may disagree with the ranking in small things.
    fn merit(&self, played: &Played) -> f32;

    /// Whether the merit near such an outcome is a slope, which is climbed fast or not at all.
    fn is_smooth(&self, _outcome: Outcome) -> bool {
        false
    }

    /// Whether a layout is judged by the worst of several games, so that luck in one is worth little.
    fn is_robust(&self) -> bool {
        false
    }

    /// How many points the layout leaves where a game could go on for ever.
    fn shelter(&self, _points: &[Point]) -> usize {
        0
    }

    /// The board, if the goal is to crack the most of it.
    fn board_to_clear(&self) -> Option<&Board> {
        None
    }

    /// Scores one layout.
    fn play(&self, layout: &Layout) -> Outcome {
        self.player(Engine::Scalar, Purpose::Exact).play(layout.points(), Terms::IN_FULL).outcome
    }
}

/// What the results are for, which decides when a layout may be given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A proof or a list. Its floors depend on timing, so they must not hide an unknown fate.
    Exact,
    /// If it is `logged`, a layout that is given up is also played out.
    Heuristic { logged: bool },
}

/// How far a layout is to be played.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Terms {
    /// A layout that will not reach this key may be given up, and then gets some outcome below it.
    /// Which one depends on the layout and the floor, not on the engine.
    pub floor: Key,
    /// Without it, a game that holds to the horizon is given up there, with its fate unknown.
    pub has_patience: bool,
    /// It is paused soon after it has lasted longer than this.
    pub most_ticks: u64,
}

impl Terms {
    pub const IN_FULL: Self = Self { floor: Key::LOWEST, has_patience: true, most_ticks: u64::MAX };
    /// Every layout is given up as soon as it may be.
    pub const HOPELESS: Self = Self { floor: Key::HIGHEST, has_patience: false, ..Self::IN_FULL };
}

/// Scores several layouts at once, on one thread.
pub(crate) trait Player: Send {
    /// How many layouts keep it busy. It has room whenever it holds fewer.
    fn lanes(&self) -> usize;

    /// Begins a layout, or carries on `from` where any player of this problem paused it.
    fn start(&mut self, ticket: u64, points: &[Point], terms: Terms, from: Option<&Paused>);

    /// Plays for a moment, and reports the layouts that are done or that it has paused.
    fn advance(&mut self, report: &mut dyn FnMut(u64, State));

    /// Takes an unfinished layout out. A player that ends every layout in one `advance` may keep it.
    fn suspend(&mut self, _ticket: u64) -> State {
        State::Unplayed
    }

    /// Whether it holds a game that is past its horizon.
    fn is_leaping(&self) -> bool {
        false
    }

    /// Plays one layout to its end. The player is idle, and the terms set no limit on ticks.
    fn play(&mut self, points: &[Point], terms: Terms) -> Played {
        self.play_while(points, terms, &mut || true).expect("nothing stops it")
    }

    /// Like `play`, but only for as long as it `goes_on`.
    fn play_while(
        &mut self,
        points: &[Point],
        terms: Terms,
        goes_on: &mut dyn FnMut() -> bool,
    ) -> Option<Played> {
        self.start(0, points, terms, None);
        let mut last = State::Unplayed;
        loop {
            self.advance(&mut |_, state| last = state);
            if let State::Done(played) = last {
                return Some(played);
            }
            if !goes_on() {
                self.suspend(0);
                return None;
            }
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum State {
    #[default]
    Unplayed,
    Paused(Box<Paused>),
    Done(Played),
}

impl State {
    pub(super) fn paused(&self) -> Option<&Paused> {
        if let Self::Paused(paused) = self { Some(paused) } else { None }
    }

    pub(super) fn played(&self) -> Option<&Played> {
        if let Self::Done(played) = self { Some(played) } else { None }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Played {
    pub outcome: Outcome,
    /// The seconds that were simulated one by one, over all of the layout's games.
    pub seconds: u64,
    pub ticks: u64,
    /// A guide for heuristics, whatever the goal. In a game with no carry, the last second played.
    #[serde(default)]
    pub first_carry: u64,
    /// A guide for heuristics that clear a board: the small drops that its survivors lack to crack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lack: Option<u32>,
    /// The true outcome of a layout that was given up in a logged search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub in_full: Option<Outcome>,
}

impl Played {
    pub fn new(outcome: Outcome, seconds: u64, ticks: u64) -> Self {
        Self { outcome, seconds, ticks, first_carry: 0, lack: None, in_full: None }
    }
}
