//! Samples each shape of walkable ground about equally often.
//!
//! The best layouts often wall the ants into a small loop. Few layouts do that, and their
//! neighbours are poor, so neither chance nor climbing finds them.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::search::heuristic::scout::{Scout, moved};
use crate::search::space::{Pick, Shape, Site, Space};

/// Niches that compete for a walk, which the least visited wins.
const RIVALS: usize = 3;
const WALKS: usize = 2;
const STEPS: usize = 16;
/// The share of the walks that begin at a niche's best pick, and not at its latest.
const FROM_BEST: f32 = 0.3;
/// Grounds with this many loops or more are much alike.
const MANY_LOOPS: u16 = 9;

#[derive(Clone, Serialize, Deserialize)]
struct Niche {
    shape: Shape,
    visits: u64,
    latest: Pick,
    best: Pick,
    best_merit: f32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Survey {
    /// In the order of their shapes.
    niches: Vec<Niche>,
}

impl Survey {
    pub fn ask(&mut self, space: &Space, scout: &mut Scout) -> Option<(Pick, Shape)> {
        if self.niches.is_empty() {
            let pick = scout.anywhere(space)?;
            self.niche(space.shape(&pick)?, &pick);
        }
        (0..WALKS).find_map(|_| self.walk(space, scout))
    }

    pub fn tell(&mut self, pick: &[Site], shape: Shape, merit: f32) {
        let niche = self.niche(shape, pick);
        if merit > niche.best_merit {
            (niche.best, niche.best_merit) = (pick.to_vec(), merit);
        }
    }

    /// Moves one point at a time, never to a more visited area, until a pick is new.
    fn walk(&mut self, space: &Space, scout: &mut Scout) -> Option<(Pick, Shape)> {
        let rivals = (0..RIVALS).map(|_| scout.rng.random_range(0..self.niches.len()));
        let home = rivals.min_by_key(|&niche| self.niches[niche].visits)?;
        let home = &mut self.niches[home];
        home.visits += 1;
        let (most_visits, area) = (home.visits, home.shape.area);
        let start = if scout.rng.random::<f32>() < FROM_BEST { &home.best } else { &home.latest };
        let mut at = start.clone();
        for _ in 0..STEPS {
            let Some((place, site)) = scout.any_move(space, &at) else { continue };
            let pick = moved(&at, place, site);
            let Some(shape) = space.shape(&pick) else { continue };
            let niche = self.niche(shape, &pick);
            if niche.visits <= most_visits || shape.area == area {
                niche.latest.clone_from(&pick);
                if scout.is_new(&pick) {
                    niche.visits += 1;
                    return Some((pick, shape));
                }
                at = pick;
            }
        }
        None
    }

    /// The niche of this shape, which `pick` founds if there is none.
    fn niche(&mut self, shape: Shape, pick: &[Site]) -> &mut Niche {
        let shape = Shape { loops: shape.loops.min(MANY_LOOPS), ..shape };
        let at =
            self.niches.binary_search_by_key(&shape, |niche| niche.shape).unwrap_or_else(|at| {
                let (latest, best) = (pick.to_vec(), pick.to_vec());
                self.niches
                    .insert(at, Niche { shape, visits: 0, latest, best, best_merit: f32::MIN });
                at
            });
        &mut self.niches[at]
    }
}
