//! The ways to choose the layouts to score.

use serde::{Deserialize, Serialize};

use super::space::Space;

/// A way to choose the layouts to score.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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
    /// Uniform draws from the legal layouts, as a yardstick.
    Random,
}

impl Strategy {
    /// What `Auto` chooses under this budget; any other strategy is itself.
    pub(crate) fn resolve(self, space: &Space, evals: u64) -> Self {
        match self {
            Self::Auto if space.ways() <= evals as f64 => Self::Exhaustive,
            Self::Auto => Self::Evolve,
            Self::Exhaustive | Self::Restart | Self::Anneal | Self::Evolve | Self::Random => self,
        }
    }

    /// `None` if it scores every layout. An `Auto` that is still unresolved counts as evolve.
    pub(crate) fn heuristic(self) -> Option<HeuristicKind> {
        match self {
            Self::Exhaustive => None,
            Self::Random => Some(HeuristicKind::Random),
            Self::Restart => Some(HeuristicKind::Restart),
            Self::Anneal => Some(HeuristicKind::Anneal),
            Self::Auto | Self::Evolve => Some(HeuristicKind::Evolve),
        }
    }
}

/// A strategy that scores only some layouts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HeuristicKind {
    Random,
    Restart,
    Anneal,
    Evolve,
}
