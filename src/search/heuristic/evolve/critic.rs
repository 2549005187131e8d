//! Learns from every result which picks tend to do well, and so which are worth simulating.

use libm::logf;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::network::Network;
use crate::search::heuristic::scout::{Scout, TRIES, moved};
use crate::search::space::{Pick, Site, Space};

/// With more sites than the largest ant map has, each is seen too seldom to learn from.
const MOST_SITES: Site = 256;
/// Moves that are guessed at for each one that is simulated.
const PROPOSALS: usize = 16;
/// Results kept, and how many of them are learnt again beside each new one.
const LESSONS: usize = 4_096;
const REHEARSALS: usize = 1;
/// Merits that stand for all the lessons. They are drawn again after as many results.
const RUNGS: usize = 255;
const TARGET_SCALE: f32 = 0.5;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Critic {
    network: Network,
    lessons: Vec<(Pick, f32)>,
    /// Ascending.
    ladder: Vec<f32>,
    results: u64,
}

impl Critic {
    pub fn new(space: &Space, rng: &mut impl Rng) -> Option<Self> {
        (space.sites() <= MOST_SITES).then(|| Self {
            network: Network::new(space.sites(), space.picks(), rng),
            lessons: Vec::new(),
            ladder: Vec::new(),
            results: 0,
        })
    }

    /// The new, legal neighbour with the best guess among a few, if one turns up.
    pub fn promising_neighbour(
        &self,
        space: &Space,
        scout: &mut Scout,
        parent: &[Site],
    ) -> Option<Pick> {
        let guess = self.network.guesser(parent);
        let mut best: Option<(f32, Pick)> = None;
        for tried in 0..TRIES.max(PROPOSALS) {
            if tried >= PROPOSALS && best.is_some() {
                break;
            }
            let Some((place, site)) = scout.any_move(space, parent) else { continue };
            let promise = guess(parent[place], site);
            if best.as_ref().is_none_or(|(best, _)| promise > *best) {
                let pick = moved(parent, place, site);
                if scout.is_new(&pick) && space.is_legal(&pick) {
                    best = Some((promise, pick));
                }
            }
        }
        best.map(|(_, pick)| pick)
    }

    pub fn learn(&mut self, pick: &[Site], merit: f32, rng: &mut impl Rng) {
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
        self.network.learn(pick, self.target(merit));
        for (pick, merit) in (0..REHEARSALS).filter_map(|_| self.lessons.choose(rng)) {
            self.network.learn(pick, self.target(*merit));
        }
    }

    /// How rare so good a result is. It has one scale in every game, and stresses the best.
    fn target(&self, merit: f32) -> f32 {
        let as_good = RUNGS - self.ladder.partition_point(|&rung| rung < merit);
        TARGET_SCALE * (logf((RUNGS + 1) as f32 / (as_good + 1) as f32) - 1.0)
    }
}
