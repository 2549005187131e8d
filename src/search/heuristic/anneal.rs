//! Simulated annealing.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::scout::Scout;
use super::strategy::{Candidate, Verdict};
use crate::search::space::{Pick, Space};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Anneal {
    current: Option<(Pick, f32)>,
}

impl Anneal {
    pub fn ask(&mut self, space: &Space, scout: &mut Scout) -> Option<Candidate> {
        let near = self.current.as_ref().and_then(|(pick, _)| scout.neighbour(space, pick));
        if near.is_none() {
            self.current = None;
        }
        near.or_else(|| scout.anywhere(space)).map(Candidate::fresh)
    }

    pub fn tell(&mut self, candidate: &Candidate, verdict: Verdict, scout: &mut Scout) {
        let slack = 0.2 * libm::logf(1.0 - scout.rng.random::<f32>());
        if self.current.as_ref().is_none_or(|(_, merit)| verdict.merit >= merit + slack) {
            self.current = Some((candidate.pick.clone(), verdict.merit));
        }
    }
}
