//! The best picks that still have untried neighbours. When it goes stale it begins again.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::search::heuristic::candidate::Feedback;
use crate::search::key::Key;
use crate::search::space::{Pick, Site};

const SIZE: usize = 100;
/// An era ends once it has gone without a gain for as long as it took to make its last one, and
/// this many results more.
const PATIENCE: u64 = 20_000;

#[derive(Clone, Serialize, Deserialize)]
struct Member {
    pick: Pick,
    key: Key,
    /// Less its wear.
    merit: f32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Pool {
    /// Best first. Among equals the newest is first, so that the pool drifts across a plateau.
    members: Vec<Member>,
    era: u32,
    /// The results of this era.
    age: u64,
    best_key: Key,
    age_at_best: u64,
}

impl Pool {
    /// How often it has begun again.
    pub fn era(&self) -> u32 {
        self.era
    }

    /// A pick with a smaller key would seldom be a parent, so its exact score does not matter.
    pub fn floor(&self) -> Key {
        self.members.get(self.members.len() * 3 / 4).map_or(Key::LOWEST, |member| member.key)
    }

    /// A member and its rank, with a bias to the top.
    pub fn parent(&self, rng: &mut impl Rng) -> Option<(usize, &[Site])> {
        let draw: f32 = rng.random();
        let rank = (draw * draw * self.members.len() as f32) as usize;
        Some((rank, &self.members.get(rank)?.pick))
    }

    pub fn retire(&mut self, rank: usize) {
        self.members.remove(rank);
    }

    /// The best children come first, so a parent that has had many gives way to a fresher one.
    pub fn wear(&mut self, rank: usize, loss: f32) {
        self.members[rank].merit -= loss;
        let merit = self.members[rank].merit;
        let better = self.members[rank + 1..].partition_point(|other| other.merit > merit);
        self.members[rank..=rank + better].rotate_left(1);
    }

    /// Each breeder's copy takes only its own ties, so they drift across a plateau apart.
    pub fn offer(&mut self, pick: &[Site], feedback: &Feedback, is_own: bool) {
        let &Feedback { key, merit } = feedback;
        let last = self.members.get(SIZE - 1);
        if last.is_none_or(|last| merit > last.merit || (is_own && merit == last.merit)) {
            let rank = self.members.partition_point(|member| member.merit > merit);
            self.members.truncate(SIZE - 1);
            self.members.insert(rank, Member { pick: pick.to_vec(), key, merit });
        }
        self.age += 1;
        if key > self.best_key {
            (self.best_key, self.age_at_best) = (key, self.age);
        } else if self.age > 2 * self.age_at_best + PATIENCE {
            *self = Self { era: self.era + 1, ..Self::default() };
        }
    }
}
