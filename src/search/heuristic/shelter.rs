//! Layouts that may hold for ever, which takes shelter: ground that no tower reaches.
//!
//! Climbing does not lead there, since a longer lifetime says nothing of shelter. So these
//! layouts are drawn afresh, packed as far as can be from some point, row or column.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::sampler::Sampler;
use crate::search::space::{Pick, Site};
use crate::search::task::Task;

/// Room for the whole colony.
const LEAST_SHELTER: usize = 6;
const TRIES: usize = 8;

/// The new, legal pick that leaves most shelter among a few, if that is enough.
pub(super) fn sheltering_pick(task: Task, sampler: &mut Sampler) -> Option<Pick> {
    let Task { problem, space, .. } = task;
    let mut sites: Vec<Site> = (0..space.sites()).collect();
    let centre = space.point(*sites.choose(&mut sampler.rng)?);
    let &[down, across] = [[1, 0], [0, 1], [1, 1]].choose(&mut sampler.rng)?;
    // Farthest first, with ties in random order.
    sites.shuffle(&mut sampler.rng);
    sites.sort_by_key(|&site| {
        let (at, squared) = (space.point(site), |a: u16, b| u32::from(a.abs_diff(b)).pow(2));
        Reverse(down * squared(at.row, centre.row) + across * squared(at.column, centre.column))
    });
    // Towers packed tightly block the path, and loosely they cover the map. So this bisects.
    let (mut tightest, mut loosest) = (space.picks() as u32, space.sites());
    let (mut best, mut to_match) = (None, LEAST_SHELTER);
    for _ in 0..TRIES {
        let room = sampler.rng.random_range(tightest..=loosest);
        let mut pick: Pick =
            sites[..room as usize].sample(&mut sampler.rng, space.picks()).copied().collect();
        pick.sort_unstable();
        if !space.is_legal(&pick) || !sampler.is_new(&pick) {
            tightest = tightest.midpoint(room);
            continue;
        }
        loosest = room;
        let shelter = problem.shelter(&space.points(&pick).collect::<Vec<_>>());
        if shelter >= to_match {
            (best, to_match) = (Some(pick), shelter);
        }
    }
    best
}
