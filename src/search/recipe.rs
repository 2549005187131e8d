//! The choices that decide a search's ranking.

use std::cmp::Reverse;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::distinct::distinct_rows;
use super::goal::Goal;
use super::outcome::Row;
use super::ranking::{Improvement, Standing, TopRows};
use super::strategy::Strategy;
use crate::layout::Layout;

/// Distinct rows are chosen from this many of the best.
const DISTINCT_POOL: usize = 10_000;

/// Part `index` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

/// With the scenario and a number of evals, this fixes the ranking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recipe {
    /// Not `Auto`.
    pub strategy: Strategy,
    pub seed: u64,
    pub shard: Shard,
    pub top: usize,
    pub distinct: usize,
    /// A heuristic scores these first, changed as little as makes them legal.
    pub from: Arc<Vec<Layout>>,
}

impl Recipe {
    /// Names the order in which layouts are scored. A change to that order needs a new name.
    pub fn method(&self) -> &'static str {
        match self.strategy {
            Strategy::Exhaustive => "lexicographic-1",
            Strategy::Random => "random-3",
            Strategy::Restart => "restart-7",
            Strategy::Anneal => "anneal-7",
            Strategy::Auto | Strategy::Evolve => "evolve-7",
        }
    }

    /// The final ranking, from the standings of different counts.
    pub fn select<'a>(
        &self,
        goal: &Goal,
        counts: impl Iterator<Item = &'a Standing>,
    ) -> Vec<&'a Row> {
        let mut rows: Vec<_> =
            counts.flat_map(|it| &it.rows).filter(|it| goal.is_met(it.outcome)).collect();
        // Each count's rows are in order already, and the sort is stable.
        rows.sort_by_key(|row| (Reverse(goal.key(row.outcome)), row.layout.len()));
        if !goal.front.is_empty() {
            let places = goal.places_on_front(rows.iter().map(|row| row.outcome));
            rows = places.into_iter().map(|place| rows[place]).collect();
        } else if self.distinct > 1 {
            rows = distinct_rows(rows.into_iter().take(DISTINCT_POOL), self.distinct)
                .take(self.top)
                .collect();
        }
        rows.truncate(self.top);
        rows
    }

    /// For each count.
    pub(super) fn rows_kept(&self, goal: &Goal) -> usize {
        match goal.front[..] {
            [] if self.distinct > 1 => DISTINCT_POOL,
            [] => self.top,
            _ if goal.has_front_within_a_count() => usize::MAX,
            _ => 1,
        }
    }
}

impl Standing {
    /// Joins different shards of one run. The history supposes that they ran side by side.
    pub fn merge(parts: &[&Standing], recipe: &Recipe, goal: &Goal) -> Standing {
        let mut ranking = TopRows::new(goal, recipe.rows_kept(goal), Standing::default());
        let mut history = Vec::new();
        for part in parts {
            part.rows.iter().for_each(|row| ranking.keep(row.clone()));
            ranking.evaluated += part.evaluated;
            ranking.unknown += part.unknown;
            ranking.simulated_seconds += part.simulated_seconds;
            history.extend(part.history.iter().map(|&Improvement { evals, outcome }| {
                let evals = parts.iter().map(|other| other.evaluated.min(evals)).sum();
                Improvement { evals, outcome }
            }));
        }
        history.sort_by_key(|news| (news.evals, Reverse(goal.key(news.outcome))));
        history.into_iter().for_each(|news| ranking.note(news));
        ranking.into_standing(parts.iter().all(|part| part.complete))
    }
}
