//! A search of any strategy, which can be advanced, looked at, stored and resumed.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::exhaustive::{Cursor, Exhaustive};
use super::heuristic::{Heuristic, Schedule};
use super::problem::Problem;
use super::progress::{Ending, Progress};
use super::ranking::Standing;
use super::recipe::Recipe;
use super::space::Space;
use super::strategy::HeuristicKind;
use super::workers::{self, Effort, ThreadError};

/// Where a search stands, exactly. Only the same `Recipe::method` can resume from it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Position {
    counted: Standing,
    next: Next,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Next {
    Cursor(Cursor),
    Schedule(Box<Schedule>),
}

pub(crate) struct Search<'a> {
    problem: &'a dyn Problem,
    method: Method<'a>,
}

enum Method<'a> {
    Exhaustive(Box<Exhaustive<'a>>),
    Heuristic(Box<Heuristic<'a>>),
}

impl<'a> Search<'a> {
    pub fn new(problem: &'a dyn Problem, space: &'a Space, recipe: &Recipe) -> Self {
        let next = match recipe.strategy.heuristic() {
            None => Next::Cursor(Cursor::first(space, recipe.shard)),
            Some(kind) => {
                Next::Schedule(Box::new(Schedule::new(space, kind, recipe, &recipe.from, 0)))
            }
        };
        Self::resume(problem, space, recipe, Position { counted: Standing::default(), next })
    }

    /// Goes on from the ranking of a method that this release lacks. `recipe` names a heuristic.
    pub fn carry_on(
        problem: &'a dyn Problem,
        space: &'a Space,
        recipe: &Recipe,
        standing: Standing,
    ) -> Self {
        const ENOUGH: usize = 100;
        let best = standing.rows.iter().take(ENOUGH).map(|row| row.layout.clone());
        let kind = recipe.strategy.heuristic().unwrap_or(HeuristicKind::Evolve);
        let schedule =
            Schedule::new(space, kind, recipe, &best.collect::<Vec<_>>(), standing.evaluated);
        let next = Next::Schedule(Box::new(schedule));
        Self::resume(problem, space, recipe, Position { counted: standing, next })
    }

    /// Goes on exactly as the search that `position` was taken from would have.
    pub fn resume(
        problem: &'a dyn Problem,
        space: &'a Space,
        recipe: &Recipe,
        position: Position,
    ) -> Self {
        let objective = problem.objective();
        let ranking = recipe.ranking(objective, position.counted);
        let method = match position.next {
            Next::Cursor(cursor) => {
                Method::Exhaustive(Box::new(Exhaustive::new(space, objective, ranking, cursor)))
            }
            Next::Schedule(schedule) => {
                Method::Heuristic(Box::new(Heuristic::new(problem, space, ranking, *schedule)))
            }
        };
        Self { problem, method }
    }

    /// Searches until the budget or the space runs out, or the watcher breaks.
    ///
    /// The watcher runs on this thread about twenty times a second, and may look at the search.
    pub fn advance(
        &self,
        effort: &Effort,
        watcher: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Result<Ending, ThreadError> {
        let budget = effort.evals.unwrap_or(u64::MAX);
        match &self.method {
            Method::Exhaustive(search) => {
                search.prepare(budget);
                workers::run(self.problem, effort, watcher, |worker| search.work(worker))?;
                Ok(search.ending())
            }
            Method::Heuristic(search) => {
                search.prepare(budget);
                workers::run(self.problem, effort, watcher, |worker| search.work(worker))?;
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

    pub fn standing(&self) -> Standing {
        match &self.method {
            Method::Exhaustive(search) => search.snapshot().0,
            Method::Heuristic(search) => search.standing(),
        }
    }

    /// The standing and the position at one moment.
    pub fn snapshot(&self) -> (Standing, Position) {
        match &self.method {
            Method::Exhaustive(search) => {
                let (standing, cursor) = search.snapshot();
                (standing.clone(), Position { counted: standing, next: Next::Cursor(cursor) })
            }
            Method::Heuristic(search) => {
                let (standing, counted, schedule) = search.snapshot();
                (standing, Position { counted, next: Next::Schedule(Box::new(schedule)) })
            }
        }
    }
}
