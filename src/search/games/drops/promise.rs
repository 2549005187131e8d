//! Bounds on outcomes, measured against a ranking's floor.

use crate::drops::Bounds;
use crate::search::figures::drops::{CRACKED, SURVIVAL};
use crate::search::goal::Goal;
use crate::search::key::Key;
use crate::search::objective::Objective;

/// Sorts as the best `Key` within some bounds does, but takes a nanosecond to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Promise(u64);

impl Promise {
    pub const UNLIMITED: Self = Self(u64::MAX);

    #[inline]
    pub fn of(bounds: Bounds, objective: Objective) -> Self {
        let (first, second) = match objective {
            Objective::Clear => (bounds.most_cracked, !bounds.shortest),
            Objective::Survival | Objective::Kills | Objective::Lifetime | Objective::Defence => {
                (bounds.longest, bounds.most_cracked)
            }
        };
        Self(u64::from(first) << u32::BITS | u64::from(second))
    }

    /// The least promise of a layout that reaches `floor`.
    pub fn needed_for(floor: Key, goal: &Goal, objective: Objective) -> Option<Self> {
        let survival = goal.value_in(floor, &SURVIVAL)? as u32;
        let most_cracked = goal.value_in(floor, &CRACKED)? as u32;
        Some(Self::of(Bounds { shortest: survival, longest: survival, most_cracked }, objective))
    }
}
