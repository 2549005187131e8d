//! Fills in a search's options.

use crate::scenario::message::text;
use crate::scenario::{Error, MAX_SHARDS, MAX_TOP, MAX_WAYS, Result, SearchOptions, Setting};
use crate::search::{Problem, Recipe, Shard, Space, Standing, Strategy};

const DEFAULT_SEED: u64 = 1;
const DEFAULT_TOP: usize = 10;
/// The default budget can grow by a quarter at a time, to five times its size.
const STEPS_IN_THE_DEFAULT: u64 = 4;
const MOST_STEPS: u64 = 20;
/// The CPU seconds that `auto` gives a proof: about what a heuristic would take.
const PROOF_SECONDS: f64 = 5.0;
/// Among several counts a proof is worth more, since only that bounds the fewest from below.
const BOUND_SECONDS: f64 = 90.0;
/// A proof gets its count's share of the time, of at least this many.
const FEWEST_SHARES: usize = 4;

impl SearchOptions {
    /// What `auto` chooses for one of a new run's `counts`.
    pub(super) fn auto(
        &self,
        problem: &dyn Problem,
        space: &Space,
        counts: usize,
        is_logged: bool,
    ) -> Strategy {
        let seconds = match self.time {
            Some(time) => time.as_secs_f64() / counts.max(FEWEST_SHARES) as f64,
            None if counts > 1 => BOUND_SECONDS,
            None => PROOF_SECONDS,
        };
        // The layouts that a sieve skips count as evals, and a log has a row for each.
        let may_sieve = self.evals.is_none() && !is_logged && space.ways() <= MAX_WAYS;
        let is_quick = || {
            let sieve = problem.sieve(space, 1);
            sieve.is_some_and(|mut it| it.pace(space.picks()).nominal * space.ways() <= seconds)
        };
        let by_evals =
            Strategy::Auto.resolve(space, self.evals.unwrap_or(problem.cheap_enumeration(space)));
        if by_evals != Strategy::Exhaustive && may_sieve && is_quick() {
            Strategy::Exhaustive
        } else {
            by_evals
        }
    }

    /// A new run's. The strategy is not `Auto`.
    pub(super) fn recipe(&self, problem: &dyn Problem, strategy: Strategy, shard: Shard) -> Recipe {
        Recipe {
            strategy,
            seed: self.seed.unwrap_or(DEFAULT_SEED),
            shard,
            top: self.top.unwrap_or(if problem.goal().front.is_empty() {
                DEFAULT_TOP
            } else {
                MAX_TOP
            }),
            distinct: self.distinct.unwrap_or(1),
            from: Default::default(),
        }
    }

    /// Refuses an enumeration that would never end.
    pub(super) fn check_enumeration(&self, space: &Space, shard: Shard) -> Result {
        if self.evals.is_none()
            && self.time.is_none()
            && space.ways() / f64::from(shard.count) > MAX_WAYS
        {
            let cause = text(format!(
                "there are {:.1e} ways to pick the points, and an exhaustive search takes on at \
                 most {MAX_WAYS:e} per shard\nUse ",
                space.ways()
            ));
            let budgets = text(Setting::Evals) + " or " + Setting::Time;
            let advice = text(Setting::Strategy) + " evolve, or set a budget with " + budgets;
            return Err(Error::new(cause + advice + ".").about(Setting::Strategy));
        }
        Ok(())
    }
}

/// The default budget, which grows by a step whenever it is spent while the best promises more. It
/// follows from the history alone, so a stop on the way changes nothing.
pub(super) fn grown_budget(problem: &dyn Problem, standing: &Standing) -> u64 {
    let step = problem.default_evals() / STEPS_IN_THE_DEFAULT;
    let goes_on = |&evals: &u64| {
        let best = standing.history.iter().rfind(|news| news.evals <= evals);
        evals <= standing.evaluated && best.is_some_and(|it| problem.promises_more(it.outcome))
    };
    let mut budgets = (STEPS_IN_THE_DEFAULT..MOST_STEPS).map(|steps| steps * step);
    budgets.find(|evals| !goes_on(evals)).unwrap_or(MOST_STEPS * step)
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
