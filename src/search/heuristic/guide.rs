//! One of the heuristic strategies, behind the two calls that all of them answer.

use serde::{Deserialize, Serialize};

use super::anneal::Anneal;
use super::candidate::{Candidate, Feedback};
use super::evolve::Evolve;
use super::restart::Restart;
use super::scout::Scout;
use crate::search::space::Space;
use crate::search::strategy::HeuristicKind;

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Guide {
    Restart(Restart),
    Anneal(Anneal),
    Evolve(Box<Evolve>),
}

impl Guide {
    pub fn new(kind: HeuristicKind, space: &Space, scout: &mut Scout) -> Self {
        match kind {
            HeuristicKind::Restart => Self::Restart(Restart::default()),
            HeuristicKind::Anneal => Self::Anneal(Anneal::default()),
            HeuristicKind::Evolve => Self::Evolve(Box::new(Evolve::new(space, scout))),
        }
    }

    pub fn ask(&mut self, space: &Space, scout: &mut Scout) -> Option<Candidate> {
        match self {
            Self::Restart(strategy) => strategy.ask(space, scout),
            Self::Anneal(strategy) => strategy.ask(space, scout),
            Self::Evolve(strategy) => strategy.ask(space, scout),
        }
    }

    pub fn tell(&mut self, candidate: &Candidate, feedback: Feedback, scout: &mut Scout) {
        match self {
            Self::Restart(strategy) => strategy.tell(candidate, feedback),
            Self::Anneal(strategy) => strategy.tell(candidate, feedback, scout),
            Self::Evolve(strategy) => strategy.tell(candidate, feedback, scout),
        }
    }
}
