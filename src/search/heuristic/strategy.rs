//! What a heuristic strategy is asked and told.

use serde::{Deserialize, Serialize};

use super::anneal::Anneal;
use super::evolve::Evolve;
use super::restart::Restart;
use super::scout::Scout;
use crate::search::run::Strategy;
use crate::search::space::{Pick, Shape, Space};

/// A legal pick that has not been scored.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Candidate {
    pub pick: Pick,
    /// The strategy has no use for the exact result if its key is below this.
    pub floor: u64,
    pub origin: Origin,
}

/// Where a candidate came from. Its result may arrive long after the strategy has moved on.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Origin {
    /// Chance, or the user.
    Fresh,
    /// A step from a pick with this key.
    Step(u64),
    /// A child of the pool of this era.
    Era(u32),
    /// The survey.
    Niche(Shape),
}

impl Candidate {
    pub fn fresh(pick: Pick) -> Self {
        Self { pick, floor: 0, origin: Origin::Fresh }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Verdict {
    pub key: u64,
    pub merit: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Guide {
    Restart(Restart),
    Anneal(Anneal),
    Evolve(Box<Evolve>),
}

impl Guide {
    pub fn new(strategy: Strategy, space: &Space, scout: &mut Scout) -> Self {
        match strategy {
            Strategy::Restart => Self::Restart(Restart::default()),
            Strategy::Anneal => Self::Anneal(Anneal::default()),
            _ => Self::Evolve(Box::new(Evolve::new(space, scout))),
        }
    }

    pub fn ask(&mut self, space: &Space, scout: &mut Scout) -> Option<Candidate> {
        match self {
            Self::Restart(strategy) => strategy.ask(space, scout),
            Self::Anneal(strategy) => strategy.ask(space, scout),
            Self::Evolve(strategy) => strategy.ask(space, scout),
        }
    }

    pub fn tell(&mut self, candidate: &Candidate, verdict: Verdict, scout: &mut Scout) {
        match self {
            Self::Restart(strategy) => strategy.tell(candidate, verdict),
            Self::Anneal(strategy) => strategy.tell(candidate, verdict, scout),
            Self::Evolve(strategy) => strategy.tell(candidate, verdict, scout),
        }
    }
}
