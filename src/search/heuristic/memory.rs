//! The picks scored lately, so that none is scored twice.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::search::space::Site;

/// When this many are recent, the older ones are forgotten, so memory stops growing.
const GENERATION: usize = 100_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Memory {
    recent: FxHashSet<u64>,
    older: FxHashSet<u64>,
}

impl Memory {
    pub fn contains(&self, pick: &[Site]) -> bool {
        let print = fingerprint(pick);
        self.recent.contains(&print) || self.older.contains(&print)
    }

    pub fn insert(&mut self, pick: &[Site]) {
        if self.recent.len() == GENERATION {
            std::mem::swap(&mut self.recent, &mut self.older);
            self.recent.clear();
        }
        self.recent.insert(fingerprint(pick));
    }
}

/// Checkpoints store these, so they cannot come from a hasher that may change.
fn fingerprint(pick: &[Site]) -> u64 {
    pick.iter().fold(0, |print: u64, &site| print.wrapping_add(scramble(site.into())))
}

/// Spreads each bit of `value` over the whole result.
pub(super) fn scramble(value: u64) -> u64 {
    let fold = |value: u64| {
        let product = u128::from(value) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    };
    fold(fold(value.wrapping_add(0x2545_f491_4f6c_dd1d)))
}
