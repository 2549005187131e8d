//! Simulated annealing, whose temperature finds its own level.
//!
//! What cools is the share of the losing steps that are taken, which means the same in every game.

use libm::{expf, logf, powf};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::candidate::{Candidate, Feedback};
use super::scout::Scout;
use crate::search::space::{Pick, Space};

/// The results in one cycle, and the shares at its start and its end.
const CYCLE: u32 = 4_000;
const HOT: f32 = 0.2;
const COLD: f32 = 0.002;
/// How fast the temperature follows the share.
const GAIN: f32 = 0.1;
const FIRST_TEMPERATURE: f32 = 0.2;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Anneal {
    current: Option<(Pick, f32)>,
    /// The logarithm of the temperature over the first one.
    warmth: f32,
    step_in_cycle: u32,
}

impl Anneal {
    pub fn ask(&mut self, space: &Space, scout: &mut Scout) -> Option<Candidate> {
        let near = self.current.as_ref().and_then(|(pick, _)| scout.neighbour(space, pick));
        if near.is_none() {
            self.current = None;
        }
        near.or_else(|| scout.anywhere(space)).map(Candidate::fresh)
    }

    pub fn tell(&mut self, candidate: &Candidate, feedback: Feedback, scout: &mut Scout) {
        self.step_in_cycle = (self.step_in_cycle + 1) % CYCLE;
        let wanted = HOT * powf(COLD / HOT, self.step_in_cycle as f32 / CYCLE as f32);
        let loss = self.current.as_ref().map_or(0.0, |(_, merit)| merit - feedback.merit);
        let temperature = FIRST_TEMPERATURE * expf(self.warmth);
        let is_taken = loss <= -temperature * logf(1.0 - scout.rng.random::<f32>());
        if loss > 0.0 {
            self.warmth = (self.warmth + GAIN * (wanted - f32::from(is_taken))).clamp(-12.0, 4.0);
        }
        if is_taken {
            self.current = Some((candidate.pick.clone(), feedback.merit));
        }
    }
}
