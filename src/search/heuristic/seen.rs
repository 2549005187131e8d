//! The picks proposed lately, so that none is scored twice.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize, Serializer};

use crate::search::space::Site;

/// When this many are recent, the older ones are forgotten, so memory stops growing.
const GENERATION: usize = 100_000;
/// A new pick is taken for an old one about once in five million times.
const FINGERPRINT_BITS: u32 = 40;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Seen {
    recent: Generation,
    older: Generation,
}

impl Seen {
    pub fn contains(&self, print: u64) -> bool {
        self.recent.0.contains(&print) || self.older.0.contains(&print)
    }

    /// Says whether it is new.
    pub fn insert(&mut self, print: u64) -> bool {
        if self.recent.0.len() == GENERATION {
            std::mem::swap(&mut self.recent, &mut self.older);
            self.recent.0.clear();
        }
        !self.older.0.contains(&print) && self.recent.0.insert(print)
    }
}

/// It is stored as the gaps between its fingerprints, which take fewer digits.
#[derive(Clone, Default, Deserialize)]
#[serde(from = "Vec<u64>")]
struct Generation(FxHashSet<u64>);

impl From<Vec<u64>> for Generation {
    fn from(mut gaps: Vec<u64>) -> Self {
        (1..gaps.len()).for_each(|at| gaps[at] = gaps[at].wrapping_add(gaps[at - 1]));
        Self(gaps.into_iter().collect())
    }
}

impl Serialize for Generation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut prints = Vec::from_iter(self.0.iter().copied());
        prints.sort_unstable();
        (1..prints.len()).rev().for_each(|at| prints[at] -= prints[at - 1]);
        prints.serialize(serializer)
    }
}

/// Checkpoints store these, so they cannot come from a hasher that may change.
pub(super) fn fingerprint(pick: &[Site]) -> u64 {
    let sum = pick.iter().fold(0, |sum: u64, &site| sum.wrapping_add(scramble(site.into())));
    sum >> (u64::BITS - FINGERPRINT_BITS)
}

/// Spreads each bit of `value` over the whole result.
pub(super) const fn scramble(value: u64) -> u64 {
    const fn fold(value: u64) -> u64 {
        let product = value as u128 * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    }
    fold(fold(value.wrapping_add(0x2545_f491_4f6c_dd1d)))
}
