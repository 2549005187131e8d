//! Samples each shape that a lens sees about equally often.
//!
//! The best layouts often wall the ants into a small loop, or the cake into a small chamber. Few layouts do that, and their
//! neighbours are poor, so neither chance nor climbing finds them.

use rand::RngExt;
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
const REFINING: f32 = 0.5;
const RIVALS_IN_MERIT: usize = 2;
const ELITE: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
struct Niche {
    shape: Shape,
    visits: u64,
    latest: Pick,
    /// The best picks that still have untried neighbours of this shape, best first.
    elite: Vec<(f32, Pick)>,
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

    /// A new neighbour of one of a good niche's best picks, with the same shape.
    fn refine(&mut self, space: &Space, scout: &mut Scout) -> Option<(Pick, Shape)> {
        let rivals = (0..RIVALS_IN_MERIT).map(|_| scout.rng.random_range(0..self.niches.len()));
        let rivals = rivals.filter_map(|at| Some((at, self.niches[at].elite.first()?.0)));
        let (home, _) = rivals.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let Niche { elite, shape, .. } = &mut self.niches[home];
        let draw: f32 = scout.rng.random();
        let rank = (draw * draw * elite.len() as f32) as usize;
        let (_, parent) = elite.get(rank)?;
        let child = (0..TRIES).find_map(|_| {
            let (place, site) = scout.any_move(space, parent)?;
            let pick = moved(parent, place, site);
            (scout.is_new(&pick) && self.lens.shape(space, &pick) == Some(*shape)).then_some(pick)
        });
        if child.is_none() {
            elite.remove(rank);
        }
        Some((child?, *shape))
    }

    pub fn tell(&mut self, pick: &[Site], shape: Shape, merit: f32) {
        let elite = &mut self.niche(shape, pick).elite;
        let rank = elite.partition_point(|&(other, _)| other >= merit);
        if rank < ELITE {
            elite.truncate(ELITE - 1);
            elite.insert(rank, (merit, pick.to_vec()));
        }
    }

    /// Moves one point at a time, never to a more visited area, until a pick is new.
    fn walk(&mut self, space: &Space, scout: &mut Scout) -> Option<(Pick, Shape)> {
        let rivals = (0..RIVALS).map(|_| scout.rng.random_range(0..self.niches.len()));
        let home = rivals.min_by_key(|&niche| self.niches[niche].visits)?;
        let home = &mut self.niches[home];
        home.visits += 1;
        let (most_visits, area) = (home.visits, home.shape.area);
        let best = home.elite.first().filter(|_| scout.rng.random::<f32>() < FROM_BEST);
        let mut at = best.map_or(&home.latest, |(_, best)| best).clone();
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
                let niche = Niche { shape, visits: 0, latest: pick.to_vec(), elite: Vec::new() };
                self.niches.insert(at, niche);
                at
            });
        &mut self.niches[at]
    }
}
