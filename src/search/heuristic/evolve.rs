//! Varies a pool of the best picks that still have untried neighbours. A stale pool begins again.

use serde::{Deserialize, Serialize};

use super::candidate::{Candidate, Feedback, Origin};
use super::model::{Model, vary};
use super::sampler::Sampler;
use crate::search::key::Key;
use crate::search::space::{Pick, Space};

const POOL: usize = 100;
/// The merit that a parent would lose by having all its neighbours as children.
const WEAR: f32 = 8.0;
/// An era ends once it has gone without a gain for as long as it took to make its last one, and
/// this many results more.
const PATIENCE: u64 = 20_000;

#[derive(Serialize, Deserialize)]
struct Member {
    pick: Pick,
    key: Key,
    /// Less its wear.
    merit: f32,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Evolve {
    /// Best first. Among equals the newest is first, so that the pool drifts across a plateau.
    pool: Vec<Member>,
    /// How often the pool has begun again.
    era: u32,
    /// The results of this era.
    age: u64,
    best_key: Key,
    age_at_best: u64,
}

impl Evolve {
    /// A pick with a smaller key would seldom be a parent, so its exact score does not matter.
    pub fn floor(&self) -> Key {
        self.pool.get(self.pool.len() * 3 / 4).map_or(Key::LOWEST, |member| member.key)
    }

    pub fn ask(
        &mut self,
        space: &Space,
        sampler: &mut Sampler,
        model: Option<&Model>,
    ) -> Option<Candidate> {
        let floor = Some(self.floor());
        while !self.pool.is_empty() {
            let rank = sampler.high_rank(self.pool.len());
            let parent = &self.pool[rank].pick;
            if let Some(pick) = vary(model, space, sampler, parent, |it| space.is_legal(it)) {
                let neighbours = space.picks() * (space.sites() as usize - space.picks());
                self.wear(rank, WEAR / neighbours as f32);
                return Some(Candidate::new(pick, floor, Origin::Era(self.era)));
            }
            self.pool.remove(rank);
        }
        Some(Candidate::new(sampler.anywhere(space)?, None, Origin::Fresh))
    }

    /// The best children come first, so a parent that has had many gives way to a fresher one.
    fn wear(&mut self, rank: usize, loss: f32) {
        self.pool[rank].merit -= loss;
        let merit = self.pool[rank].merit;
        let better = self.pool[rank + 1..].partition_point(|other| other.merit > merit);
        self.pool[rank..=rank + better].rotate_left(1);
    }

    /// Each island's pool takes only its own ties, so the pools drift across a plateau apart.
    pub fn tell(
        &mut self,
        candidate: &Candidate,
        &Feedback { key, merit }: &Feedback,
        is_own: bool,
    ) {
        // A late child of an earlier pool would lead the new one back to the same place.
        if matches!(candidate.origin, Origin::Era(era) if era != self.era) {
            return;
        }
        let last = self.pool.get(POOL - 1);
        if last.is_none_or(|last| merit > last.merit || (is_own && merit == last.merit)) {
            let rank = self.pool.partition_point(|member| member.merit > merit);
            self.pool.truncate(POOL - 1);
            self.pool.insert(rank, Member { pick: Pick::from_slice(&candidate.pick), key, merit });
        }
        self.age += 1;
        if key > self.best_key {
            (self.best_key, self.age_at_best) = (key, self.age);
        } else if self.age > 2 * self.age_at_best + PATIENCE {
            *self = Self { era: self.era + 1, ..Self::default() };
        }
    }
}
