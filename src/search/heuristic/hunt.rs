//! Layouts that may hold for ever, which takes ground where nothing can hurt the ants.
//!
//! Climbing does not lead there, since a longer lifetime says nothing of such shelter. So these
//! layouts are drawn afresh, packed as far as can be from some point, row or column.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::candidate::Subject;
use super::scout::Scout;
use crate::search::space::{Pick, Site};

/// Room for the whole colony.
const LEAST_SHELTER: usize = 6;
const TRIES: usize = 8;

/// The new, legal pick that leaves most shelter among a few, if that is enough.
pub(super) fn sheltering_pick(subject: Subject, scout: &mut Scout) -> Option<Pick> {
    let Subject { problem, space } = subject;
    let mut sites: Vec<Site> = (0..space.sites()).collect();
    let shunned = space.point(*sites.choose(&mut scout.rng)?);
    let &[down, across] = [[1, 0], [0, 1], [1, 1]].choose(&mut scout.rng)?;
    sites.shuffle(&mut scout.rng);
    sites.sort_by_key(|&site| {
        let (point, squared) = (space.point(site), |a: u16, b| u32::from(a.abs_diff(b)).pow(2));
        Reverse(
            down * squared(point.row, shunned.row) + across * squared(point.column, shunned.column),
        )
    });
    // A tight pack blocks the path and a loose one covers the map, so each try shows the way.
    let (mut tightest, mut loosest) = (space.picks() as u32, space.sites());
    let (mut best, mut to_match) = (None, LEAST_SHELTER);
    for _ in 0..TRIES {
        let room = scout.rng.random_range(tightest..=loosest);
        let mut pick: Pick =
            sites[..room as usize].sample(&mut scout.rng, space.picks()).copied().collect();
        pick.sort_unstable();
        if !space.is_legal(&pick) || !scout.is_new(&pick) {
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
