//! Hill climbing from random starts.

use serde::{Deserialize, Serialize};

use super::candidate::{Candidate, Feedback, Origin};
use super::sampler::Sampler;
use crate::search::key::Key;
use crate::search::space::Pick;
use crate::search::task::Task;

/// The most steps without a gain, for neighbourhoods and plateaus too large to use up.
const PATIENCE: u32 = 2_000;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Restart {
    /// The best pick of this climb, and its key.
    best: Option<(Pick, Key)>,
    steps_since_gain: u32,
}

impl Restart {
    pub fn ask(&mut self, task: Task, sampler: &mut Sampler) -> Option<Candidate> {
        if let Some((best, key)) = &self.best
            && self.steps_since_gain < PATIENCE
            && let Some(pick) = sampler.neighbour(task, best)
        {
            self.steps_since_gain += 1;
            return Some(Candidate::new(pick, Some(*key), Origin::Step(*key)));
        }
        self.best = None;
        Some(Candidate::new(sampler.anywhere(task.space)?, None, Origin::Fresh))
    }

    pub fn floor(&self) -> Option<Key> {
        self.best.as_ref().map(|&(_, key)| key)
    }

    /// Long games end late, so a step that beats its parent may revive a climb that was given up.
    pub fn tell(&mut self, candidate: &Candidate, &Feedback { key, .. }: &Feedback) {
        let gains = self.best.as_ref().is_none_or(|(_, best)| key > *best);
        if gains && !matches!(candidate.origin, Origin::Step(parent) if key <= parent) {
            self.best = Some((candidate.pick.clone(), key));
            self.steps_since_gain = 0;
        }
    }
}
