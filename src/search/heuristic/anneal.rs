//! Simulated annealing, whose temperature finds its own level.
//!
//! What cools is the share of the losing steps that are taken, which means the same in every game.

use libm::{expf, logf, powf};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::candidate::{Candidate, Feedback, Origin};
use super::sampler::Sampler;
use crate::search::key::Key;
use crate::search::space::Pick;
use crate::search::task::Task;

/// The results in one cycle, and the shares at its start and its end.
const CYCLE: u32 = 4_000;
const HOT: f32 = 0.2;
const COLD: f32 = 0.002;
/// How fast the temperature follows the share.
const GAIN: f32 = 0.1;
const FIRST_TEMPERATURE: f32 = 0.2;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Anneal {
    current: Option<(Pick, Feedback)>,
    /// The logarithm of the temperature over the first one.
    log_temperature: f32,
    step_in_cycle: u32,
}

impl Anneal {
    pub fn ask(&mut self, task: Task, sampler: &mut Sampler) -> Option<Candidate> {
        let near = self.current.as_ref().and_then(|(pick, _)| sampler.neighbour(task, pick));
        if near.is_none() {
            self.current = None;
        }
        Some(Candidate::new(
            near.or_else(|| sampler.anywhere(task.space))?,
            self.floor(),
            Origin::Fresh,
        ))
    }

    /// The merit of a game that was given up is near enough to judge a losing step by.
    pub fn floor(&self) -> Option<Key> {
        self.current.as_ref().map(|(_, current)| current.key)
    }

    pub fn tell(&mut self, candidate: &Candidate, feedback: &Feedback, sampler: &mut Sampler) {
        let loss = self.current.as_ref().map_or(0.0, |(_, current)| current.merit - feedback.merit);
        // A find from elsewhere is no step of this chain, and is taken only if it is no worse.
        if loss > 0.0 && !matches!(candidate.origin, Origin::Fresh | Origin::Given) {
            return;
        }
        self.step_in_cycle = (self.step_in_cycle + 1) % CYCLE;
        let wanted = HOT * powf(COLD / HOT, self.step_in_cycle as f32 / CYCLE as f32);
        let temperature = FIRST_TEMPERATURE * expf(self.log_temperature);
        let is_taken = loss <= -temperature * logf(1.0 - sampler.rng.random::<f32>());
        if loss > 0.0 {
            self.log_temperature =
                (self.log_temperature + GAIN * (wanted - f32::from(is_taken))).clamp(-12.0, 4.0);
        }
        if is_taken {
            self.current = Some((candidate.pick.clone(), *feedback));
        }
    }
}
