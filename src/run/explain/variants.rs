//! Scored changes, at 16 bytes each: a large board has millions of variants, and few outcomes.

use rustc_hash::FxHashMap;

use super::change::Change;
use crate::search::{Goal, Outcome};

/// A change, and how the game goes after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variant {
    /// What is changed.
    pub change: Change,
    /// The figures of the changed layout.
    pub outcome: Outcome,
}

#[derive(Default)]
pub(crate) struct Variants {
    /// Each change, with the place of its outcome in `outcomes`.
    changes: Vec<(Change, u32)>,
    outcomes: Vec<Outcome>,
    places: FxHashMap<Outcome, u32>,
}

impl Variants {
    pub(super) fn add(&mut self, Variant { change, outcome }: Variant) {
        let place = *self.places.entry(outcome).or_insert_with(|| {
            self.outcomes.push(outcome);
            self.outcomes.len() as u32 - 1
        });
        self.changes.push((change, place));
    }

    /// Into the order of a ranking.
    pub(super) fn sort(&mut self, goal: &Goal) {
        let keys: Vec<_> = self.outcomes.iter().map(|&outcome| goal.list_key(outcome)).collect();
        self.changes.sort_unstable_by(|&(a, a_place), &(b, b_place)| {
            keys[b_place as usize].cmp(&keys[a_place as usize]).then_with(|| a.tie_break(b))
        });
    }

    pub fn len(&self) -> usize {
        self.changes.len()
    }

    pub fn get(&self, at: usize) -> Variant {
        let (change, number) = self.changes[at];
        Variant { change, outcome: self.outcomes[number as usize] }
    }
}
