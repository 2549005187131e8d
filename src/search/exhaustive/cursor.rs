//! Walks a shard's legal picks in lexicographic order.
//!
//! Shard `I/N` has the picks whose place in that order, legal or not, is `I − 1` modulo `N`.
//! Neighbours play alike, so shards get equal shares of the long games.

use serde::{Deserialize, Serialize};

use crate::search::recipe::Shard;
use crate::search::space::{Pick, Site, Space, binomial};

/// After this many illegal picks in a row, it pays to look for a whole branch to skip.
const MISSES_BEFORE_SKIPPING: u32 = 8;
/// The most branches that `pass` skips. In a thin shard, legal picks can be hours apart.
const SKIPS_PER_PASS: u32 = 64;
/// A longer step goes by whole branches.
const SHORT_STEP: u64 = 64;

/// Rests on a pick of its shard, legal or not, or past the last one.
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
        cursor
    }

    pub fn stride(&self) -> u64 {
        self.stride
    }

    pub fn is_past_the_end(&self) -> bool {
        self.pick.is_none()
    }

    /// Moves on to the first legal pick from here, however far that is.
    pub fn legal_pick(&mut self, space: &Space) -> Option<&Pick> {
        while !self.seek_legal(space, &mut { SKIPS_PER_PASS }) {}
        self.pick.as_ref()
    }

    /// Leaves the pick that it rests on.
    pub fn advance(&mut self, space: &Space) {
        self.step(space, self.stride);
    }

    /// Passes at most `most` legal picks and the illegal ones after them, in a bounded time.
    ///
    /// Gives how many it passed, which at the end of the space may be too high, and whether it now
    /// rests on a legal pick or past the end.
    pub fn pass(&mut self, space: &Space, most: u64) -> (u64, bool) {
        if space.all_are_legal() {
            self.step(space, self.stride * most);
            return (most, true);
        }
        let (mut passed, mut skips) = (0, SKIPS_PER_PASS);
        while self.seek_legal(space, &mut skips) {
            if passed == most || self.is_past_the_end() {
                return (passed, true);
            }
            self.advance(space);
            passed += 1;
        }
        (passed, false)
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
            while steps > SHORT_STEP
                && let Some((depth, size)) = self.widest_branch_ahead(space, steps)
            {
                steps -= size;
                self.leave_branch(space, depth);
            }
        }
    }

    /// The depth and size of the largest branch that begins here and has at most `most` picks.
    fn widest_branch_ahead(&self, space: &Space, most: u64) -> Option<(usize, u64)> {
        let pick = self.pick.as_ref()?;
        let begun_here =
            (1..pick.len()).rev().take_while(|&depth| pick[depth] == pick[depth - 1] + 1);
        let size = |depth: usize| {
            binomial((space.sites() - 1 - pick[depth - 1]) as usize, pick.len() - depth) as u64
        };
        begun_here.map(|depth| (depth, size(depth))).take_while(|&(_, size)| size <= most).last()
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

    /// Says whether it came to a legal pick or the end before it ran out of `skips`.
    fn seek_legal(&mut self, space: &Space, skips: &mut u32) -> bool {
        let mut misses = 0;
        while let Some(pick) = self.pick.as_ref().filter(|pick| !space.is_legal(pick)) {
            misses += 1;
            if misses < MISSES_BEFORE_SKIPPING {
                self.step(space, self.stride);
                continue;
            }
            let Some(left) = skips.checked_sub(1) else { return false };
            *skips = left;
            let depth = hopeless_depth(space, pick);
            let skipped = later_picks(space, pick, depth).map(|(n, k)| self.wrapped_binomial(n, k));
            let overshoot = (skipped.sum::<u64>() + 1) % self.stride;
            self.leave_branch(space, depth);
            self.step(space, (self.stride - overshoot) % self.stride);
        }
        true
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
