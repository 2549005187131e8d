//! Finds legal picks that have not been scored, at random or near a given one.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::memory::{Recall, fingerprint, scramble};
use crate::layout::{Layout, Point};
use crate::search::exhaustive::Cursor;
use crate::search::recipe::Shard;
use crate::search::space::{Pick, Site, Space, UNIFORM_TRIES};

/// Draws that must all fail before a neighbourhood counts as used up.
const TRIES: usize = 32;
/// A turn ends after this many uniform draws, so that a stop never waits long for it.
const DRAWS_PER_TURN: usize = 10_000;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Scout {
    pub rng: Xoshiro256PlusPlus,
    /// What was scored before this turn, and what has been proposed and drawn in it.
    #[serde(skip)]
    recall: Recall,
    #[serde(skip)]
    proposed: FxHashSet<u64>,
    #[serde(skip)]
    draws: usize,
    /// Finds the last unscored picks of a small space, which chance would miss.
    unscored: Option<Cursor>,
}

impl Scout {
    pub fn new(seed: u64, shard: Shard, evaluated: u64) -> Self {
        let stream = [shard.index.into(), shard.count.into(), evaluated];
        let seed = stream.into_iter().fold(seed, |seed, part| scramble(seed) ^ part);
        Self::seeded(seed)
    }

    /// A scout with random numbers of its own.
    pub fn fork(&mut self) -> Self {
        Self::seeded(self.rng.random())
    }

    fn seeded(seed: u64) -> Self {
        let (rng, recall) = (Xoshiro256PlusPlus::seed_from_u64(seed), Recall::default());
        Self { rng, recall, proposed: FxHashSet::default(), draws: 0, unscored: None }
    }

    pub fn begin_turn(&mut self, recall: Recall) {
        (self.recall, self.draws) = (recall, 0);
        self.proposed.clear();
    }

    pub fn is_tired(&self) -> bool {
        self.draws > DRAWS_PER_TURN
    }

    pub fn is_new(&self, pick: &[Site]) -> bool {
        let print = fingerprint(pick);
        !self.proposed.contains(&print) && !self.recall.contains(print)
    }

    /// Gives the pick's fingerprint.
    pub fn remember(&mut self, pick: &[Site]) -> u64 {
        let print = fingerprint(pick);
        self.proposed.insert(print);
        print
    }

    /// Each new, legal pick is as likely as any other. `None` if they are too rare to draw.
    pub fn uniform(&mut self, space: &Space) -> Option<Pick> {
        (0..UNIFORM_TRIES).find_map(|_| {
            self.draws += 1;
            let pick = space.any_pick(&mut self.rng);
            (space.is_legal(&pick) && self.is_new(&pick)).then_some(pick)
        })
    }

    pub fn pick_near(&mut self, space: &Space, layout: &Layout) -> Pick {
        space.pick_near(layout, &mut self.rng)
    }

    /// Any new pick, or `None` once all have been scored.
    pub fn anywhere(&mut self, space: &Space) -> Option<Pick> {
        for _ in 0..TRIES {
            let pick = space.random_pick(&mut self.rng);
            if self.is_new(&pick) {
                return Some(pick);
            }
        }
        let mut cursor = self.unscored.take().unwrap_or_else(|| Cursor::first(space, Shard::WHOLE));
        while cursor.legal_pick(space).is_some_and(|pick| !self.is_new(pick)) {
            cursor.advance(space);
        }
        self.unscored.insert(cursor).legal_pick(space).cloned()
    }

    /// A new, legal pick that differs from `parent` by one moved point, if one turns up.
    pub fn neighbour(&mut self, space: &Space, parent: &[Site]) -> Option<Pick> {
        self.neighbour_that(space, parent, |pick| space.is_legal(pick))
    }

    /// The same, for a test that only legal picks pass.
    pub fn neighbour_that(
        &mut self,
        space: &Space,
        parent: &[Site],
        suits: impl Fn(&[Site]) -> bool,
    ) -> Option<Pick> {
        (0..TRIES).find_map(|_| {
            let (place, site) = self.any_move(space, parent)?;
            let pick = moved(parent, place, site);
            (self.is_new(&pick) && suits(&pick)).then_some(pick)
        })
    }

    /// The place in `pick` of a point, and an unused site for it.
    ///
    /// A third of the moves go anywhere, a third along a row or column, and a third next door.
    pub fn any_move(&mut self, space: &Space, pick: &[Site]) -> Option<(usize, Site)> {
        if pick.is_empty() {
            return None;
        }
        let place = self.rng.random_range(0..pick.len());
        let own = space.point(pick[place]);
        let rng = &mut self.rng;
        let kind = rng.random_range(0..6_u32);
        let mut far = || rng.random_range(0..space.sites());
        let site = match kind {
            0 | 1 => far(),
            2 => space.site(Point::new(own.row, space.point(far()).column))?,
            3 => space.site(Point::new(space.point(far()).row, own.column))?,
            _ => {
                let mut nudged = |at: u16| (at + rng.random_range(0..3)).wrapping_sub(1);
                space.site(Point::new(nudged(own.row), nudged(own.column)))?
            }
        };
        (!pick.contains(&site)).then_some((place, site))
    }
}

/// `pick` with the point at `place` moved to `site`.
pub(super) fn moved(pick: &[Site], place: usize, site: Site) -> Pick {
    let mut pick = pick.to_vec();
    pick[place] = site;
    pick.sort_unstable();
    pick
}
