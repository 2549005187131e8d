//! Start cells, each scored by its chain reaction.

mod memo;
mod promise;
mod sieve;
mod study;

use std::sync::OnceLock;

use libm::logf;

use self::sieve::DropsSieve;
use self::study::Study;
use crate::drops::{Batch, Board, DropsOutcome, Fate, Reaction};
use crate::engine::Engine;
use crate::layout::{Layout, Point};
use crate::search::goal::Goal;
use crate::search::objective::Objective;
use crate::search::outcome::{Outcome, OutcomeRange};
use crate::search::paused::Paused;
use crate::search::problem::{Played, Player, Problem, Purpose, State, Terms};
use crate::search::sieve::Sieve;
use crate::search::space::Space;

/// A heuristic has few games at a time, and one thread must not take them all.
const HEURISTIC_LANES: usize = 32;

pub(crate) struct DropsProblem {
    board: Board,
    goal: Goal,
    /// The spaces of one problem differ only in their count, so one serves them all.
    study: OnceLock<Option<Study>>,
}

impl DropsProblem {
    /// The order in which a file lists the waterdrops must not steer a search.
    pub fn new(board: &Board, goal: Goal) -> Self {
        Self { board: board.sorted(), goal, study: OnceLock::new() }
    }
}

impl Problem for DropsProblem {
    fn goal(&self) -> &Goal {
        &self.goal
    }

    fn limits(&self, count: usize) -> OutcomeRange {
        let most = DropsOutcome::new(self.board.horizon(), self.board.waterdrops().len() as u32);
        let [least, most] = [DropsOutcome::new(0, 0), most].map(|game| reported(game, count, true));
        OutcomeRange { least, most }
    }

    fn default_evals(&self) -> u64 {
        1_000_000
    }

    fn engine(&self, _asked: Engine) -> Engine {
        Engine::Scalar
    }

    fn longest_game(&self) -> u64 {
        // However many seconds a reaction lasts, it is played in a moment.
        0
    }

    fn player(&self, _engine: Engine, purpose: Purpose) -> Box<dyn Player + '_> {
        Box::new(DropsPlayer {
            batch: Batch::new(&self.board),
            lanes: match purpose {
                Purpose::Exact => Batch::LARGEST,
                Purpose::Heuristic { .. } => HEURISTIC_LANES,
            },
            reaction: self
                .board_to_clear()
                .filter(|_| purpose != Purpose::Exact)
                .map(Reaction::new),
            needs_count: self.goal.counts_points(),
            settled: Vec::new(),
        })
    }

    fn sieve<'a>(&'a self, space: &'a Space, shards: u64) -> Option<Box<dyn Sieve + 'a>> {
        // With one pick, to study each start is to play it.
        if space.picks() < 2 {
            return None;
        }
        // Its bounds are for the order of an objective, and a front needs more than the best.
        let objective =
            self.goal.order.equivalent.filter(|_| !self.goal.has_front_within_a_count())?;
        let study = self.study.get_or_init(|| Study::new(&self.board, space)).as_ref();
        let study = study.filter(|study| study.is_of(space))?;
        Some(Box::new(DropsSieve::new(&self.board, study, &self.goal, objective, shards)))
    }

    fn merit(&self, played: &Played) -> f32 {
        let Outcome::Drops(game) = played.outcome else { return 0.0 };
        let (survival, cracked) = (logf(game.survival as f32 + 1.0), game.cracked as f32);
        let of_objective = |objective| match objective {
            Objective::Clear => (cracked - played.lack.unwrap_or(0) as f32) / 2.0 - survival / 16.0,
            Objective::Survival | Objective::Kills | Objective::Lifetime | Objective::Defence => {
                4.0 * survival + logf(cracked + 1.0) / 64.0
            }
        };
        self.goal.merit(&played.outcome, || self.limits(0), of_objective)
    }

    fn is_smooth(&self, outcome: Outcome) -> bool {
        let has_survivors = |board: &Board| matches!(outcome, Outcome::Drops(game) if (game.cracked as usize) < board.waterdrops().len());
        self.board_to_clear().is_some_and(has_survivors)
    }

    fn board_to_clear(&self) -> Option<&Board> {
        let clears = matches!(self.goal.order.equivalent, Some(Objective::Clear));
        (clears && !self.goal.has_front_within_a_count()).then_some(&self.board)
    }

    /// One game would not repay a player's table of solos.
    fn play(&self, layout: &Layout) -> Outcome {
        let game = Reaction::new(&self.board).play(layout.points());
        reported(game, layout.len(), self.goal.counts_points())
    }
}

fn reported(game: DropsOutcome, starts: usize, needs_count: bool) -> Outcome {
    Outcome::Drops(DropsOutcome { starts: needs_count.then_some(starts as u8), ..game })
}

struct DropsPlayer<'a> {
    batch: Batch<'a>,
    lanes: usize,
    /// If there is one, it plays every game, to see what the survivors lack.
    reaction: Option<Reaction<'a>>,
    needs_count: bool,
    /// The games that the batch did not keep, with their starts and their lack.
    settled: Vec<(u64, usize, DropsOutcome, Option<u32>)>,
}

impl Player for DropsPlayer<'_> {
    fn lanes(&self) -> usize {
        self.lanes
    }

    fn start(&mut self, ticket: u64, points: &[Point], _terms: Terms, _from: Option<&Paused>) {
        let (game, lack) = match &mut self.reaction {
            Some(it) => (Some(it.play(points)), Some(it.fates().map(Fate::lack).sum())),
            None => (self.batch.add(ticket, points), None),
        };
        self.settled.extend(game.map(|game| (ticket, points.len(), game, lack)));
    }

    /// Settled games go first, so that others take their lanes.
    fn advance(&mut self, report: &mut dyn FnMut(u64, State)) {
        let mut report = |ticket, starts, game, lack| {
            let outcome = reported(game, starts, self.needs_count);
            report(
                ticket,
                State::Done(Played { lack, ..Played::new(outcome, game.survival.into(), 0) }),
            );
        };
        if self.settled.is_empty() {
            self.batch.play(|ticket, starts, game| report(ticket, starts, game, None));
        }
        self.settled
            .drain(..)
            .for_each(|(ticket, starts, game, lack)| report(ticket, starts, game, lack));
    }
}
