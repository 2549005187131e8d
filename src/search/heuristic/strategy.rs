//! What a heuristic strategy is asked and told.

use serde::{Deserialize, Serialize};

use super::anneal::Anneal;
use super::evolve::Evolve;
use super::restart::Restart;
use super::scout::Scout;
use crate::search::run::Strategy;
use crate::search::space::{Pick, Space};

/// A legal pick that has not been scored.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Candidate {
    pub pick: Pick,
    /// The strategy has no use for the exact result if its key is below this.
    pub floor: u64,
    /// The strategy's own note of where it came from. The user's layouts have 0.
    pub origin: u64,
}

impl Candidate {
    pub fn fresh(pick: Pick) -> Self {
        Self { pick, floor: 0, origin: 0 }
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
    Evolve(Evolve),
}

impl Guide {
    pub fn new(strategy: Strategy, _space: &Space) -> Self {
        match strategy {
            Strategy::Restart => Self::Restart(Restart::default()),
            Strategy::Anneal => Self::Anneal(Anneal::default()),
            _ => Self::Evolve(Evolve::default()),
        }
    }

    pub fn ask(&mut self, space: &Space, scout: &mut Scout, _width: usize) -> Option<Candidate> {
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
            Self::Evolve(strategy) => strategy.tell(candidate, verdict),
        }
    }
}
