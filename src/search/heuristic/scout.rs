//! Finds legal picks that have not been scored, at random or near a given one.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::memory::{Memory, scramble};
use crate::layout::{Layout, Point};
use crate::search::exhaustive::Cursor;
use crate::search::recipe::Shard;
use crate::search::space::{Pick, Site, Space};

/// Draws that must all fail before a neighbourhood counts as used up.
pub(super) const TRIES: usize = 32;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Scout {
    pub rng: Xoshiro256PlusPlus,
    memory: Memory,
    /// Finds the last unscored picks of a small space, which chance would miss.
    unscored: Option<Cursor>,
}

impl Scout {
    pub fn new(seed: u64, shard: Shard, evaluated: u64) -> Self {
        let stream = [shard.index.into(), shard.count.into(), evaluated];
        let seed = stream.into_iter().fold(seed, |seed, part| scramble(seed) ^ part);
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { rng, memory: Memory::default(), unscored: None }
    }

    pub fn is_new(&self, pick: &[Site]) -> bool {
        !self.memory.contains(pick)
    }

    pub fn remember(&mut self, pick: &[Site]) {
        self.memory.insert(pick);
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
        let unscored = self.unscored.get_or_insert_with(|| Cursor::first(space, Shard::WHOLE));
        while self.memory.contains(unscored.legal_pick(space)?) {
            unscored.advance(space);
        }
        unscored.legal_pick(space).cloned()
    }

    /// A new pick that differs from `parent` by one moved point, if one turns up.
    pub fn neighbour(&mut self, space: &Space, parent: &[Site]) -> Option<Pick> {
        (0..TRIES).find_map(|_| {
            let (place, site) = self.any_move(space, parent)?;
            let pick = moved(parent, place, site);
            (self.is_new(&pick) && space.is_legal(&pick)).then_some(pick)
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
