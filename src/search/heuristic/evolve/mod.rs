//! A pool of good layouts is varied, and a critic screens the variations.

mod pool;

use serde::{Deserialize, Serialize};

use self::pool::Pool;
use super::candidate::{Candidate, Feedback, Kin, Origin};
use super::critic::{Critic, vary};
use super::scout::Scout;
use crate::search::key::Key;
use crate::search::space::{Site, Space};

/// The merit that a parent would lose by having all its neighbours as children.
const WEAR: f32 = 4.0;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Evolve {
    pool: Pool,
    critic: Option<Critic>,
}

impl Evolve {
    pub fn new(space: &Space) -> Self {
        Self { pool: Pool::default(), critic: Critic::new(space) }
    }

    pub fn critic(&self) -> Option<&Critic> {
        self.critic.as_ref()
    }

    pub fn floor(&self) -> Key {
        self.pool.floor()
    }

    pub fn ask(&mut self, space: &Space, scout: &mut Scout) -> Option<Candidate> {
        let (floor, origin) = (Some(self.floor()), Origin::Era(self.pool.era()));
        while let Some((rank, parent)) = self.pool.parent(&mut scout.rng) {
            let is_legal = |pick: &[Site]| space.is_legal(pick);
            match vary(self.critic.as_ref(), space, scout, parent, is_legal) {
                Some(pick) => {
                    let neighbours = space.picks() * (space.sites() as usize - space.picks());
                    self.pool.wear(rank, WEAR / neighbours as f32);
                    return Some(Candidate::new(pick, floor, origin));
                }
                None => self.pool.retire(rank),
            }
        }
        Some(Candidate::new(scout.anywhere(space)?, None, Origin::Fresh))
    }

    pub fn tell(
        &mut self,
        space: &Space,
        candidate: &Candidate,
        feedback: &Feedback,
        kin: Kin,
        scout: &mut Scout,
    ) {
        let Candidate { pick, origin, .. } = candidate;
        if let Some(critic) = self.critic.as_mut().filter(|_| kin != Kin::Far) {
            critic.learn(space, pick, feedback.merit, &mut scout.rng);
        }
        // A late child of an earlier pool would lead the new one back to the same place.
        if !matches!(origin, Origin::Era(era) if *era != self.pool.era()) {
            self.pool.offer(pick, feedback, kin == Kin::Own);
        }
    }
}
