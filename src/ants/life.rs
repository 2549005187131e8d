//! How long a layout holds, and keeps the ants from the cake, when no horizon ends the game.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The last second that is played. It is exact as a double, so in JSON and in a spreadsheet.
pub(crate) const END_OF_TIME: u64 = 1_000_000_000_000_000;

/// How a game with no horizon ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fate {
    /// The cake is stolen.
    Falls,
    /// The cake is proved never to be stolen.
    Forever,
    /// The cake is still safe at second 10¹⁵, with no proof beyond.
    Outlasts,
    /// Patience ran out first.
    Unknown,
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Falls => "falls",
            Self::Forever => "forever",
            Self::Outlasts => "outlasts",
            Self::Unknown => "unknown",
        })
    }
}

/// How long an ant game lasts when no horizon ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Life {
    /// The second of the theft if the layout falls, and 10¹⁵ if it holds for ever or outlasts.
    /// If its fate is unknown, the second reached, which is a lower bound.
    pub lifetime: u64,
    /// How the game ends.
    pub fate: Fate,
}

/// How long no ant gets away with the cake, when no horizon ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Defence {
    /// The first second that ends with a living carrier, and 10¹⁵ if there is none.
    /// If its fate is unknown, the second reached, which is a lower bound.
    pub first_carry: u64,
    /// As for a [`Life`], with the first carry in place of the theft. In the column `defence`,
    /// [`Fate::Falls`] is `broken`.
    pub fate: Fate,
}

impl Defence {
    /// Of a game that has been played to `second`. `first_carry` is 0 if there has been none.
    pub(crate) fn so_far(first_carry: u64, second: u64) -> Self {
        match first_carry {
            0 => Self { first_carry: second, fate: Fate::Unknown },
            _ => Self { first_carry, fate: Fate::Falls },
        }
    }
}
