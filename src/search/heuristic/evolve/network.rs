//! A neural network with one hidden layer, whose inputs are the sites in use.
//!
//! Moving a point changes two inputs, so a guess at a neighbour costs a few vector operations.
//! It only adds and multiplies, in a fixed order, so every machine computes the same figures.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::search::space::Site;

const UNITS: usize = 32;
const LEARNING_RATE: f32 = 0.2;
/// How fast the output layer and the overall level learn, relative to the hidden layer.
const OUTPUT_RATE: f32 = 0.1;
const LEVEL_RATE: f32 = 0.2;
const FIRST_OUTPUT_WEIGHT: f32 = 0.2;

/// One figure for each hidden unit.
type Units = [f32; UNITS];

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Network {
    /// By site.
    inputs: Vec<Units>,
    biases: Units,
    outputs: Units,
    level: f32,
}

impl Network {
    pub fn new(sites: Site, picks: usize, rng: &mut impl Rng) -> Self {
        let scale = 1.0 / (picks.max(1) as f32).sqrt();
        let mut weights = || std::array::from_fn(|_| scale * (2.0 * rng.random::<f32>() - 1.0));
        Self {
            inputs: (0..sites).map(|_| weights()).collect(),
            biases: [0.0; UNITS],
            outputs: std::array::from_fn(|unit| [1.0, -1.0][unit % 2] * FIRST_OUTPUT_WEIGHT),
            level: 0.0,
        }
    }

    /// Guesses at `pick` with the point on one site moved to another.
    pub fn guesser(&self, pick: &[Site]) -> impl Fn(Site, Site) -> f32 {
        let sums = self.sums(pick);
        move |from, to| {
            let (from, to) = (&self.inputs[from as usize], &self.inputs[to as usize]);
            self.output(&std::array::from_fn(|unit| sums[unit] - from[unit] + to[unit]))
        }
    }

    /// One step of gradient descent.
    pub fn learn(&mut self, pick: &[Site], target: f32) {
        let sums = self.sums(pick);
        // The bound keeps the weights finite.
        let error = (target - self.output(&sums)).clamp(-3.0, 3.0);
        let step = error * LEARNING_RATE / (pick.len() + 1) as f32;
        let change: Units =
            std::array::from_fn(|unit| when_active(sums[unit], step * self.outputs[unit]));
        pick.iter().for_each(|&site| add(&mut self.inputs[site as usize], &change));
        add(&mut self.biases, &change);
        add(&mut self.outputs, &sums.map(|sum| when_active(sum, sum) * step * OUTPUT_RATE));
        self.level += step * LEVEL_RATE;
    }

    fn sums(&self, pick: &[Site]) -> Units {
        let mut sums = self.biases;
        pick.iter().for_each(|&site| add(&mut sums, &self.inputs[site as usize]));
        sums
    }

    fn output(&self, sums: &Units) -> f32 {
        // Several partial sums let the compiler use vectors.
        let mut parts = [0.0; 4];
        for (sums, outputs) in sums.as_chunks::<4>().0.iter().zip(self.outputs.as_chunks::<4>().0) {
            parts =
                std::array::from_fn(|at| parts[at] + when_active(sums[at], sums[at]) * outputs[at]);
        }
        self.level + parts.iter().sum::<f32>()
    }
}

fn when_active(sum: f32, value: f32) -> f32 {
    if sum > 0.0 { value } else { 0.0 }
}

fn add(to: &mut Units, more: &Units) {
    to.iter_mut().zip(more).for_each(|(to, more)| *to += more);
}
