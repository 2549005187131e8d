//! Teaches a model every result, and with each an earlier one again.

use libm::logf;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::model::Model;
use crate::search::space::{Pick, Site, Space};

const EXAMPLES: usize = 4_096;
/// So many merits stand for all the examples, and are drawn again after so many results.
const QUANTILES: usize = 255;
const QUANTILES_EVERY: u64 = 512;
const TARGET_SCALE: f32 = 0.5;

#[derive(Serialize, Deserialize)]
pub(super) struct Trainer {
    pub model: Model,
    /// Picks and their merits.
    examples: Vec<(Pick, f32)>,
    /// Ascending.
    quantiles: Vec<f32>,
    results: u64,
}

impl Trainer {
    pub fn new(model: Model) -> Self {
        Self { model, examples: Vec::new(), quantiles: Vec::new(), results: 0 }
    }

    pub fn tell(&mut self, space: &Space, pick: &[Site], merit: f32, rng: &mut impl Rng) {
        let example = (Pick::from_slice(pick), merit);
        match self.examples.len() {
            ..EXAMPLES => self.examples.push(example),
            all => self.examples[rng.random_range(0..all as u32) as usize] = example,
        }
        self.results += 1;
        if self.results.is_power_of_two() || self.results.is_multiple_of(QUANTILES_EVERY) {
            let merits = (0..QUANTILES).filter_map(|_| self.examples.choose(rng));
            self.quantiles = merits.map(|&(_, merit)| merit).collect();
            self.quantiles.sort_unstable_by(f32::total_cmp);
        }
        let earlier = self.examples.choose(rng).map(|(pick, merit)| (&pick[..], *merit));
        for (pick, merit) in [(pick, merit)].into_iter().chain(earlier) {
            // How rare so good a result is has one scale in every game, and stresses the best.
            let as_good = QUANTILES - self.quantiles.partition_point(|&other| other < merit);
            let rarity = logf((QUANTILES + 1) as f32 / (as_good + 1) as f32);
            let points = pick.iter().map(|&site| space.point(site));
            self.model.learn(points, TARGET_SCALE * (rarity - 1.0));
        }
    }
}
