//! A pool of good layouts is varied, and a critic screens the variations.

mod critic;
mod network;
mod pool;

use serde::{Deserialize, Serialize};

use self::critic::Critic;
use self::pool::Pool;
use super::candidate::{Candidate, Feedback, Kin, Origin};
use super::scout::Scout;
use crate::search::key::Key;
use crate::search::space::Space;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Evolve {
    pool: Pool,
    critic: Option<Critic>,
}

impl Evolve {
    pub fn new(space: &Space, scout: &mut Scout) -> Self {
        Self { pool: Pool::default(), critic: Critic::new(space, &mut scout.rng) }
    }

    pub fn floor(&self) -> Key {
        self.pool.floor()
    }

    pub fn ask(&mut self, space: &Space, scout: &mut Scout) -> Option<Candidate> {
        let (floor, origin) = (Some(self.floor()), Origin::Era(self.pool.era()));
        while let Some((rank, parent)) = self.pool.parent(&mut scout.rng) {
            let child = match &self.critic {
                Some(critic) => critic.promising_neighbour(space, scout, parent),
                None => scout.neighbour(space, parent),
            };
            match child {
                Some(pick) => return Some(Candidate::new(pick, floor, origin)),
                None => self.pool.retire(rank),
            }
        }
        Some(Candidate::new(scout.anywhere(space)?, None, Origin::Fresh))
    }

    pub fn tell(
        &mut self,
        candidate: &Candidate,
        feedback: &Feedback,
        kin: Kin,
        scout: &mut Scout,
    ) {
        let Candidate { pick, origin, .. } = candidate;
        if let Some(critic) = self.critic.as_mut().filter(|_| kin != Kin::Far) {
            critic.learn(pick, feedback.merit, &mut scout.rng);
        }
        // A late child of an earlier pool would lead the new one back to the same place.
        if !matches!(origin, Origin::Era(era) if *era != self.pool.era()) {
            self.pool.offer(pick, &feedback.key, kin == Kin::Own);
        }
    }
}
