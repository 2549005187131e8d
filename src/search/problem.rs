//! All that a search knows of a game.

use serde::{Deserialize, Serialize};

use super::key::Key;
use super::objective::Objective;
use super::outcome::Outcome;
use super::paused::Paused;
use super::sieve::Sieve;
use super::space::Space;
use crate::engine::Engine;
use crate::layout::{Layout, Point};

/// A game and an objective: a way to score layouts.
pub(crate) trait Problem: Sync {
    fn objective(&self) -> Objective;

    /// The budget of a heuristic that is given none.
    fn default_evals(&self) -> u64;

    /// The engine that runs when `asked` is asked for.
    fn engine(&self, asked: Engine) -> Engine;

    /// The most ticks that one layout can take.
    fn longest_game(&self) -> u64;

    fn player(&self, engine: Engine, purpose: Purpose) -> Box<dyn Player + '_>;

    /// A shortcut for an exhaustive search of one of so many `shards`, if games are over in a moment.
    fn sieve<'a>(&'a self, _space: &'a Space, _shards: u64) -> Option<Box<dyn Sieve + 'a>> {
        None
    }

    /// Roughly how long one thread takes over a layout in a whole proof, if there is a sieve.
    #[cfg(feature = "cli")]
    fn sifting_pace(&self, space: &Space) -> Option<f64> {
        Some(self.sieve(space, 1)?.seconds_per_layout(space.picks()))
    }

    /// A smooth measure of how good an outcome is, on which 1 is about a factor of e.
    ///
    /// It only guides heuristics, so it may disagree with the ranking in small things.
    fn merit(&self, outcome: Outcome) -> f32;

    /// Whether a layout is judged by the worst of several games, so that luck in one is worth little.
    fn is_robust(&self) -> bool {
        false
    }

    /// How many points the layout leaves where a game could go on for ever.
    fn shelter(&self, _points: &[Point]) -> usize {
        0
    }

    /// Scores one layout.
    fn play(&self, layout: &Layout) -> Outcome {
        let mut player = self.player(Engine::Scalar, Purpose::Account);
        player.start(0, layout.points(), Key::LOWEST);
        let mut outcome = None;
        loop {
            player.advance(&mut |_, played| outcome = Some(played.outcome));
            if let Some(outcome) = outcome {
                return outcome;
            }
        }
    }
}

/// What the results are for, which decides when a layout may be given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A proof or a list. Its floors depend on timing, so they must not hide an unknown fate.
    Account,
    /// A heuristic. If it is `logged`, a layout that is given up is also played out.
    Explore { logged: bool },
}

/// Scores several layouts at once, on one thread.
pub(crate) trait Player {
    /// How many layouts keep it busy. It has room whenever it holds fewer.
    fn lanes(&self) -> usize;

    /// A layout that will not reach the key `floor` may be given up, and then gets some outcome
    /// below `floor`. Which one depends on the layout and the floor, not on the engine.
    fn start(&mut self, ticket: u64, points: &[Point], floor: Key);

    /// Plays for a moment, and reports the layouts that are done.
    fn advance(&mut self, done: &mut dyn FnMut(u64, Played));

    /// Reports the ticks of each unfinished layout so far.
    fn progress(&self, _report: &mut dyn FnMut(u64, u64)) {}

    /// Takes an unfinished layout out. `None` means that it must be started again.
    ///
    /// A player that ends every layout in one `advance` need not free the lane.
    fn suspend(&mut self, _ticket: u64) -> Option<Paused> {
        None
    }

    /// Like `start`, for a layout that any player of this problem has suspended.
    fn resume(&mut self, ticket: u64, points: &[Point], floor: Key, _paused: &Paused) {
        self.start(ticket, points, floor);
    }

    /// A layout that it has just taken is not to play alone, but to be given up with fate unknown.
    fn deny_patience(&mut self, _ticket: u64) {}

    /// Whether it holds a layout that `Paused::plays_alone`.
    fn has_lone_game(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Played {
    pub outcome: Outcome,
    /// The seconds that were simulated one by one, over all of the layout's games.
    pub seconds: u64,
    /// Its length on a heuristic's timeline.
    pub ticks: u64,
    /// The true outcome of a layout that was given up in a logged search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub in_full: Option<Outcome>,
}

impl Played {
    pub fn new(outcome: Outcome, seconds: u64) -> Self {
        Self { outcome, seconds, ticks: seconds, in_full: None }
    }
}
