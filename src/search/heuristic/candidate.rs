//! What a heuristic strategy proposes, and what it is told in return.

use serde::{Deserialize, Serialize};

use super::shape::{Region, Shape};
use crate::search::key::Key;
use crate::search::problem::{Played, Problem};
use crate::search::space::Pick;

/// A legal pick that has not been scored.
#[derive(Serialize, Deserialize)]
pub(super) struct Candidate {
    pub pick: Pick,
    /// The strategy has no use for the exact result if its key is below this. `None` if it has no
    /// use for any.
    pub floor: Option<Key>,
    pub origin: Origin,
    /// `None` for a layout that was given.
    pub island: Option<u8>,
}

/// Where a candidate came from. Its result may arrive long after the strategy has moved on.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Origin {
    /// The user, or a retired method.
    Given,
    /// Chance, or a step of an annealing chain.
    Fresh,
    /// A step from a pick with this key.
    Step(Key),
    /// A child of the pool of this era.
    Era(u32),
    Niche(Region, Shape),
    /// A try for a layout that holds for ever.
    Shelter,
    /// A neighbour of a layout on the front.
    Front,
}

impl Candidate {
    pub fn new(pick: Pick, floor: Option<Key>, origin: Origin) -> Self {
        Self { pick, floor, origin, island: None }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Feedback {
    pub key: Key,
    pub merit: f32,
    pub is_smooth: bool,
}

impl Feedback {
    pub fn of(played: &Played, problem: &dyn Problem) -> Self {
        let (key, merit) = (problem.goal().key(played.outcome), problem.merit(played));
        Self { key, merit, is_smooth: problem.is_smooth(played.outcome) }
    }
}
