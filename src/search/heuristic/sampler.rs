//! Finds legal picks that have not been scored, at random or near a given one.

use std::hint::select_unpredictable;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::aim::Aim;
use super::seen::{Seen, fingerprint, scramble};
use crate::layout::{Layout, Point};
use crate::search::exhaustive::Cursor;
use crate::search::recipe::Shard;
use crate::search::space::{Pick, Site, Space, UNIFORM_TRIES};
use crate::search::task::Task;

/// Draws that must all fail before a neighbourhood counts as used up.
const TRIES: usize = 32;
/// Aimed moves reach only some cells, so this share of the moves stays blind.
const BLIND_SHARE: f32 = 0.15;
/// A proposal ends after this many uniform draws, so that a stop never waits long for it.
const DRAWS_PER_ROUND: usize = 10_000;

#[derive(Serialize, Deserialize)]
pub(super) struct Sampler {
    pub rng: Xoshiro256PlusPlus,
    /// What was proposed before this round, and what has been proposed and drawn in it.
    #[serde(skip)]
    seen: Option<Arc<Seen>>,
    #[serde(skip)]
    proposed: FxHashSet<u64>,
    #[serde(skip)]
    draws: usize,
    #[serde(skip)]
    aim: Aim,
    /// Finds the last unscored picks of a small space, which chance would miss.
    unscored: Option<Cursor>,
}

impl Sampler {
    pub fn new(seed: u64, shard: Shard, evaluated: u64) -> Self {
        let stream = [shard.index.into(), shard.count.into(), evaluated];
        let seed = stream.into_iter().fold(seed, |seed, part| scramble(seed) ^ part);
        Self::seeded(seed)
    }

    /// A sampler with random numbers of its own.
    pub fn fork(&mut self) -> Self {
        Self::seeded(self.rng.random())
    }

    fn seeded(seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            rng,
            seen: None,
            proposed: FxHashSet::default(),
            draws: 0,
            aim: Aim::default(),
            unscored: None,
        }
    }

    pub fn begin_round(&mut self, seen: Option<Arc<Seen>>) {
        (self.seen, self.draws) = (seen, 0);
        self.proposed.clear();
    }

    pub fn has_drawn_enough(&self) -> bool {
        self.draws > DRAWS_PER_ROUND
    }

    pub fn is_new(&self, pick: &[Site]) -> bool {
        let print = fingerprint(pick);
        !self.proposed.contains(&print)
            && self.seen.as_ref().is_none_or(|seen| !seen.contains(print))
    }

    pub fn remember(&mut self, pick: &[Site]) {
        self.proposed.insert(fingerprint(pick));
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
    pub fn neighbour(&mut self, task: Task, parent: &[Site]) -> Option<Pick> {
        let space = task.space;
        self.aimed(task, parent)
            .or_else(|| self.neighbour_that(space, parent, |pick| space.is_legal(pick)))
    }

    /// Such a pick, most of the time, if there is a board to clear.
    pub fn aimed(&mut self, task: Task, parent: &[Site]) -> Option<Pick> {
        let board = task.problem.board_to_clear()?;
        if self.rng.random::<f32>() < BLIND_SHARE {
            return None;
        }
        (0..TRIES).find_map(|_| {
            let (place, site) = self.aim.any_move(board, task.space, parent, &mut self.rng)?;
            let pick = moved(parent, place, site);
            self.is_new(&pick).then_some(pick)
        })
    }

    /// A blind move, for a test that only legal picks pass.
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

    /// A rank among `count`, with a bias to the first.
    pub fn high_rank(&mut self, count: usize) -> usize {
        let draw: f32 = self.rng.random();
        (draw * draw * count as f32) as usize
    }

    /// The place in `pick` of a point, and an unused site for it.
    pub fn any_move(&mut self, space: &Space, pick: &[Site]) -> Option<(usize, Site)> {
        let place =
            (!pick.is_empty()).then(|| self.rng.random_range(0..pick.len() as u32) as usize)?;
        Some((place, self.any_target(space, pick, space.point(pick[place]))?))
    }

    /// An unused site for the point `from`: a third of them anywhere, a third along its row or
    /// column, and a third next door.
    #[inline]
    pub fn any_target(&mut self, space: &Space, pick: &[Site], from: Point) -> Option<Site> {
        // One draw and no branch, since dozens of these come before each game.
        let draw: u64 = self.rng.random();
        let far = space.point((((draw >> 32) * u64::from(space.sites())) >> 32) as Site);
        let (kind, step) = (draw as u16 % 6, (draw >> 16) as u16 % 9);
        let line = |from: u16, far, step: u16, along| {
            let near = (from + step).wrapping_sub(1);
            select_unpredictable(kind < 2, near, select_unpredictable(kind == along, from, far))
        };
        let row = line(from.row, far.row, step / 3, 2);
        let site = space.site(Point::new(row, line(from.column, far.column, step % 3, 3)))?;
        (!pick.iter().fold(false, |is_used, &own| is_used | (own == site))).then_some(site)
    }
}

/// `pick` with the point at `place` moved to `site`.
pub(super) fn moved(pick: &[Site], place: usize, site: Site) -> Pick {
    // One pass of a bubble sort, which takes no branch that depends on the sites.
    let (mut child, mut largest) = (Pick::from_slice(pick), site);
    for (at, own) in child.iter_mut().enumerate() {
        let other = pick.get(at + usize::from(at >= place)).copied().unwrap_or(Site::MAX);
        (*own, largest) = (other.min(largest), other.max(largest));
    }
    child
}
