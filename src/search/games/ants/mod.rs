//! Tower layouts, each scored by the worst of its games.

mod leaps;
mod player;
mod referee;
mod shelter;

use libm::logf;

use self::player::AntsPlayer;
use self::referee::Referee;
use crate::ants::{self, Fate, Rules};
use crate::engine::Engine;
use crate::layout::Point;
use crate::search::objective::Objective;
use crate::search::outcome::Outcome;
use crate::search::paused::STEPS_PER_TICK;
use crate::search::problem::{Player, Problem, Purpose};

/// Six kills raise the ants' HP by a tenth, so kills already measure a logarithm.
const MERIT_PER_KILL: f32 = 0.1;
/// What a proof of holding for ever adds to the merit of the same lifetime.
const MERIT_OF_FOREVER: f32 = 5.0;

pub(crate) struct AntsProblem {
    variants: Vec<Rules>,
    objective: Objective,
    patience: Option<u64>,
}

impl AntsProblem {
    /// There is at least one variant, and they differ only in damage and range. With a
    /// `patience`, games that hold to the horizon are played on to their fate.
    pub fn new(variants: Vec<Rules>, objective: Objective, patience: Option<u64>) -> Self {
        Self { variants, objective, patience }
    }
}

impl Problem for AntsProblem {
    fn objective(&self) -> Objective {
        self.objective
    }

    fn default_evals(&self) -> u64 {
        20_000
    }

    fn engine(&self, asked: Engine) -> Engine {
        ants::engine_for(asked)
    }

    fn longest_game(&self) -> u64 {
        let leaping = self.patience.unwrap_or(0) / STEPS_PER_TICK;
        (u64::from(self.variants[0].horizon) + leaping) * self.variants.len() as u64
    }

    fn player(&self, engine: Engine, purpose: Purpose) -> Box<dyn Player + '_> {
        let Self { variants, objective, patience } = self;
        let referee = Referee { variants, objective: *objective, patience: *patience, purpose };
        Box::new(AntsPlayer::new(referee, engine))
    }

    fn is_robust(&self) -> bool {
        self.variants.len() > 1
    }

    fn shelter(&self, points: &[Point]) -> usize {
        self.variants.iter().map(|&rules| shelter::shelter(rules, points)).min().unwrap_or(0)
    }

    fn merit(&self, outcome: Outcome) -> f32 {
        let Outcome::Ants(game) = outcome else { return 0.0 };
        // A share, so that it also judges a game that was given up early.
        let uncarried = (game.survival as f32 + 1.0) / (game.carried as f32 + 1.0);
        let defence = match game.held {
            true => logf(self.variants[0].horizon as f32 * uncarried),
            false => logf(game.survival as f32),
        };
        match self.objective {
            Objective::Kills => (game.kills as f32 + defence / 32.0) * MERIT_PER_KILL,
            Objective::Survival | Objective::Clear => defence,
            Objective::Lifetime => match game.life {
                Some(life) if life.fate == Fate::Forever => {
                    logf(life.lifetime as f32 * uncarried) + MERIT_OF_FOREVER
                }
                life => life.map_or(defence, |life| logf(life.lifetime as f32)),
            },
        }
    }
}
