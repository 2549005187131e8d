//! What a heuristic strategy proposes, and what it is told in return.

use serde::{Deserialize, Serialize};

use crate::search::key::Key;
use crate::search::space::{Pick, Shape};

/// A legal pick that has not been scored.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Candidate {
    pub pick: Pick,
    /// The strategy has no use for the exact result if its key is below this.
    pub floor: Key,
    pub origin: Origin,
}

/// Where a candidate came from. Its result may arrive long after the strategy has moved on.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Origin {
    /// Chance, or the user.
    Fresh,
    /// A step from a pick with this key.
    Step(Key),
    /// A child of the pool of this era.
    Era(u32),
    /// The survey.
    Niche(Shape),
}

impl Candidate {
    pub fn fresh(pick: Pick) -> Self {
        Self { pick, floor: Key::LOWEST, origin: Origin::Fresh }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Feedback {
    pub key: Key,
    pub merit: f32,
}
