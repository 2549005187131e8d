//! What a heuristic strategy proposes, and what it is told in return.

use serde::{Deserialize, Serialize};

use super::lens::{Lens, Shape};
use crate::search::key::Key;
use crate::search::outcome::Outcome;
use crate::search::problem::Problem;
use crate::search::space::{Pick, Space};

/// What a strategy searches.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub problem: &'a dyn Problem,
    pub space: &'a Space,
}

/// A legal pick that has not been scored.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Candidate {
    pub pick: Pick,
    /// The strategy has no use for the exact result if its key is below this. `None` if it has no
    /// use for any.
    pub floor: Option<Key>,
    pub origin: Origin,
    /// `None` for a layout that was given.
    pub breeder: Option<usize>,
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
    /// A survey.
    Niche(Lens, Shape),
    /// The hunt for layouts that hold for ever.
    Hunt,
}

impl Candidate {
    pub fn new(pick: Pick, floor: Option<Key>, origin: Origin) -> Self {
        Self { pick, floor, origin, breeder: None }
    }

    pub fn fresh(pick: Pick) -> Self {
        Self::new(pick, Some(Key::LOWEST), Origin::Fresh)
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Feedback {
    pub key: Key,
    pub merit: f32,
}

impl Feedback {
    pub fn of(outcome: Outcome, problem: &dyn Problem) -> Self {
        Self { key: problem.objective().key(outcome), merit: problem.merit(outcome) }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Trial {
    pub candidate: Candidate,
    /// `None` if it has not been played, or is not to be counted.
    pub feedback: Option<Feedback>,
}

/// Whose result a breeder is told of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kin {
    /// Its own, or the user's.
    Own,
    /// One of the few others that it learns from.
    Near,
    Far,
}
