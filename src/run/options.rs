//! Fills in a search's options.

use crate::scenario::message::text;
use crate::scenario::{Error, MAX_SHARDS, MAX_WAYS, Result, SearchOptions, Setting};
use crate::search::{Problem, Recipe, Shard, Space, Strategy};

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
            let cause = text(format!(
                "there are {:.1e} ways to pick the points, and an exhaustive search takes on at \
                 most {MAX_WAYS:e} per shard\nUse ",
                space.ways()
            ));
            let budgets = text(Setting::Evals) + " or " + Setting::Time;
            let advice = text(Setting::Strategy) + " evolve, or set a budget with " + budgets;
            return Err(Error::new(cause + advice + ".").about(Setting::Strategy));
        }
        Ok(None)
    }
}

/// Part `index` of `count`, if there is such a part.
pub(super) fn shard(index: u32, count: u32) -> Result<Shard> {
    let refuse = |cause| Err(Error::at_setting(Setting::Shard, cause));
    if !(1..=MAX_SHARDS).contains(&count) {
        return refuse(format!("the number of shards must be from 1 to {MAX_SHARDS}"));
    }
    if !(1..=count).contains(&index) {
        return refuse(format!("the shard must be from 1 to {count}"));
    }
    Ok(Shard { index, count })
}
