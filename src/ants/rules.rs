//! The numbers that define one ant game, and the figures that come out of it.

use serde::{Deserialize, Serialize};

use super::life::{Defence, Life};
use super::map::Map;

// The engines size their tables and integers by these limits.
pub(crate) const MAX_SIDE: u16 = 15;
pub(crate) const MAX_TOWERS: usize = 64;
pub(crate) const MAX_DAMAGE: u32 = 1_000_000;
pub(crate) const MAX_RANGE: u32 = 100;
pub(crate) const MAX_HORIZON: u32 = 10_000_000;

/// The most ants alive at once, and also the number born at each level.
pub(super) const COLONY: usize = 6;
/// An ant turns aside once in this many seconds.
pub(super) const TURN_PERIOD: u8 = 5;
pub(super) const SCENT: u32 = 2;
pub(super) const CARRIER_SCENT: u32 = 5;

/// Everything about a game but its towers. Each field is within its limit above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub map: Map,
    pub damage: u32,
    pub range: u32,
    /// At least 1.
    pub horizon: u32,
}

impl Rules {
    /// The variant with the longest range, whose tables serve the others. There is at least one.
    pub fn widest(variants: &[Self]) -> Self {
        let wider = |a: Self, &b: &Self| if b.range > a.range { b } else { a };
        variants.iter().fold(variants[0], wider)
    }
}

/// How one ant game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AntsOutcome {
    /// The second of the theft, or the horizon if there was none.
    pub survival: u32,
    /// Whether there was no theft.
    pub held: bool,
    /// Seconds at whose end a living ant had the cake.
    pub carried: u32,
    /// Ants that died.
    pub kills: u32,
    /// The towers' damage in this game; a robust scenario plays several.
    pub damage: u32,
    /// The towers' range in this game.
    pub range: u32,
    /// How it ends with no horizon. Only a goal that names `lifetime` or its kin finds that out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub life: Option<Life>,
    /// When an ant first gets away with the cake, if the goal names `defence` or `first_carry`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub defence: Option<Defence>,
    /// This and `towers` are there if the goal names them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lifetime_kills: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) towers: Option<u8>,
}

impl AntsOutcome {
    /// Of a game under these rules before its first second.
    pub(crate) fn unplayed(Rules { damage, range, .. }: Rules) -> Self {
        Self {
            survival: 0,
            held: true,
            carried: 0,
            kills: 0,
            damage,
            range,
            life: None,
            defence: None,
            lifetime_kills: None,
            towers: None,
        }
    }

    /// With only the figures that every goal has.
    pub(crate) fn within_horizon(self) -> Self {
        Self { life: None, defence: None, lifetime_kills: None, towers: None, ..self }
    }
}
