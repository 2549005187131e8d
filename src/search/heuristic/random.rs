//! Uniform draws from the legal layouts that have not been scored.

use serde::{Deserialize, Serialize};

use super::candidate::{Candidate, Origin};
use super::sampler::Sampler;
use crate::search::space::Space;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Random {
    /// Too few picks are legal and new for uniform draws to find them.
    is_crowded: bool,
}

impl Random {
    pub fn ask(&mut self, space: &Space, sampler: &mut Sampler) -> Option<Candidate> {
        let uniform = if self.is_crowded { None } else { sampler.uniform(space) };
        self.is_crowded = uniform.is_none();
        Some(Candidate::new(uniform.or_else(|| sampler.anywhere(space))?, None, Origin::Fresh))
    }
}
