//! The choices that decide a search's ranking, and how far it has come.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::objective::{Objective, Row};
use super::ranking::{Improvement, Ranking, Standing};
use super::space::Space;
use crate::layout::Layout;

/// Distinct rows are chosen from this many of the best.
const DISTINCT_POOL: usize = 10_000;

/// A way to choose the layouts to score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strategy {
    /// Exhaustive if the budget allows, else evolve.
    #[default]
    Auto,
    /// Every legal layout, which proves the winner.
    Exhaustive,
    /// Hill climbing from random starts.
    Restart,
    /// Simulated annealing.
    Anneal,
    /// A pool of good layouts, and a model that picks their most promising variations.
    Evolve,
}

impl Strategy {
    /// What `Auto` chooses under this budget; any other strategy is itself.
    pub(crate) fn resolve(self, space: &Space, evals: u64) -> Self {
        match self {
            Self::Auto if space.ways() <= evals as f64 => Self::Exhaustive,
            Self::Auto => Self::Evolve,
            named => named,
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Auto => "auto",
            Self::Exhaustive => "exhaustive",
            Self::Restart => "restart",
            Self::Anneal => "anneal",
            Self::Evolve => "evolve",
        })
    }
}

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
pub(crate) struct Run {
    /// Not `Auto`.
    pub strategy: Strategy,
    pub seed: u64,
    pub shard: Shard,
    pub top: usize,
    pub distinct: usize,
    /// A heuristic scores these first, changed as little as makes them legal.
    pub from: Vec<Layout>,
}

impl Run {
    /// Names the order in which layouts are scored. A change to that order needs a new name.
    pub fn method(&self) -> &'static str {
        match self.strategy {
            Strategy::Exhaustive => "lexicographic-1",
            Strategy::Restart => "restart-1",
            Strategy::Anneal => "anneal-1",
            Strategy::Auto | Strategy::Evolve => "evolve-1",
        }
    }

    /// The final ranking.
    pub fn select(&self, standing: &Standing) -> Vec<Row> {
        let mut taken: Vec<Row> = Vec::new();
        for row in &standing.rows {
            if taken.len() == self.top {
                break;
            }
            let is_far = |other: &Row| other.layout.distance(&row.layout) >= self.distinct;
            if self.distinct <= 1 || taken.iter().all(is_far) {
                taken.push(row.clone());
            }
        }
        taken
    }

    pub(super) fn ranking(&self, objective: Objective, standing: Standing) -> Ranking {
        let capacity = if self.distinct > 1 { DISTINCT_POOL } else { self.top };
        Ranking::new(objective, capacity, standing)
    }
}

impl Standing {
    /// Joins different shards of one run. The history supposes that they ran side by side.
    pub fn merge(parts: &[&Standing], run: &Run, objective: Objective) -> Standing {
        let mut ranking = run.ranking(objective, Standing::default());
        let mut history = Vec::new();
        for part in parts {
            part.rows.iter().for_each(|row| ranking.keep(row.clone()));
            ranking.evaluated += part.evaluated;
            ranking.simulated_seconds += part.simulated_seconds;
            history.extend(part.history.iter().map(|&Improvement { evals, outcome }| {
                let evals = parts.iter().map(|other| other.evaluated.min(evals)).sum();
                Improvement { evals, outcome }
            }));
        }
        history.sort_by_key(|news| (news.evals, std::cmp::Reverse(objective.key(news.outcome))));
        history.into_iter().for_each(|news| ranking.note(news));
        ranking.standing(parts.iter().all(|part| part.complete))
    }
}

/// Why a search returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Every legal layout of the shard was scored, in order.
    Complete,
    Budget,
    /// A heuristic has no layout left that it has not scored.
    NothingNew,
    /// The watcher stopped it.
    Stopped,
}

/// A glance at a running search.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    pub evaluated: u64,
    pub best: Option<Row>,
    /// How much of the space an exhaustive search has passed, from 0 to 1.
    pub share_done: Option<f64>,
}
