//! All that a search knows of a game.

use serde::{Deserialize, Serialize};

use super::key::Key;
use super::objective::Objective;
use super::outcome::Outcome;
use crate::engine::Engine;
use crate::layout::{Layout, Point};

/// A game and an objective: a way to score layouts.
pub(crate) trait Problem: Sync {
    fn objective(&self) -> Objective;

    /// The budget of a heuristic that is given none.
    fn default_evals(&self) -> u64;

    /// The engine that runs when `asked` is asked for.
    fn engine(&self, asked: Engine) -> Engine;

    fn player(&self, engine: Engine) -> Box<dyn Player + '_>;

    /// A smooth measure of how good an outcome is, on which 1 is about a factor of e.
    ///
    /// It only guides heuristics, so it may disagree with the ranking in small things.
    fn merit(&self, outcome: Outcome) -> f32;

    /// Scores one layout.
    fn play(&self, layout: &Layout) -> Outcome {
        let mut player = self.player(Engine::Scalar);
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

/// Scores several layouts at once, on one thread.
pub(crate) trait Player {
    /// How many layouts keep it busy. It has room whenever it holds fewer.
    fn lanes(&self) -> usize;

    /// A layout that proves unable to reach the key `floor` may be given up, and then gets some
    /// outcome below `floor`. Which one depends on the layout and the floor, not on the engine.
    fn start(&mut self, ticket: u64, points: &[Point], floor: Key);

    /// Plays for a moment, and reports the layouts that are done.
    fn advance(&mut self, done: &mut dyn FnMut(u64, Played));

    /// Reports the seconds that unfinished layouts have been simulated for.
    fn progress(&self, report: &mut dyn FnMut(u64, u64));
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Played {
    pub outcome: Outcome,
    /// Simulated seconds, over all of the layout's games.
    pub seconds: u64,
}
