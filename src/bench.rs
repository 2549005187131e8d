//! For this crate's benchmarks, and no part of its interface.

use std::ops::ControlFlow;
use std::thread;
use std::time::Duration;

use crate::ants::AntsOutcome;
use crate::engine::Engine;
use crate::layout::Point;
use crate::scenario::{Error, Scenario};
use crate::search::{
    Effort, Key, Objective, Outcome, Played, Player, Problem, Purpose, Recipe, Search, Shard,
    Standing, Strategy, Task,
};

const LANES: usize = 32;
const SAMPLE_EVERY: Duration = Duration::from_micros(500);

/// Gives `[survival, held, carried, kills]` for a legal layout's ascending points.
pub type Table<'a> = &'a (dyn Fn(&[Point]) -> [u32; 4] + Sync);

/// Each layout that beat all before it, as its number and its outcome.
pub type History = Vec<(u64, Outcome)>;

/// A search on one thread.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    /// What is searched.
    pub scenario: &'a Scenario,
    /// How.
    pub strategy: Strategy,
    /// Its seed.
    pub seed: u64,
    /// Its budget.
    pub evals: u64,
}

impl Run<'_> {
    /// Searches an ant scenario with a table in place of the simulator.
    pub fn with_table(self, table: Table) -> Result<History, Error> {
        let problem = Lookup { table, real: self.scenario.problem() };
        self.search(&problem, |search, effort| finish(search, effort, &|_| false)).map(|it| it.0)
    }

    /// Plays real games, and stops soon after the best outcome is enough.
    pub fn until(self, is_enough: &dyn Fn(Outcome) -> bool) -> Result<History, Error> {
        let problem = self.scenario.problem();
        self.search(&*problem, |search, effort| finish(search, effort, is_enough)).map(|it| it.0)
    }

    /// The share of the time that is spent inside the search's lock.
    ///
    /// Another thread samples it, since reading a clock would cost more than most visits do.
    pub fn serial_share(self) -> Result<f64, Error> {
        let sample = |search: &Search, effort: &Effort| {
            thread::scope(|scope| {
                let worker = scope.spawn(|| finish(search, effort, &|_| false));
                let (mut serial, mut samples) = (0, 0);
                while !worker.is_finished() {
                    thread::sleep(SAMPLE_EVERY);
                    (serial, samples) = (serial + u32::from(search.is_serial()), samples + 1);
                }
                let share = f64::from(serial) / f64::from(samples);
                worker.join().expect("no worker panics").map(|()| share)
            })
        };
        self.search(&*self.scenario.problem(), sample).map(|it| it.1)
    }

    fn search<T>(
        self,
        problem: &dyn Problem,
        drive: impl FnOnce(&Search, &Effort) -> Result<T, Error>,
    ) -> Result<(History, T), Error> {
        let Self { scenario, strategy, seed, evals } = self;
        let space = scenario.space()?;
        let (strategy, shard, from) =
            (strategy.resolve(&space, evals), Shard::WHOLE, Default::default());
        let recipe = Recipe { strategy, seed, shard, top: 10, distinct: 1, from };
        let task = Task { problem, space: &space, recipe: &recipe, logged: false };
        let search = Search::new(task, Standing::default());
        let effort = Effort { evals: Some(evals), threads: 1, engine: Engine::Auto };
        let result = drive(&search, &effort)?;
        let history = search.finish().0.history;
        Ok((history.iter().map(|news| (news.evals, news.outcome)).collect(), result))
    }
}

fn finish(
    search: &Search,
    effort: &Effort,
    is_enough: &dyn Fn(Outcome) -> bool,
) -> Result<(), Error> {
    let mut watch = || match search.progress().best {
        Some(best) if is_enough(best.outcome) => ControlFlow::Break(()),
        Some(_) | None => ControlFlow::Continue(()),
    };
    search.advance(effort, &mut watch).map(drop).map_err(Error::failed)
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
