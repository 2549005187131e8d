//! A pool of the best layouts, varied one point at a time.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::scout::Scout;
use super::strategy::{Candidate, Verdict};
use crate::search::space::{Pick, Space};

const POOL: usize = 100;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Evolve {
    pool: Vec<(Pick, u64)>,
}

impl Evolve {
    pub fn ask(&mut self, space: &Space, scout: &mut Scout) -> Option<Candidate> {
        while !self.pool.is_empty() {
            let rank = (scout.rng.random::<f32>().powi(2) * self.pool.len() as f32) as usize;
            match scout.neighbour(space, &self.pool[rank].0) {
                Some(pick) => return Some(Candidate::fresh(pick)),
                None => self.pool.remove(rank),
            };
        }
        scout.anywhere(space).map(Candidate::fresh)
    }

    pub fn tell(&mut self, candidate: &Candidate, verdict: Verdict) {
        let rank = self.pool.partition_point(|(_, key)| *key > verdict.key);
        if rank < POOL {
            self.pool.insert(rank, (candidate.pick.clone(), verdict.key));
            self.pool.truncate(POOL);
        }
    }
}
