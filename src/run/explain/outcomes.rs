//! The distinct outcomes among many. A large board has millions of variants, and few outcomes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::search::{Key, Objective, Outcome};

pub(crate) struct Outcomes {
    objective: Objective,
    /// In the order met. An outcome's place here is its number.
    pub all: Vec<Outcome>,
    /// In a robust scenario several outcomes may share a key.
    numbers: BTreeMap<Reverse<Key>, Vec<u32>>,
}

impl Outcomes {
    pub fn new(objective: Objective) -> Self {
        Self { objective, all: Vec::new(), numbers: BTreeMap::new() }
    }

    pub fn number(&mut self, outcome: Outcome) -> u32 {
        let numbers = self.numbers.entry(Reverse(self.objective.key(outcome))).or_default();
        let known = numbers.iter().copied().find(|&number| self.all[number as usize] == outcome);
        known.unwrap_or_else(|| {
            let number = self.all.len() as u32;
            numbers.push(number);
            self.all.push(outcome);
            number
        })
    }

    /// For each number, its place from the best, from 0. Outcomes that tie share a place.
    pub fn tiers(&self) -> Vec<u32> {
        let mut tiers = vec![0; self.all.len()];
        for (tier, numbers) in (0..).zip(self.numbers.values()) {
            numbers.iter().for_each(|&number| tiers[number as usize] = tier);
        }
        tiers
    }
}
