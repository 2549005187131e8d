//! What a layout achieves.

use serde::{Deserialize, Serialize};

use crate::ants::{AntsOutcome, Fate, Life};
use crate::drops::DropsOutcome;
use crate::layout::Layout;

/// How a game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// An ant game; in a robust scenario, the worst one.
    Ants(AntsOutcome),
    /// A chain reaction of drops.
    Drops(DropsOutcome),
}

impl Outcome {
    pub(crate) fn life(self) -> Option<Life> {
        match self {
            Self::Ants(game) => game.life,
            Self::Drops(_) => None,
        }
    }

    /// Whether the cake was safe at the horizon, and the game was not played on.
    pub(crate) fn ends_at_horizon(self) -> bool {
        matches!(self, Self::Ants(AntsOutcome { held: true, life: None, .. }))
    }

    pub(crate) fn has_fate(self, fate: Fate) -> bool {
        self.life().is_some_and(|life| life.fate == fate)
    }
}

/// A layout, and how its game went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// The towers or starts.
    pub layout: Layout,
    /// Its figures.
    pub outcome: Outcome,
}
