//! For this crate's benchmarks, and no part of its interface.

use std::ops::ControlFlow;

use crate::ants::AntsOutcome;
use crate::engine::Engine;
use crate::layout::Point;
use crate::scenario::{Error, Scenario};
use crate::search::{
    Effort, Key, Objective, Outcome, Played, Player, Problem, Purpose, Recipe, Search, Shard,
    Standing, Strategy, Task,
};

const LANES: usize = 32;

/// Gives `[survival, held, carried, kills]` for a legal layout's ascending points.
pub type Table<'a> = &'a (dyn Fn(&[Point]) -> [u32; 4] + Sync);

/// Runs a real search of an ant scenario on one thread, with a table in place of the simulator.
///
/// Gives each layout that beat all before it, as its number and its outcome.
pub fn search_table(
    scenario: &Scenario,
    table: Table,
    strategy: Strategy,
    seed: u64,
    evals: u64,
) -> Result<Vec<(u64, Outcome)>, Error> {
    let (problem, space) = (Lookup { table, real: scenario.problem() }, scenario.space()?);
    let (strategy, shard) = (strategy.resolve(&space, evals), Shard::WHOLE);
    let recipe = Recipe { strategy, seed, shard, top: 10, distinct: 1, from: Default::default() };
    let task = Task { problem: &problem, space: &space, recipe: &recipe, logged: false };
    let search = Search::new(task, Standing::default());
    let effort = Effort { evals: Some(evals), threads: 1, engine: Engine::Auto };
    search.advance(&effort, &mut || ControlFlow::Continue(())).map_err(Error::failed)?;
    Ok(search.finish().0.history.iter().map(|news| (news.evals, news.outcome)).collect())
}

struct Lookup<'a> {
    table: Table<'a>,
    real: Box<dyn Problem>,
}

impl Problem for Lookup<'_> {
    fn objective(&self) -> Objective {
        self.real.objective()
    }

    fn default_evals(&self) -> u64 {
        self.real.default_evals()
    }

    fn longest_game(&self) -> u64 {
        self.real.longest_game()
    }

    fn engine(&self, asked: Engine) -> Engine {
        asked
    }

    fn player(&self, _engine: Engine, _purpose: Purpose) -> Box<dyn Player + '_> {
        Box::new(Reader { table: self.table, answers: Vec::new() })
    }

    fn merit(&self, outcome: Outcome) -> f32 {
        self.real.merit(outcome)
    }
}

struct Reader<'a> {
    table: Table<'a>,
    answers: Vec<(u64, Played)>,
}

impl Player for Reader<'_> {
    fn lanes(&self) -> usize {
        LANES
    }

    fn start(&mut self, ticket: u64, points: &[Point], _floor: Key) {
        let [survival, held, carried, kills] = (self.table)(points);
        let game = AntsOutcome {
            survival,
            held: held == 1,
            carried,
            kills,
            damage: 0,
            range: 0,
            life: None,
        };
        let played = Played::new(Outcome::Ants(game), survival.into());
        self.answers.push((ticket, played));
    }

    fn advance(&mut self, done: &mut dyn FnMut(u64, Played)) {
        self.answers.drain(..).for_each(|(ticket, played)| done(ticket, played));
    }
}
