//! Samples each shape that a lens sees about equally often.
//!
//! The best layouts often wall the ants into a small loop, or the cake into a small chamber. Few layouts do that, and their
//! neighbours are poor, so neither chance nor climbing finds them.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::lens::{Lens, Shape};
use super::scout::{Scout, TRIES, moved};
use crate::search::space::{Pick, Site, Space};

/// Niches that compete for a walk, which the least visited wins.
const RIVALS: usize = 3;
const WALKS: usize = 2;
const STEPS: usize = 16;
/// The share of the walks that begin at a niche's best pick, and not at its latest.
const FROM_BEST: f32 = 0.3;
/// The share of the picks that vary a niche's best within its shape, and the niches that compete
/// for one, which the best wins.
const REFINING: f32 = 0.3;
const RIVALS_IN_MERIT: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
struct Niche {
    shape: Shape,
    visits: u64,
    latest: Pick,
    best: Pick,
    best_merit: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Survey {
    lens: Lens,
    /// In the order of their shapes.
    niches: Vec<Niche>,
}

impl Survey {
    pub fn new(lens: Lens) -> Self {
        Self { lens, niches: Vec::new() }
    }

    pub fn lens(&self) -> Lens {
        self.lens
    }

    pub fn ask(&mut self, space: &Space, scout: &mut Scout) -> Option<(Pick, Shape)> {
        if self.niches.is_empty() {
            let pick = scout.anywhere(space)?;
            self.niche(self.lens.shape(space, &pick)?, &pick);
        }
        let refines = scout.rng.random::<f32>() < REFINING;
        let refined = if refines { self.refine(space, scout) } else { None };
        refined.or_else(|| (0..WALKS).find_map(|_| self.walk(space, scout)))
    }

    /// A new neighbour of a good niche's best pick that keeps its shape.
    fn refine(&self, space: &Space, scout: &mut Scout) -> Option<(Pick, Shape)> {
        let rivals = (0..RIVALS_IN_MERIT).filter_map(|_| self.niches.choose(&mut scout.rng));
        let Niche { best, shape, .. } =
            rivals.max_by(|a, b| a.best_merit.total_cmp(&b.best_merit))?;
        (0..TRIES).find_map(|_| {
            let (place, site) = scout.any_move(space, best)?;
            let pick = moved(best, place, site);
            let is_fit = scout.is_new(&pick) && self.lens.shape(space, &pick) == Some(*shape);
            is_fit.then_some((pick, *shape))
        })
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
            let Some(shape) = self.lens.shape(space, &pick) else { continue };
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
