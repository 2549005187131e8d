//! Samples every shape that a lens sees, and the better shapes more.
//!
//! The best layouts often wall the ants into a small loop, or the cake into a small chamber. Few
//! layouts do that, and their neighbours are poor, so neither chance nor climbing finds them.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::critic::{Critic, vary};
use super::lens::{Lens, Shape};
use super::scout::{Scout, moved};
use crate::search::space::{Pick, Site, Space};

/// With fewer kinds of chamber, the survey has less to find, and its share falls to `LEAST_CALL`.
const MANY_CHAMBERS: f32 = 80.0;
const LEAST_CALL: f32 = 0.3;
/// With more sites, a shape has too many layouts to sample well.
const SMALL_MAP: f32 = 36.0;
/// How many random niches compete for a roam, a refinement and a walk.
const RIVALS_IN_MEAN: usize = 32;
const RIVALS_IN_BEST: usize = 2;
const RIVALS_IN_VISITS: usize = 3;
/// A small niche is soon used up, so a roam and a walk are tried this often.
const ROAMS: usize = 3;
const WALKS: usize = 6;
const STEPS: usize = 16;
/// The share of the walks that begin at a niche's best pick, and not at its latest.
const FROM_BEST: f32 = 0.3;
/// The first picks each come with some steps that only look for new shapes.
const CHARTING_PICKS: u32 = 1_500;
const CHARTING_STEPS: usize = 32;
const ELITE: usize = 16;

#[derive(Clone, Serialize, Deserialize)]
struct Niche {
    shape: Shape,
    visits: u64,
    latest: Pick,
    /// The best picks that still have untried neighbours of this shape, best first.
    elite: Vec<(f32, Pick)>,
    results: u64,
    total_merit: f64,
}

impl Niche {
    /// As if it had one more result, of no merit, so that a few lucky ones count for little.
    fn mean_merit(&self) -> f64 {
        self.total_merit / (self.results + 1) as f64
    }

    fn best_merit(&self) -> Option<f64> {
        self.elite.first().map(|&(merit, _)| merit.into())
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Survey {
    lens: Lens,
    /// In the order of their shapes.
    niches: Vec<Niche>,
    charting_picks_left: u32,
}

impl Survey {
    pub fn new(lens: Lens) -> Self {
        Self { lens, niches: Vec::new(), charting_picks_left: CHARTING_PICKS }
    }

    pub fn lens(&self) -> Lens {
        self.lens
    }

    /// Its share of the candidates.
    pub fn share(&self, space: &Space) -> f32 {
        let square = |it: f32| it * it;
        let on_a_small_map = match self.lens {
            Lens::Ground => 0.1,
            Lens::Chamber => {
                0.75 * square(self.niches.len() as f32 / MANY_CHAMBERS).clamp(LEAST_CALL, 1.0)
            }
        };
        on_a_small_map * square(SMALL_MAP / space.sites() as f32).min(1.0)
    }

    pub fn ask(
        &mut self,
        space: &Space,
        scout: &mut Scout,
        critic: Option<&Critic>,
    ) -> Option<(Pick, Shape)> {
        if self.niches.is_empty() {
            let pick = scout.anywhere(space)?;
            self.niche(self.lens.shape(space, &pick)?, &pick);
        }
        if let Some(left) = self.charting_picks_left.checked_sub(1) {
            self.charting_picks_left = left;
            for _ in 0..CHARTING_STEPS {
                self.chart(space, scout);
            }
        }
        // Walks give the other picks. The best grounds are rare, and not good on average.
        let (roaming, refining) = match self.lens {
            Lens::Ground => (0.0, 0.2),
            Lens::Chamber => (0.5, 0.15),
        };
        let draw: f32 = scout.rng.random();
        let kept_in_shape = if draw < roaming {
            (0..ROAMS).find_map(|_| self.roam(space, scout, critic))
        } else if draw < roaming + refining {
            self.refine(space, scout, critic)
        } else {
            None
        };
        kept_in_shape.or_else(|| (0..WALKS).find_map(|_| self.walk(space, scout)))
    }

    /// Moves a point of any niche's latest pick. Rare shapes lie next to rare shapes.
    fn chart(&mut self, space: &Space, scout: &mut Scout) -> Option<()> {
        let home = self.rivals(scout, 1).next()?;
        let Niche { latest, .. } = &self.niches[home];
        let (place, site) = scout.any_move(space, latest)?;
        let pick = moved(latest, place, site);
        self.niche(self.lens.shape(space, &pick)?, &pick).latest.clone_from(&pick);
        Some(())
    }

    /// A step within a niche that does well on average. It heeds no score, since a needle's
    /// neighbours are no better than the rest of its niche.
    fn roam(
        &mut self,
        space: &Space,
        scout: &mut Scout,
        critic: Option<&Critic>,
    ) -> Option<(Pick, Shape)> {
        let home = self.best_rival(scout, RIVALS_IN_MEAN, |niche| Some(niche.mean_merit()))?;
        let Niche { latest, shape, .. } = &mut self.niches[home];
        let has_shape = |pick: &[Site]| self.lens.shape(space, pick) == Some(*shape);
        let child = vary(critic, space, scout, latest, has_shape)?;
        latest.clone_from(&child);
        Some((child, *shape))
    }

    /// A new neighbour of one of a good niche's best picks, with the same shape.
    fn refine(
        &mut self,
        space: &Space,
        scout: &mut Scout,
        critic: Option<&Critic>,
    ) -> Option<(Pick, Shape)> {
        let home = self.best_rival(scout, RIVALS_IN_BEST, Niche::best_merit)?;
        let Niche { elite, shape, .. } = &mut self.niches[home];
        let draw: f32 = scout.rng.random();
        let rank = (draw * draw * elite.len() as f32) as usize;
        let (_, parent) = elite.get(rank)?;
        let has_shape = |pick: &[Site]| self.lens.shape(space, pick) == Some(*shape);
        let child = vary(critic, space, scout, parent, has_shape);
        if child.is_none() {
            elite.remove(rank);
        }
        Some((child?, *shape))
    }

    pub fn tell(&mut self, pick: &[Site], shape: Shape, merit: f32) {
        let Niche { elite, results, total_merit, .. } = self.niche(shape, pick);
        *results += 1;
        *total_merit += f64::from(merit);
        let rank = elite.partition_point(|&(other, _)| other >= merit);
        if rank < ELITE {
            elite.truncate(ELITE - 1);
            elite.insert(rank, (merit, pick.to_vec()));
        }
    }

    /// Moves one point at a time, never to a more visited area, until a pick is new.
    fn walk(&mut self, space: &Space, scout: &mut Scout) -> Option<(Pick, Shape)> {
        let rivals = self.rivals(scout, RIVALS_IN_VISITS);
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

    fn rivals(&self, scout: &mut Scout, count: usize) -> impl Iterator<Item = usize> {
        (0..count).map(|_| scout.rng.random_range(0..self.niches.len()))
    }

    fn best_rival(
        &self,
        scout: &mut Scout,
        count: usize,
        merit: impl Fn(&Niche) -> Option<f64>,
    ) -> Option<usize> {
        let rivals =
            self.rivals(scout, count).filter_map(|at| Some((at, merit(&self.niches[at])?)));
        rivals.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
    }

    /// The niche of this shape, which `pick` founds if there is none.
    fn niche(&mut self, shape: Shape, pick: &[Site]) -> &mut Niche {
        let at =
            self.niches.binary_search_by_key(&shape, |niche| niche.shape).unwrap_or_else(|at| {
                let (latest, elite) = (pick.to_vec(), Vec::new());
                let niche = Niche { shape, visits: 0, latest, elite, results: 0, total_merit: 0.0 };
                self.niches.insert(at, niche);
                at
            });
        &mut self.niches[at]
    }
}
