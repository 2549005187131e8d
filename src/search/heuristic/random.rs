//! Uniform draws from the legal layouts that have not been scored.

use serde::{Deserialize, Serialize};

use super::candidate::{Candidate, Origin};
use super::scout::Scout;
use crate::search::space::Space;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Random {
    /// Too few picks are legal and new for uniform draws to find them.
    is_crowded: bool,
}

impl Random {
    pub fn ask(&mut self, space: &Space, scout: &mut Scout) -> Option<Candidate> {
        let uniform = if self.is_crowded { None } else { scout.uniform(space) };
        self.is_crowded = uniform.is_none();
        Some(Candidate::new(uniform.or_else(|| scout.anywhere(space))?, None, Origin::Fresh))
    }
}
