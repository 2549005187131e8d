//! Scored changes, best first. A large board has millions, and few outcomes among them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::change::Change;
use crate::search::{Key, Objective, Outcome};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Variant {
    pub change: Change,
    pub outcome: Outcome,
}

pub(super) struct Collector {
    objective: Objective,
    variants: Variants,
    /// Where the outcomes of each key are. In a robust scenario several may share one.
    places: BTreeMap<Reverse<Key>, Vec<u32>>,
}

pub(crate) struct Variants {
    /// Each change, with the place of its outcome.
    changes: Vec<(Change, u32)>,
    outcomes: Vec<Outcome>,
}

impl Collector {
    pub fn new(objective: Objective, capacity: usize) -> Self {
        let variants = Variants { changes: Vec::with_capacity(capacity), outcomes: Vec::new() };
        Self { objective, variants, places: BTreeMap::new() }
    }

    pub fn add(&mut self, change: Change, outcome: Outcome) {
        let Variants { changes, outcomes } = &mut self.variants;
        let places = self.places.entry(Reverse(self.objective.key(outcome))).or_default();
        let known = places.iter().copied().find(|&place| outcomes[place as usize] == outcome);
        let place = known.unwrap_or_else(|| {
            places.push(outcomes.len() as u32);
            outcomes.push(outcome);
            outcomes.len() as u32 - 1
        });
        changes.push((change, place));
    }

    /// In the order of a ranking.
    pub fn sorted(mut self) -> Variants {
        let mut tiers = vec![0; self.variants.outcomes.len()];
        for (tier, places) in self.places.values().enumerate() {
            places.iter().for_each(|&place| tiers[place as usize] = tier);
        }
        self.variants.changes.sort_unstable_by(|&(a, a_place), &(b, b_place)| {
            tiers[a_place as usize].cmp(&tiers[b_place as usize]).then_with(|| a.tie_break(b))
        });
        self.variants
    }
}

impl Variants {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Variant> {
        let variant = |&(change, place): &(Change, u32)| Variant {
            change,
            outcome: self.outcomes[place as usize],
        };
        self.changes.iter().map(variant)
    }
}
