//! What a layout achieves.

use serde::{Deserialize, Serialize};

use crate::ants::{AntsOutcome, Defence, Fate, Life};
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

    pub(crate) fn defence(self) -> Option<Defence> {
        match self {
            Self::Ants(game) => game.defence,
            Self::Drops(_) => None,
        }
    }

    /// How far its game is known to go, if that is not to the horizon or a theft before it. The
    /// fate `Falls` may be that of a defence.
    pub(crate) fn whole_game(self) -> Option<Life> {
        let Self::Ants(game) = self else { return None };
        let unbroken = game.defence.filter(|_| game.carried == 0);
        game.life.or(unbroken.map(|it| Life { lifetime: it.first_carry, fate: it.fate }))
    }

    /// Whether the cake was safe at the horizon, and the game was not played on.
    pub(crate) fn ends_at_horizon(self) -> bool {
        matches!(self, Self::Ants(game) if game.held) && self.whole_game().is_none()
    }

    pub(crate) fn has_fate(self, fate: Fate) -> bool {
        self.whole_game().is_some_and(|life| life.fate == fate)
    }
}

/// Bounds on the outcome of a game that has not ended: each figure lies between its values in these.
#[derive(Clone, Copy)]
pub(crate) struct OutcomeRange {
    pub least: Outcome,
    pub most: Outcome,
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
