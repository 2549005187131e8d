//! Tower layouts, each scored by the worst of its games.

use libm::logf;

use crate::ants::{self, AntsOutcome, Arena, MAX_TOWERS, Order, Rules};
use crate::engine::Engine;
use crate::layout::Point;
use crate::search::figures::ants::{CARRIED, HELD, SURVIVAL, TABLE};
use crate::search::key::Key;
use crate::search::objective::Objective;
use crate::search::outcome::Outcome;
use crate::search::problem::{Played, Player, Problem};

/// Six kills raise the ants' HP by a tenth, so kills already measure a logarithm.
const MERIT_PER_KILL: f32 = 0.1;

pub(crate) struct AntsProblem {
    variants: Vec<Rules>,
    objective: Objective,
}

impl AntsProblem {
    /// There is at least one variant, and they differ only in damage and range.
    pub fn new(variants: Vec<Rules>, objective: Objective) -> Self {
        Self { variants, objective }
    }

    fn horizon(&self) -> u32 {
        self.variants[0].horizon
    }

    /// The largest `carried` with which a game can still reach the key `floor`.
    fn most_carried(&self, floor: Key) -> u32 {
        let value = |figure| TABLE.value_in(self.objective, floor, figure);
        // `carried` decides alone once the figures that rank before it cannot be bettered.
        let carried_decides = match self.objective {
            Objective::Survival => {
                value(&SURVIVAL) == Some(self.horizon().into()) && value(&HELD) == Some(1)
            }
            Objective::Kills | Objective::Clear => false,
        };
        value(&CARRIED).filter(|_| carried_decides).map_or(u32::MAX, |carried| carried as u32)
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
        ants::engine_for(self.variants[0], asked)
    }

    fn player(&self, engine: Engine) -> Box<dyn Player + '_> {
        let arena = ants::arena(&self.variants, engine);
        let lanes = arena.lanes();
        Box::new(AntsPlayer {
            problem: self,
            arena,
            trials: (0..lanes).map(|_| Trial::idle()).collect(),
            idle: (0..lanes).collect(),
            ended: Vec::with_capacity(lanes),
        })
    }

    fn merit(&self, outcome: Outcome) -> f32 {
        let Outcome::Ants(game) = outcome else { return 0.0 };
        let defence = if game.held {
            // A share, so that it also judges a game that was given up early.
            let uncarried = (game.survival as f32 + 1.0) / (game.carried as f32 + 1.0);
            logf(self.horizon() as f32 * uncarried)
        } else {
            logf(game.survival as f32)
        };
        match self.objective {
            Objective::Kills => (game.kills as f32 + defence / 32.0) * MERIT_PER_KILL,
            Objective::Survival | Objective::Clear => defence,
        }
    }
}

/// A layout on its way through the variants.
struct Trial {
    ticket: u64,
    towers: Vec<Point>,
    floor: Key,
    variant: usize,
    worst: Option<Outcome>,
    seconds: u64,
}

impl Trial {
    fn idle() -> Self {
        let towers = Vec::with_capacity(MAX_TOWERS);
        Self { ticket: 0, towers, floor: Key::LOWEST, variant: 0, worst: None, seconds: 0 }
    }
}

struct AntsPlayer<'a> {
    problem: &'a AntsProblem,
    arena: Box<dyn Arena>,
    /// By the arena's ticket.
    trials: Vec<Trial>,
    idle: Vec<usize>,
    ended: Vec<(usize, AntsOutcome)>,
}

impl AntsPlayer<'_> {
    fn start_game(&mut self, slot: usize) {
        let Trial { towers, floor, variant, .. } = &self.trials[slot];
        let most_carried = self.problem.most_carried(*floor);
        self.arena.start(Order { ticket: slot, variant: *variant, towers, most_carried });
    }
}

impl Player for AntsPlayer<'_> {
    fn lanes(&self) -> usize {
        self.trials.len()
    }

    fn start(&mut self, ticket: u64, points: &[Point], floor: Key) {
        let slot = self.idle.pop().expect("a player is given no more layouts than it has lanes");
        let trial = &mut self.trials[slot];
        (trial.ticket, trial.floor) = (ticket, floor);
        (trial.variant, trial.worst, trial.seconds) = (0, None, 0);
        points.clone_into(&mut trial.towers);
        self.start_game(slot);
    }

    fn advance(&mut self, done: &mut dyn FnMut(u64, Played)) {
        let objective = self.problem.objective;
        self.arena.advance(&mut |slot, game| self.ended.push((slot, game)));
        while let Some((slot, game)) = self.ended.pop() {
            let trial = &mut self.trials[slot];
            let latest = Outcome::Ants(game);
            let earlier = trial.worst.unwrap_or(latest);
            let worst = std::cmp::min_by_key(earlier, latest, |&game| objective.key(game));
            trial.worst = Some(worst);
            trial.seconds += u64::from(game.survival);
            trial.variant += 1;
            if trial.variant < self.problem.variants.len() && objective.key(worst) >= trial.floor {
                self.start_game(slot);
            } else {
                self.idle.push(slot);
                done(trial.ticket, Played { outcome: worst, seconds: trial.seconds });
            }
        }
    }

    fn progress(&self, report: &mut dyn FnMut(u64, u64)) {
        self.arena.progress(&mut |slot, seconds| {
            let trial = &self.trials[slot];
            report(trial.ticket, trial.seconds + u64::from(seconds));
        });
    }
}
