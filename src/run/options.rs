//! Fills in a search's options.

use std::num::NonZero;
use std::thread::available_parallelism;

use super::observer::Observer;
use crate::engine::Engine;
use crate::scenario::message::text;
use crate::scenario::{Error, MAX_SHARDS, MAX_WAYS, Result, SearchOptions, Setting, counted};
use crate::search::{Machine, Problem, Recipe, Shard, Space, Strategy};

/// Any machine may have this many threads, which fit under a small cap on memory.
const SPARE_THREADS: usize = 16;
const DEFAULT_SEED: u64 = 1;
const DEFAULT_TOP: usize = 10;

impl SearchOptions {
    /// A new run's, for which `auto` has made its choice.
    pub(super) fn recipe(&self, problem: &dyn Problem, space: &Space, shard: Shard) -> Recipe {
        let evals = self.evals.unwrap_or(problem.default_evals());
        Recipe {
            strategy: self.strategy.unwrap_or_default().resolve(space, evals),
            seed: self.seed.unwrap_or(DEFAULT_SEED),
            shard,
            top: self.top.unwrap_or(DEFAULT_TOP),
            distinct: self.distinct.unwrap_or(1),
            from: Default::default(),
        }
    }

    /// The most layouts that a new or resumed run may score. Refuses one that would never end.
    pub(super) fn budget(
        &self,
        problem: &dyn Problem,
        space: &Space,
        strategy: Strategy,
        shard: Shard,
    ) -> Result<Option<u64>> {
        if self.evals.is_some() || self.time.is_some() {
            return Ok(self.evals);
        }
        if strategy != Strategy::Exhaustive {
            return Ok(Some(problem.default_evals()));
        }
        if space.ways() / f64::from(shard.count) > MAX_WAYS {
            return Err(Error::new(text(format!(
                "there are {:.1e} ways to pick the points, and an exhaustive search takes on at \
                 most {MAX_WAYS:e} per shard\nUse ",
                space.ways()
            )) + Setting::Strategy + " evolve, or set a budget with " + Setting::Evals + " or " + Setting::Time + ".").about(Setting::Strategy));
        }
        Ok(None)
    }

    /// The threads and the engine, with no limit on evals. Refuses an engine that the CPU lacks.
    pub fn effort(&self, observer: &mut dyn Observer) -> Result<Machine> {
        let engine = self.engine.unwrap_or_default();
        if !engine.is_available() {
            let others: Vec<String> = Engine::available().map(|other| other.to_string()).collect();
            let others = others.join(", ");
            let cause = format!("this CPU lacks the engine {engine}: it has {others}");
            return Err(Error::new(cause).about(Setting::Engine));
        }
        let cores = available_parallelism().map_or(1, NonZero::get);
        let (asked, most) = (self.threads.unwrap_or(cores), SPARE_THREADS.max(2 * cores));
        if asked > most {
            let cause =
                format!("{most} threads play, not {asked}: more would only take memory on ");
            observer.warn(text(cause) + counted(cores as u64, "core"));
        }
        Ok(Machine { threads: asked.min(most), engine })
    }
}

/// Part `index` of `count`, if there is such a part.
pub(crate) fn shard(index: u64, count: u64) -> Result<Shard> {
    let refuse = |cause| Err(Error::new(cause).about(Setting::Shard));
    if !(1..=MAX_SHARDS.into()).contains(&count) {
        return refuse(format!("the number of shards must be from 1 to {MAX_SHARDS}"));
    }
    if !(1..=count).contains(&index) {
        return refuse(format!("the shard must be from 1 to {count}"));
    }
    Ok(Shard { index: index as u32, count: count as u32 })
}
