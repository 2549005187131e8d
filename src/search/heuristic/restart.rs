//! Hill climbing from random starts.

use serde::{Deserialize, Serialize};

use super::scout::Scout;
use super::strategy::{Candidate, Verdict};
use crate::search::space::{Pick, Space};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Restart {
    summit: Option<(Pick, u64)>,
}

impl Restart {
    pub fn ask(&mut self, space: &Space, scout: &mut Scout) -> Option<Candidate> {
        let near = self.summit.as_ref().and_then(|(pick, _)| scout.neighbour(space, pick));
        if near.is_none() {
            self.summit = None;
        }
        near.or_else(|| scout.anywhere(space)).map(Candidate::fresh)
    }

    pub fn tell(&mut self, candidate: &Candidate, verdict: Verdict) {
        if self.summit.as_ref().is_none_or(|(_, key)| verdict.key >= *key) {
            self.summit = Some((candidate.pick.clone(), verdict.key));
        }
    }
}
