//! Fills in a search's options, alike for the command line and the library.

use std::num::NonZero;
use std::thread::available_parallelism;

use super::defaults::SearchDefaults;
use super::error::{Error, Result};
use super::limits::MAX_WAYS;
use crate::engine::Engine;
use crate::layout::Layout;
use crate::search::{Effort, Problem, Run, Shard, Space, Strategy};

const DEFAULT_SEED: u64 = 1;
const DEFAULT_TOP: usize = 10;

impl SearchDefaults {
    /// These options, and the scenario's where they are not given.
    pub fn or(&self, file: &Self) -> Self {
        Self {
            strategy: self.strategy.or(file.strategy),
            evals: self.evals.or(file.evals),
            // `--evals` repeats a run exactly, which the file's time could cut short.
            time: self.time.or(file.time.filter(|_| self.evals.is_none())),
            seed: self.seed.or(file.seed),
            top: self.top.or(file.top),
            distinct: self.distinct.or(file.distinct),
            threads: self.threads.or(file.threads),
            engine: self.engine.or(file.engine),
        }
    }

    /// A new run, for which `auto` has made its choice.
    pub fn run(
        &self,
        problem: &dyn Problem,
        space: &Space,
        shard: Shard,
        from: Vec<Layout>,
    ) -> Run {
        let evals = self.evals.unwrap_or(problem.default_evals());
        Run {
            strategy: self.strategy.unwrap_or_default().resolve(space, evals),
            seed: self.seed.unwrap_or(DEFAULT_SEED),
            shard,
            top: self.top.unwrap_or(DEFAULT_TOP),
            distinct: self.distinct.unwrap_or(1),
            from,
        }
    }

    /// The most layouts that a new or resumed run may score. Refuses one that would never end.
    pub fn budget(&self, problem: &dyn Problem, space: &Space, run: &Run) -> Result<Option<u64>> {
        if self.evals.is_some() || self.time.is_some() {
            return Ok(self.evals);
        }
        if run.strategy != Strategy::Exhaustive {
            return Ok(Some(problem.default_evals()));
        }
        if space.ways() / f64::from(run.shard.count) > MAX_WAYS {
            return Err(Error::new(format!(
                "there are {:.1e} ways to pick the points, and an exhaustive search takes on at \
                 most {MAX_WAYS:e} per shard\n\
                 Use --strategy evolve, or set a budget with --evals or --time.",
                space.ways()
            )));
        }
        Ok(None)
    }

    /// The threads and the engine, with no limit on evals. Refuses an engine that the CPU lacks.
    pub fn effort(&self) -> Result<Effort> {
        let engine = self.engine.unwrap_or_default();
        if !engine.is_available() {
            let others: Vec<String> = Engine::available().map(|other| other.to_string()).collect();
            let others = others.join(", ");
            return Err(Error::new(format!("this CPU lacks the engine {engine}: it has {others}")));
        }
        let cores = || available_parallelism().map_or(1, NonZero::get);
        Ok(Effort { evals: None, threads: self.threads.unwrap_or_else(cores), engine })
    }
}
