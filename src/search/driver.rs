//! A search of any strategy, which can be advanced, looked at, stored and resumed.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::exhaustive::{Cursor, Enumeration, Exhaustive};
use super::heuristic::{Context, Heuristic, Schedule};
use super::outcome::Row;
use super::problem::{Problem, Purpose};
use super::progress::{Ahead, Ending, Progress};
use super::ranking::Standing;
use super::recipe::Recipe;
use super::space::Space;
use super::workers::{self, Effort, ThreadError};

/// A heuristic that takes over from a retired method begins from this many of its best rows.
const INHERITED_ROWS: usize = 100;

/// Where a search stands, beyond its standing. Only the same `Recipe::method` can resume from it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Position {
    next: Next,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Next {
    /// An enumeration as format version 1 stored it, with no work beyond the count.
    Cursor(Cursor),
    Enumeration(Enumeration),
    Schedule(Box<Schedule>),
}

/// What is searched, and how.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub problem: &'a dyn Problem,
    pub space: &'a Space,
    pub recipe: &'a Recipe,
    /// Whether every layout that is counted waits for `Search::take_log`.
    pub logged: bool,
}

pub(crate) struct Search<'a> {
    task: Task<'a>,
    method: Method<'a>,
}

enum Method<'a> {
    Exhaustive(Box<Exhaustive<'a>>),
    Heuristic(Box<Heuristic<'a>>),
}

impl<'a> Task<'a> {
    fn context(self) -> Context<'a> {
        Context { problem: self.problem, space: self.space, given: &self.recipe.from }
    }
}

impl<'a> Search<'a> {
    /// `standing` is empty, or a heuristic is to go on from that of a retired method.
    pub fn new(task: Task<'a>, standing: Standing) -> Self {
        let next = match task.recipe.strategy.heuristic() {
            None => Next::Cursor(Cursor::first(task.space, task.recipe.shard)),
            Some(kind) => {
                let best = standing.rows.iter().take(INHERITED_ROWS).map(|row| row.layout.clone());
                let (context, evaluated) = (task.context(), standing.evaluated);
                let schedule = Schedule::new(context, kind, task.recipe, evaluated, best.collect());
                Next::Schedule(Box::new(schedule))
            }
        };
        Self::resume(task, standing, Position { next })
    }

    /// Goes on exactly as the search that `finish` gave these from would have.
    pub fn resume(task: Task<'a>, standing: Standing, position: Position) -> Self {
        let (objective, evaluated) = (task.problem.objective(), standing.evaluated);
        let mut ranking = task.recipe.ranking(objective, standing);
        ranking.log = task.logged.then(Vec::new);
        let exhaustive =
            |ranking, at| Box::new(Exhaustive::new(task.space, objective, ranking, at));
        let method = match position.next {
            Next::Cursor(cursor) => {
                Method::Exhaustive(exhaustive(ranking, Enumeration::at(cursor, evaluated)))
            }
            Next::Enumeration(at) => Method::Exhaustive(exhaustive(ranking, at)),
            Next::Schedule(schedule) => {
                Method::Heuristic(Box::new(Heuristic::new(task.context(), ranking, *schedule)))
            }
        };
        Self { task, method }
    }

    /// Searches until the budget or the space runs out, or the watcher breaks. No work is lost then.
    ///
    /// The watcher runs on this thread about twenty times a second, and may look at the search.
    pub fn advance(
        &self,
        effort: &Effort,
        watcher: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Ending, ThreadError> {
        let (problem, budget) = (self.task.problem, effort.evals.unwrap_or(u64::MAX));
        match &self.method {
            Method::Exhaustive(search) => {
                search.prepare(budget);
                workers::run(problem, effort, Purpose::Account, watcher, |it| {
                    search.work(problem, it)
                })?;
                Ok(search.ending())
            }
            Method::Heuristic(search) => {
                search.prepare(budget);
                let purpose = Purpose::Explore { logged: self.task.logged };
                workers::run(problem, effort, purpose, watcher, |it| search.work(it))?;
                Ok(search.ending())
            }
        }
    }

    pub fn progress(&self) -> Progress {
        match &self.method {
            Method::Exhaustive(search) => search.progress(),
            Method::Heuristic(search) => search.progress(),
        }
    }

    /// Whether a heuristic is doing work that only one thread can do at a time.
    #[cfg(feature = "cli")]
    pub fn is_serial(&self) -> bool {
        matches!(&self.method, Method::Heuristic(search) if search.is_locked())
    }

    /// The layouts counted since the last call, in order.
    pub fn take_log(&self) -> Vec<Row> {
        match &self.method {
            Method::Exhaustive(search) => search.take_log(),
            Method::Heuristic(search) => search.take_log(),
        }
    }

    pub fn finish(self) -> (Standing, Position, Ahead) {
        match self.method {
            Method::Exhaustive(search) => {
                let (standing, at, ahead) = search.finish();
                (standing, Position { next: Next::Enumeration(at) }, ahead)
            }
            Method::Heuristic(search) => {
                let (standing, schedule, ahead) = search.finish();
                (standing, Position { next: Next::Schedule(Box::new(schedule)) }, ahead)
            }
        }
    }
}
