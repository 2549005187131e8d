//! Walks a shard's legal picks in lexicographic order.
//!
//! Shard `I/N` has the picks whose place in that order, legal or not, is `I − 1` modulo `N`.
//! Neighbours play alike, so shards get equal shares of the long games.

use serde::{Deserialize, Serialize};

use crate::search::recipe::Shard;
use crate::search::space::{Pick, Site, Space, binomial};

/// After this many illegal picks in a row, it pays to look for a whole branch to skip.
const PATIENCE: u32 = 8;

/// Rests on a legal pick of its shard, or past the last one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::search) struct Cursor {
    pick: Option<Pick>,
    stride: u64,
}

impl Cursor {
    pub fn first(space: &Space, shard: Shard) -> Self {
        let pick = (0..space.picks() as Site).collect();
        let mut cursor = Self { pick: Some(pick), stride: shard.count.into() };
        cursor.step(space, u64::from(shard.index) - 1);
        cursor.seek_legal(space);
        cursor
    }

    pub fn pick(&self) -> Option<&Pick> {
        self.pick.as_ref()
    }

    pub fn advance(&mut self, space: &Space) {
        self.step(space, self.stride);
        self.seek_legal(space);
    }

    /// Passes `count` legal picks, or all that are left.
    pub fn pass(&mut self, space: &Space, count: u64) {
        if space.all_are_legal() {
            self.step(space, self.stride * count);
        } else {
            (0..count).for_each(|_| self.advance(space));
        }
    }

    /// The share of all picks that lie behind it.
    pub fn share_done(&self, space: &Space) -> f64 {
        let Some(pick) = &self.pick else { return 1.0 };
        let ahead: f64 = later_picks(space, pick, 0).map(|(n, k)| binomial(n, k)).sum();
        (1.0 - (ahead + 1.0) / space.ways()).max(0.0)
    }

    /// Moves on by `steps` picks, legal or not.
    fn step(&mut self, space: &Space, mut steps: u64) {
        while let Some(pick) = self.pick.as_mut().filter(|_| steps > 0) {
            let room = pick.last().map_or(0, |last| u64::from(space.sites() - 1 - last));
            if let Some(last) = pick.last_mut().filter(|_| steps <= room) {
                *last += steps as Site;
                return;
            }
            steps -= room + 1;
            self.leave_branch(space, space.picks().saturating_sub(1));
        }
    }

    /// Moves to the first pick that differs in its first `depth` sites.
    fn leave_branch(&mut self, space: &Space, depth: usize) {
        let Some(pick) = &mut self.pick else { return };
        let highest = |place: usize| space.sites() - (space.picks() - place) as Site;
        match (0..depth).rfind(|&place| pick[place] < highest(place)) {
            Some(place) => {
                let sites = pick[place] + 1..;
                pick[place..].iter_mut().zip(sites).for_each(|(site, next)| *site = next);
            }
            None => self.pick = None,
        }
    }

    fn seek_legal(&mut self, space: &Space) {
        let mut misses = 0;
        while let Some(pick) = self.pick.as_ref().filter(|pick| !space.is_legal(pick)) {
            misses += 1;
            if misses < PATIENCE {
                self.step(space, self.stride);
                continue;
            }
            let depth = hopeless_depth(space, pick);
            let skipped = later_picks(space, pick, depth).map(|(n, k)| self.wrapped_binomial(n, k));
            let overshoot = (skipped.sum::<u64>() + 1) % self.stride;
            self.leave_branch(space, depth);
            self.step(space, (self.stride - overshoot) % self.stride);
        }
    }

    /// `n` choose `k` modulo the stride, by Pascal's triangle.
    fn wrapped_binomial(&self, n: usize, k: usize) -> u64 {
        if self.stride == 1 || k > n {
            return 0;
        }
        let mut diagonal = vec![1; k + 1];
        for _ in 0..n - k {
            for place in 1..=k {
                diagonal[place] = (diagonal[place] + diagonal[place - 1]) % self.stride;
            }
        }
        diagonal[k]
    }
}

/// Binomials that add up to the number of later picks with the same first `depth` sites.
fn later_picks(space: &Space, pick: &[Site], depth: usize) -> impl Iterator<Item = (usize, usize)> {
    let higher = |site: Site| (space.sites() - 1 - site) as usize;
    (depth..pick.len()).map(move |place| (higher(pick[place]), pick.len() - place))
}

/// The fewest first sites of an illegal pick that no legal pick begins with.
fn hopeless_depth(space: &Space, pick: &[Site]) -> usize {
    let depths: Vec<usize> = (1..pick.len()).collect();
    1 + depths.partition_point(|&depth| {
        let room = space.room(&pick[..depth], pick[depth - 1] + 1..space.sites());
        room.is_some_and(|room| depth + room >= pick.len())
    })
}
