//! A search of any strategy, which can be advanced, looked at, stored and resumed.

use serde::{Deserialize, Serialize};

use super::exhaustive::{Cursor, Enumeration, Exhaustive};
use super::heuristic::{Heuristic, Schedule};
use super::outcome::Row;
use super::problem::Purpose;
use super::progress::{Ahead, Ending, Status};
use super::ranking::{Standing, TopRows};
use super::task::Task;
use super::workers::{self, Machine, ThreadError};
use super::{batches, retired};
use crate::layout::Layout;
use crate::stop::Stop;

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

pub(crate) struct Search<'a> {
    task: Task<'a>,
    running: Running<'a>,
}

enum Running<'a> {
    Exhaustive(Box<Exhaustive<'a>>),
    Heuristic(Box<Heuristic<'a>>),
}

impl<'a> Search<'a> {
    /// `standing` is empty, or a heuristic is to go on from what a retired method left.
    pub fn new(task: Task<'a>, standing: Standing, retired_position: Option<&str>) -> Self {
        let next = match task.recipe.strategy.heuristic() {
            None => Next::Cursor(Cursor::first(task.space, task.recipe.shard)),
            Some(kind) => {
                let inherited = retired::inherited(task, &standing, retired_position);
                Next::Schedule(Box::new(Schedule::new(task, kind, standing.evaluated, inherited)))
            }
        };
        Self::resume(task, standing, Position { next })
    }

    /// Goes on exactly as the search that `finish` gave these from would have.
    pub fn resume(task: Task<'a>, standing: Standing, position: Position) -> Self {
        let (goal, evaluated) = (task.problem.goal(), standing.evaluated);
        let mut ranking = TopRows::new(goal, task.recipe.rows_kept(goal), standing);
        ranking.log = task.logged.then(Vec::new);
        let exhaustive = |ranking, at| Box::new(Exhaustive::new(task.space, ranking, at));
        let running = match position.next {
            Next::Cursor(cursor) => {
                Running::Exhaustive(exhaustive(ranking, Enumeration::at(cursor, evaluated)))
            }
            Next::Enumeration(at) => Running::Exhaustive(exhaustive(ranking, at)),
            Next::Schedule(schedule) => {
                Running::Heuristic(Box::new(Heuristic::new(task, ranking, *schedule)))
            }
        };
        Self { task, running }
    }

    /// A heuristic scores these soon, filled up with random points, and goes on from them.
    pub fn add_seeds(&self, seeds: Vec<Layout>) {
        match &self.running {
            Running::Exhaustive(_) => {}
            Running::Heuristic(search) => search.add_seeds(seeds),
        }
    }

    /// Searches until `budget` layouts are counted, the space runs out or `stop` is requested. No
    /// work is lost then. `report` runs on this thread about twenty times a second.
    pub fn advance(
        &self,
        budget: u64,
        machine: Machine,
        stop: &Stop,
        report: &mut dyn FnMut(),
    ) -> Result<Ending, ThreadError> {
        let Task { problem, logged, .. } = self.task;
        match &self.running {
            Running::Exhaustive(search) => {
                search.prepare(budget);
                search.preview(self.task, budget, machine, stop)?;
                workers::run(problem, machine, Purpose::Exact, stop, report, &|it| {
                    search.work(problem, it)
                })?;
                Ok(search.ending())
            }
            Running::Heuristic(search) => {
                search.prepare(budget);
                let purpose = Purpose::Heuristic { logged };
                workers::run(problem, machine, purpose, stop, report, &|it| {
                    batches::play(&**search, it)
                })?;
                Ok(search.ending())
            }
        }
    }

    pub fn status(&self) -> Status {
        match &self.running {
            Running::Exhaustive(search) => search.status(),
            Running::Heuristic(search) => search.status(),
        }
    }

    /// Whether a heuristic is doing work that only one thread can do at a time.
    pub fn is_serial(&self) -> bool {
        matches!(&self.running, Running::Heuristic(search) if search.is_locked())
    }

    /// The layouts counted since the last call, in order.
    pub fn take_log(&self) -> Vec<Row> {
        match &self.running {
            Running::Exhaustive(search) => search.take_log(),
            Running::Heuristic(search) => search.take_log(),
        }
    }

    pub fn finish(self) -> (Standing, Position, Ahead) {
        match self.running {
            Running::Exhaustive(search) => {
                let (standing, at, ahead) = search.finish();
                (standing, Position { next: Next::Enumeration(at) }, ahead)
            }
            Running::Heuristic(search) => {
                let (standing, schedule, ahead) = search.finish();
                (standing, Position { next: Next::Schedule(Box::new(schedule)) }, ahead)
            }
        }
    }
}
