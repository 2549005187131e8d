//! Learns from every result which picks tend to do well, and so which are worth simulating.

mod patterns;

use libm::logf;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use self::patterns::{LAST_LINE, Patterns, Picture};
use super::scout::{Scout, moved};
use crate::layout::Point;
use crate::search::space::{Pick, Site, Space};

/// Moves that are drawn for each one that is simulated.
const PROPOSALS: usize = 48;
/// Results kept, of which one is learnt again beside each new one.
const LESSONS: usize = 4_096;
/// Merits that stand for all the lessons. They are drawn again after as many results.
const RUNGS: usize = 255;
const TARGET_SCALE: f32 = 0.5;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Critic {
    patterns: Patterns,
    /// Picks and their merits.
    lessons: Vec<(Pick, f32)>,
    /// Ascending.
    ladder: Vec<f32>,
    results: u64,
}

/// Of the point at `place` in a pick, with what it adds to the guess.
struct Move {
    place: usize,
    site: Site,
    gain: i32,
}

/// A new neighbour of `parent` that `suits`, if one turns up. With a critic it is a promising one.
pub(super) fn vary(
    critic: Option<&Critic>,
    space: &Space,
    scout: &mut Scout,
    parent: &[Site],
    suits: impl Fn(&[Site]) -> bool,
) -> Option<Pick> {
    match critic {
        Some(critic) => critic.promising_neighbour(space, scout, parent, suits),
        None => scout.neighbour_that(space, parent, suits),
    }
}

impl Critic {
    /// `None` beyond the size of the largest ant map, where each pattern is seen too seldom.
    pub fn new(space: &Space) -> Option<Self> {
        let points = (0..space.sites()).map(|site| space.point(site));
        let corner = points.reduce(|a, b| Point::new(a.row.max(b.row), a.column.max(b.column)))?;
        (corner.row.max(corner.column) <= LAST_LINE).then(|| Self {
            patterns: Patterns::new(corner),
            lessons: Vec::new(),
            ladder: Vec::new(),
            results: 0,
        })
    }

    /// The new neighbour with the best guess that `suits`, among some random ones.
    fn promising_neighbour(
        &self,
        space: &Space,
        scout: &mut Scout,
        parent: &[Site],
        suits: impl Fn(&[Site]) -> bool,
    ) -> Option<Pick> {
        let mut picture = picture(space, parent);
        let mut moves: SmallVec<[Move; PROPOSALS]> = (0..PROPOSALS)
            .filter_map(|_| scout.any_move(space, parent))
            .map(|(place, site)| Move { place, site, gain: 0 })
            .collect();
        moves.sort_by_key(|it| it.place);
        for moves in moves.chunk_by_mut(|a, b| a.place == b.place) {
            let from = space.point(parent[moves[0].place]);
            let leaving = self.patterns.gain(&picture, from);
            picture.toggle(from);
            for Move { site, gain, .. } in moves {
                *gain = leaving + self.patterns.gain(&picture, space.point(*site));
            }
            picture.toggle(from);
        }
        loop {
            let (best, _) = moves.iter().enumerate().max_by_key(|(_, it)| it.gain)?;
            let Move { place, site, .. } = moves.swap_remove(best);
            let pick = moved(parent, place, site);
            if scout.is_new(&pick) && suits(&pick) {
                return Some(pick);
            }
        }
    }

    pub fn learn(&mut self, space: &Space, pick: &[Site], merit: f32, rng: &mut impl Rng) {
        if self.lessons.len() < LESSONS {
            self.lessons.push((pick.to_vec(), merit));
        } else {
            let at = rng.random_range(0..self.lessons.len() as u32);
            let lesson = &mut self.lessons[at as usize];
            pick.clone_into(&mut lesson.0);
            lesson.1 = merit;
        }
        self.results += 1;
        if self.results.is_power_of_two() || self.results.is_multiple_of(RUNGS as u64) {
            let merits = (0..RUNGS).filter_map(|_| self.lessons.choose(rng));
            self.ladder = merits.map(|&(_, merit)| merit).collect();
            self.ladder.sort_unstable_by(f32::total_cmp);
        }
        self.patterns.learn(&picture(space, pick), self.target(merit));
        if let Some((pick, merit)) = self.lessons.choose(rng) {
            self.patterns.learn(&picture(space, pick), self.target(*merit));
        }
    }

    /// How rare so good a result is. It has one scale in every game, and stresses the best.
    fn target(&self, merit: f32) -> f32 {
        let as_good = RUNGS - self.ladder.partition_point(|&rung| rung < merit);
        TARGET_SCALE * (logf((RUNGS + 1) as f32 / (as_good + 1) as f32) - 1.0)
    }
}

fn picture(space: &Space, pick: &[Site]) -> Picture {
    Picture::new(pick.iter().map(|&site| space.point(site)))
}
