//! What a layout achieves, and which of two is better.

use std::cmp::{Ordering, Reverse};
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ants::AntsOutcome;
use crate::drops::DropsOutcome;
use crate::layout::Layout;

/// How a game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// An ant game; in a robust scenario, the worst one.
    Ants(AntsOutcome),
    /// A chain reaction of drops.
    Drops(DropsOutcome),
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

/// What makes a layout good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Objective {
    /// The cake is kept longest, or the chain reaction lives longest.
    #[default]
    Survival,
    /// Ants: the most ants die.
    Kills,
    /// Drops: the most waterdrops crack, soonest.
    Clear,
}

// A key packs an outcome's figures, the weightiest on top. The limits keep each within its bits.
const SECONDS_BITS: u32 = 24;
const MOST_SECONDS: u64 = (1 << SECONDS_BITS) - 1;
const COUNT_BITS: u32 = 14;

impl Objective {
    /// Larger is better. Layouts with equal keys are ranked by their points.
    pub(crate) fn key(self, outcome: Outcome) -> u64 {
        match outcome {
            Outcome::Ants(game) => {
                let lasting = u64::from(game.survival) << 1 | u64::from(game.held);
                let defence = lasting << SECONDS_BITS | (MOST_SECONDS - u64::from(game.carried));
                match self {
                    Self::Kills => u64::from(game.kills) << (2 * SECONDS_BITS + 1) | defence,
                    _ => defence << COUNT_BITS | u64::from(game.kills),
                }
            }
            Outcome::Drops(DropsOutcome { survival, cracked }) => match self {
                Self::Clear => {
                    u64::from(cracked) << SECONDS_BITS | (MOST_SECONDS - u64::from(survival))
                }
                _ => u64::from(survival) << COUNT_BITS | u64::from(cracked),
            },
        }
    }

    /// The largest `carried` with which an ant game can still reach the key `floor`.
    pub(super) fn most_carried(self, floor: u64, horizon: u32) -> u32 {
        let defence = floor >> COUNT_BITS;
        let floor_holds = defence >> SECONDS_BITS == u64::from(horizon) << 1 | 1;
        if self == Self::Survival && floor_holds {
            (MOST_SECONDS - (defence & MOST_SECONDS)) as u32
        } else {
            u32::MAX
        }
    }

    /// The order of a ranking, best first.
    pub(crate) fn compare(self, a: &Row, b: &Row) -> Ordering {
        let weight = |row: &Row| (Reverse(self.key(row.outcome)), row.layout.len());
        weight(a).cmp(&weight(b)).then_with(|| a.layout.cmp(&b.layout))
    }
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Survival => "survival",
            Self::Kills => "kills",
            Self::Clear => "clear",
        })
    }
}
