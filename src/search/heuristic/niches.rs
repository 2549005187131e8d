//! Sorts picks into niches by the shape of a region, and samples them all, the better ones more.
//!
//! The best layouts often wall the ants into a small loop, or the cake into a small chamber. Few
//! layouts do that, and their neighbours are poor, so neither chance nor climbing finds them.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::model::{Model, vary};
use super::sampler::{Sampler, moved};
use super::shape::{Region, Shape};
use crate::search::space::{Pick, Site, Space};

/// Each region's share of the candidates, on a small map with many shapes.
const GROUND_SHARE: f32 = 0.06;
const CHAMBER_SHARE: f32 = 0.75;
/// With fewer shapes of chamber there is less to find, so their share shrinks, down to this factor.
const MANY_CHAMBERS: f32 = 80.0;
const LEAST_FACTOR: f32 = 0.3;
/// With more sites, a shape has too many layouts to sample well.
const SMALL_MAP: f32 = 36.0;
/// How many random niches compete for a drift, a refinement and a walk.
const RIVALS_IN_MEAN: usize = 24;
const RIVALS_IN_BEST: usize = 3;
const RIVALS_IN_VISITS: usize = 3;
/// A niche's mean begins with this much of a result of no merit, to discount a lucky first few.
const PRIOR_RESULTS: f32 = 0.25;
/// A small niche is soon used up, so a drift and a walk are tried this often.
const DRIFTS: usize = 3;
const WALKS: usize = 6;
const STEPS_PER_WALK: usize = 16;
/// The share of the walks that begin at a niche's best pick, and not at its latest.
const FROM_BEST: f32 = 0.3;
/// The first picks each come with some steps that only look for new shapes, and cost no game.
const DISCOVERY_PICKS: u32 = 1_500;
const DISCOVERY_STEPS: usize = 48;
const ELITE: usize = 16;

#[derive(Serialize, Deserialize)]
struct Niche {
    shape: Shape,
    visits: u64,
    /// Where the next step within or from this niche begins.
    latest: Pick,
    /// The best picks that still have untried neighbours of this shape, best first.
    elite: Vec<(f32, Pick)>,
    results: u64,
    mean_merit: f32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Niches {
    region: Region,
    /// In the order of their shapes.
    niches: Vec<Niche>,
    discovery_picks_left: u32,
}

impl Niches {
    pub fn new(region: Region) -> Self {
        Self { region, niches: Vec::new(), discovery_picks_left: DISCOVERY_PICKS }
    }

    pub fn region(&self) -> Region {
        self.region
    }

    /// Its share of the candidates.
    pub fn share(&self, space: &Space) -> f32 {
        let square = |it: f32| it * it;
        let on_a_small_map = match self.region {
            Region::Ground => GROUND_SHARE,
            Region::Chamber => {
                let variety = square(self.niches.len() as f32 / MANY_CHAMBERS);
                CHAMBER_SHARE * variety.clamp(LEAST_FACTOR, 1.0)
            }
        };
        on_a_small_map * square(SMALL_MAP / space.sites() as f32).min(1.0)
    }

    pub fn ask(
        &mut self,
        space: &Space,
        sampler: &mut Sampler,
        model: Option<&Model>,
    ) -> Option<(Pick, Shape)> {
        if self.niches.is_empty() {
            let pick = sampler.anywhere(space)?;
            self.niche(self.region.shape(space, &pick)?, &pick);
        }
        if let Some(left) = self.discovery_picks_left.checked_sub(1) {
            self.discovery_picks_left = left;
            for _ in 0..DISCOVERY_STEPS {
                self.discover(space, sampler);
            }
        }
        // Walks give the other picks. The best grounds are not good on average, so none drift.
        let (drifting, refining) = match self.region {
            Region::Ground => (0.0, 0.2),
            Region::Chamber => (0.5, 0.15),
        };
        let draw: f32 = sampler.rng.random();
        let kept_in_shape = if draw < drifting {
            (0..DRIFTS).find_map(|_| self.drift(space, sampler, model))
        } else if draw < drifting + refining {
            self.refine(space, sampler, model)
        } else {
            None
        };
        kept_in_shape.or_else(|| (0..WALKS).find_map(|_| self.walk(space, sampler)))
    }

    /// Moves a point of any niche's latest pick. Rare shapes lie next to rare shapes.
    fn discover(&mut self, space: &Space, sampler: &mut Sampler) -> Option<()> {
        let home = self.rivals(sampler, 1).next()?;
        let Niche { latest, .. } = &self.niches[home];
        let (place, site) = sampler.any_move(space, latest)?;
        let pick = moved(latest, place, site);
        self.niche(self.region.shape(space, &pick)?, &pick).latest.copy_from_slice(&pick);
        Some(())
    }

    /// A step within a niche that does well on average. It heeds no score, since the neighbours of
    /// an isolated optimum are no better than the rest of its niche.
    fn drift(
        &mut self,
        space: &Space,
        sampler: &mut Sampler,
        model: Option<&Model>,
    ) -> Option<(Pick, Shape)> {
        let home = self.best_rival(sampler, RIVALS_IN_MEAN, |niche| Some(niche.mean_merit))?;
        let Niche { latest, shape, .. } = &mut self.niches[home];
        let has_shape = |pick: &[Site]| self.region.shape(space, pick) == Some(*shape);
        let child = vary(model, space, sampler, latest, has_shape)?;
        latest.copy_from_slice(&child);
        Some((child, *shape))
    }

    /// A new neighbour of one of a good niche's best picks, with the same shape.
    fn refine(
        &mut self,
        space: &Space,
        sampler: &mut Sampler,
        model: Option<&Model>,
    ) -> Option<(Pick, Shape)> {
        let home =
            self.best_rival(sampler, RIVALS_IN_BEST, |niche| Some(niche.elite.first()?.0))?;
        let Niche { elite, shape, .. } = &mut self.niches[home];
        let rank = sampler.high_rank(elite.len());
        let (_, parent) = elite.get(rank)?;
        let has_shape = |pick: &[Site]| self.region.shape(space, pick) == Some(*shape);
        let child = vary(model, space, sampler, parent, has_shape);
        if child.is_none() {
            elite.remove(rank);
        }
        Some((child?, *shape))
    }

    pub fn tell(&mut self, pick: &[Site], shape: Shape, merit: f32) {
        let Niche { elite, results, mean_merit, .. } = self.niche(shape, pick);
        *results += 1;
        *mean_merit += (merit - *mean_merit) / (*results as f32 + PRIOR_RESULTS);
        let rank = elite.partition_point(|&(other, _)| other >= merit);
        if rank < ELITE {
            elite.truncate(ELITE - 1);
            elite.insert(rank, (merit, Pick::from_slice(pick)));
        }
    }

    /// Moves one point at a time until a pick is new. It enters a more visited niche only if that
    /// has the same area.
    fn walk(&mut self, space: &Space, sampler: &mut Sampler) -> Option<(Pick, Shape)> {
        let rivals = self.rivals(sampler, RIVALS_IN_VISITS);
        let home = rivals.min_by_key(|&niche| self.niches[niche].visits)?;
        let home = &mut self.niches[home];
        home.visits += 1;
        let (most_visits, area) = (home.visits, home.shape.area());
        let best = home.elite.first().filter(|_| sampler.rng.random::<f32>() < FROM_BEST);
        let mut at = Pick::from_slice(best.map_or(&home.latest, |(_, best)| best));
        for _ in 0..STEPS_PER_WALK {
            let Some((place, site)) = sampler.any_move(space, &at) else { continue };
            let pick = moved(&at, place, site);
            let Some(shape) = self.region.shape(space, &pick) else { continue };
            let niche = self.niche(shape, &pick);
            if niche.visits <= most_visits || shape.area() == area {
                niche.latest.copy_from_slice(&pick);
                if sampler.is_new(&pick) {
                    niche.visits += 1;
                    return Some((pick, shape));
                }
                at = pick;
            }
        }
        None
    }

    fn rivals(&self, sampler: &mut Sampler, count: usize) -> impl Iterator<Item = usize> {
        (0..count).map(|_| sampler.rng.random_range(0..self.niches.len() as u32) as usize)
    }

    fn best_rival(
        &self,
        sampler: &mut Sampler,
        count: usize,
        merit: impl Fn(&Niche) -> Option<f32>,
    ) -> Option<usize> {
        let rivals =
            self.rivals(sampler, count).filter_map(|at| Some((at, merit(&self.niches[at])?)));
        rivals.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
    }

    /// The niche of this shape, which `pick` founds if there is none.
    fn niche(&mut self, shape: Shape, pick: &[Site]) -> &mut Niche {
        let at =
            self.niches.binary_search_by_key(&shape, |niche| niche.shape).unwrap_or_else(|at| {
                let (latest, elite) = (Pick::from_slice(pick), Vec::new());
                let niche = Niche { shape, visits: 0, latest, elite, results: 0, mean_merit: 0.0 };
                self.niches.insert(at, niche);
                at
            });
        &mut self.niches[at]
    }
}
