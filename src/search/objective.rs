//! What makes a layout good. Each game's table of figures says what that means there.

use serde::{Deserialize, Serialize};

/// What makes a layout good.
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
pub enum Objective {
    /// The cake is kept longest, or the chain reaction lives longest.
    #[default]
    Survival,
    /// Ants: the most ants die.
    Kills,
    /// Drops: the most waterdrops crack, soonest.
    Clear,
    /// Ants: the cake is kept longest with no horizon, perhaps for ever.
    Lifetime,
    /// Ants: the longest until an ant gets away with the cake, perhaps for ever.
    #[serde(alias = "defense")]
    Defence,
}
