//! The poses that the ants have been in since the last event: their points, and where they came from.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::ants::game::{Game, Wide};

/// Every other beat. Nearly every period is even, since the map is a checkerboard.
pub(super) const SECONDS_PER_POSE: u64 = 10;
/// After so many, every pose counts as seen.
const MOST_POSES: usize = 3_500;

#[derive(Clone)]
pub(super) struct Poses {
    /// By a pose's hash, its latest turn. Two poses with one hash only begin a stretch in vain.
    latest: FxHashMap<u32, u32>,
    turn: u32,
}

impl Poses {
    pub fn new() -> Self {
        Self { latest: FxHashMap::with_capacity_and_hasher(MOST_POSES, FxBuildHasher), turn: 0 }
    }

    /// Notes the game's pose. Gives the steps since it was last seen.
    #[inline(always)]
    pub fn visit(&mut self, game: &Game<Wide>) -> Option<u64> {
        if self.latest.len() >= MOST_POSES {
            return Some(SECONDS_PER_POSE);
        }
        let hash = game.ants.iter().fold(0, |hash: u64, ant| {
            let pose = (ant.cell.index() << 16 | ant.previous.index()) as u64;
            hash.wrapping_add(pose).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        self.turn = self.turn.saturating_add(1);
        let before = self.latest.insert((hash >> 32) as u32, self.turn)?;
        Some(u64::from(self.turn - before) * SECONDS_PER_POSE)
    }

    /// Each hash with its turn, in ascending order.
    pub fn list(&self) -> Vec<(u32, u32)> {
        let mut list = Vec::from_iter(self.latest.iter().map(|(&hash, &turn)| (hash, turn)));
        list.sort_unstable();
        list
    }

    /// Forgets all but these.
    pub fn reset(&mut self, list: &[(u32, u32)]) {
        self.latest.clear();
        self.latest.extend(list.iter().copied());
        self.turn = list.iter().fold(0, |latest, &(_, turn)| latest.max(turn));
    }
}
