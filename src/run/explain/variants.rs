//! Scored changes, at 16 bytes each.

use super::change::Change;
use super::outcomes::Outcomes;
use crate::search::{Objective, Outcome};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Variant {
    pub change: Change,
    pub outcome: Outcome,
}

pub(crate) struct Variants {
    /// Each change, with the number of its outcome.
    changes: Vec<(Change, u32)>,
    outcomes: Outcomes,
}

impl Variants {
    pub(super) fn new(objective: Objective, capacity: usize) -> Self {
        Self { changes: Vec::with_capacity(capacity), outcomes: Outcomes::new(objective) }
    }

    pub(super) fn add(&mut self, Variant { change, outcome }: Variant) {
        self.changes.push((change, self.outcomes.number(outcome)));
    }

    /// Into the order of a ranking.
    pub(super) fn sort(&mut self) {
        let tiers = self.outcomes.tiers();
        self.changes.sort_unstable_by(|&(a, a_number), &(b, b_number)| {
            tiers[a_number as usize].cmp(&tiers[b_number as usize]).then_with(|| a.tie_break(b))
        });
    }

    pub fn iter(&self) -> impl Iterator<Item = Variant> {
        let variant = |&(change, number): &(Change, u32)| Variant {
            change,
            outcome: self.outcomes.all[number as usize],
        };
        self.changes.iter().map(variant)
    }
}
