//! The ant game as a problem that answers from a table, so that a search costs almost nothing.

use crate::engine::Engine;
use crate::layout::Point;
use crate::search::{AntsProblem, Objective, Outcome, Played, Player, Problem};
use crate::table::Table;

const LANES: usize = 32;

pub struct Lookup<'a> {
    table: &'a Table,
    real: AntsProblem,
}

impl<'a> Lookup<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, real: AntsProblem::new(vec![table.trial.rules], Objective::Survival) }
    }
}

impl Problem for Lookup<'_> {
    fn objective(&self) -> Objective {
        self.real.objective()
    }

    fn default_evals(&self) -> u64 {
        self.real.default_evals()
    }

    fn engine(&self, asked: Engine) -> Engine {
        asked
    }

    fn player(&self, _engine: Engine) -> Box<dyn Player + '_> {
        Box::new(Reader { table: self.table, answers: Vec::new() })
    }

    fn merit(&self, outcome: Outcome) -> f32 {
        self.real.merit(outcome)
    }
}

struct Reader<'a> {
    table: &'a Table,
    answers: Vec<(u64, Played)>,
}

impl Player for Reader<'_> {
    fn lanes(&self) -> usize {
        LANES
    }

    fn start(&mut self, ticket: u64, points: &[Point], _floor: u64) {
        let game = self.table.outcome(points);
        let played = Played { outcome: Outcome::Ants(game), seconds: game.survival.into() };
        self.answers.push((ticket, played));
    }

    fn advance(&mut self, done: &mut dyn FnMut(u64, Played)) {
        self.answers.drain(..).for_each(|(ticket, played)| done(ticket, played));
    }

    fn progress(&self, _report: &mut dyn FnMut(u64, u64)) {}
}
