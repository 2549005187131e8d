//! Tower layouts, each scored by the worst of its games.

mod leaps;
mod player;
mod ranges;
mod referee;
mod shelter;

use libm::logf;

use self::player::AntsPlayer;
use self::ranges::GameRange;
use self::referee::Referee;
use crate::ants::{self, AntsOutcome, Fate, Rules};
use crate::engine::Engine;
use crate::layout::Point;
use crate::search::figures::ants::FIRST_CARRY;
use crate::search::figures::{Criterion, Extent};
use crate::search::goal::Goal;
use crate::search::key::Key;
use crate::search::objective::Objective;
use crate::search::outcome::{Outcome, OutcomeRange};
use crate::search::paused::STEPS_PER_TICK;
use crate::search::problem::{Played, Player, Problem, Purpose};
use crate::search::space::Space;

/// Six kills raise the ants' HP by a tenth, so kills already measure a logarithm.
const MERIT_PER_KILL: f32 = 0.1;
/// What a proof of holding for ever adds to the merit of the same lifetime.
const MERIT_OF_FOREVER: f32 = 5.0;
/// So many games to their first carry take a few seconds.
const CHEAP_DEFENCES: u64 = 500_000;

pub(crate) struct AntsProblem {
    variants: Vec<Rules>,
    goal: Goal,
    patience: Option<u64>,
}

impl AntsProblem {
    /// There is at least one variant, and they differ only in damage and range. With a
    /// `patience`, games that hold to the horizon are played on to their fate.
    pub fn new(variants: Vec<Rules>, goal: Goal, patience: Option<u64>) -> Self {
        Self { variants, goal, patience }
    }

    /// Whether most games end at their first carry.
    fn ends_early(&self) -> bool {
        self.goal.deciding() == Criterion::Most(&FIRST_CARRY)
            && !(self.goal.needs(Extent::Life) || self.goal.has_front_within_a_count())
    }

    fn merit_under(&self, objective: Objective, game: &AntsOutcome, first_carry: u64) -> f32 {
        // A share, so that it also judges a game that was given up early.
        let uncarried = (game.survival as f32 + 1.0) / (game.carried as f32 + 1.0);
        let survival = match game.held {
            true => logf(self.variants[0].horizon as f32 * uncarried),
            false => logf(game.survival as f32),
        };
        match objective {
            Objective::Kills => (game.kills as f32 + survival / 32.0) * MERIT_PER_KILL,
            Objective::Survival if is_seldom_carried(game) => survival + logf(first_carry as f32),
            Objective::Survival | Objective::Clear => survival,
            Objective::Lifetime => match game.life {
                Some(life) if life.fate == Fate::Forever => {
                    logf(life.lifetime as f32 * uncarried) + MERIT_OF_FOREVER
                }
                life => life.map_or(survival, |life| logf(life.lifetime as f32)),
            },
            Objective::Defence => logf(first_carry as f32),
        }
    }
}

impl Problem for AntsProblem {
    fn goal(&self) -> &Goal {
        &self.goal
    }

    fn limits(&self, count: usize) -> OutcomeRange {
        GameRange::any(self.variants[0], count).outcomes()
    }

    fn default_evals(&self) -> u64 {
        20_000
    }

    fn promises_more(&self, best: Outcome) -> bool {
        self.is_smooth(best) && matches!(best, Outcome::Ants(game) if game.carried > 0)
    }

    /// A game with the cake walled off has no first carry.
    fn cheap_enumeration(&self, space: &Space) -> u64 {
        if self.ends_early() && !space.all_are_legal() {
            CHEAP_DEFENCES
        } else {
            self.default_evals()
        }
    }

    fn has_preview(&self) -> bool {
        self.ends_early() && !self.is_robust()
    }

    fn assured_key(&self, outcome: Outcome) -> Key {
        let Outcome::Ants(game) = outcome else { return Key::LOWEST };
        let any = GameRange::any(self.variants[0], game.towers.unwrap_or(0).into());
        self.goal.worst_key(&any.defended_until(game.defence).outcomes())
    }

    fn engine(&self, asked: Engine) -> Engine {
        ants::engine_for(asked)
    }

    fn longest_game(&self) -> u64 {
        let leaping = self.patience.unwrap_or(0) / STEPS_PER_TICK;
        (u64::from(self.variants[0].horizon) + leaping) * self.variants.len() as u64
    }

    fn player(&self, engine: Engine, purpose: Purpose) -> Box<dyn Player + '_> {
        let referee = Referee::new(&self.variants, &self.goal, self.patience, purpose);
        Box::new(AntsPlayer::new(referee, engine))
    }

    /// Where the first carry steers.
    fn is_smooth(&self, outcome: Outcome) -> bool {
        let is_near = matches!(outcome, Outcome::Ants(game) if is_seldom_carried(&game))
            && matches!(self.goal.order.equivalent, Some(Objective::Survival))
            && !self.goal.has_front_within_a_count();
        (is_near || self.ends_early()) && self.goal.is_met(outcome)
    }

    fn is_robust(&self) -> bool {
        self.variants.len() > 1
    }

    fn shelter(&self, points: &[Point]) -> usize {
        self.variants.iter().map(|&rules| shelter::shelter(rules, points)).min().unwrap_or(0)
    }

    fn merit(&self, played: &Played) -> f32 {
        let Outcome::Ants(game) = &played.outcome else { return 0.0 };
        let of_objective = |objective| self.merit_under(objective, game, played.first_carry);
        self.goal.merit(&played.outcome, || self.limits(0), of_objective)
    }
}

/// Where an ant has the cake for most of the game, its first carry says nothing of `carried`.
fn is_seldom_carried(game: &AntsOutcome) -> bool {
    game.held && game.carried < game.survival / 2
}
