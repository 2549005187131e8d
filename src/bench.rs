//! For this crate's benchmarks, and no part of its interface.

use std::cell::Cell;
use std::thread;
use std::time::Duration;

use crate::ants::AntsOutcome;
use crate::engine::Engine;
use crate::layout::Point;
use crate::scenario::{Error, Scenario};
use crate::search::{
    Goal, Machine, Outcome, OutcomeRange, Paused, Played, Player, Problem, Purpose, Recipe, Search,
    Shard, Standing, State, Strategy, Task, Terms,
};
use crate::stop::Stop;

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
        self.search(&problem, &|search| self.advance(search, &|_| false))
    }

    /// Plays real games, and stops soon after the best outcome is enough.
    pub fn until(self, is_enough: &dyn Fn(Outcome) -> bool) -> Result<History, Error> {
        self.search(&*self.scenario.problem(), &|search| self.advance(search, is_enough))
    }

    /// The share of the time that is spent inside the search's lock.
    ///
    /// Another thread samples it, since reading a clock would cost more than most visits do.
    pub fn serial_share(self) -> Result<f64, Error> {
        let (serial, samples) = (Cell::new(0.0), Cell::new(0.0));
        self.search(&*self.scenario.problem(), &|search| {
            thread::scope(|scope| {
                let worker = scope.spawn(|| self.advance(search, &|_| false));
                while !worker.is_finished() {
                    thread::sleep(SAMPLE_EVERY);
                    serial.set(serial.get() + f64::from(search.is_serial()));
                    samples.set(samples.get() + 1.0);
                }
                worker.join().expect("no worker panics")
            })
        })?;
        Ok(serial.get() / samples.get())
    }

    fn search(
        self,
        problem: &dyn Problem,
        drive: &dyn Fn(&Search) -> Result<(), Error>,
    ) -> Result<History, Error> {
        let Self { scenario, strategy, seed, evals } = self;
        let space = scenario.space()?;
        let (strategy, shard) = (strategy.resolve(&space, evals), Shard::WHOLE);
        let recipe =
            Recipe { strategy, seed, shard, top: 10, distinct: 1, from: Default::default() };
        let task = Task { problem, space: &space, recipe: &recipe, logged: false };
        let search = Search::new(task, Standing::default(), None);
        drive(&search)?;
        Ok(search.finish().0.history.iter().map(|news| (news.evals, news.outcome)).collect())
    }

    fn advance(self, search: &Search, is_enough: &dyn Fn(Outcome) -> bool) -> Result<(), Error> {
        let (machine, stop) = (Machine { threads: 1, engine: Engine::Auto }, Stop::new());
        let mut look = || {
            if search.status().best.is_some_and(|best| is_enough(best.outcome)) {
                stop.request();
            }
        };
        search.advance(self.evals, machine, &stop, &mut look).map(drop).map_err(Error::failed)
    }
}

struct Lookup<'a> {
    table: Table<'a>,
    real: Box<dyn Problem>,
}

impl Problem for Lookup<'_> {
    fn goal(&self) -> &Goal {
        self.real.goal()
    }

    fn limits(&self, count: usize) -> OutcomeRange {
        self.real.limits(count)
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

    fn merit(&self, played: &Played) -> f32 {
        self.real.merit(played)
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

    fn start(&mut self, ticket: u64, points: &[Point], _terms: Terms, _from: Option<&Paused>) {
        let [survival, held, carried, kills] = (self.table)(points);
        let game = AntsOutcome {
            survival,
            held: held == 1,
            carried,
            kills,
            damage: 0,
            range: 0,
            life: None,
            defence: None,
            lifetime_kills: None,
            towers: None,
        };
        let played = Played::new(Outcome::Ants(game), survival.into(), survival.into());
        self.answers.push((ticket, played));
    }

    fn advance(&mut self, report: &mut dyn FnMut(u64, State)) {
        self.answers.drain(..).for_each(|(ticket, played)| report(ticket, State::Done(played)));
    }
}
