//! The picks scored lately, so that none is scored twice.
//!
//! One thread adds to it while others read. Each entry has its number, so a reader sees the memory
//! as it was at a given count, however late it looks.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};

use crate::search::space::Site;

/// When this many are recent, the older ones are forgotten, so memory stops growing.
const GENERATION: u64 = 100_000;
/// The most picks that are added between a count and a look at it.
pub(super) const MOST_LAG: u64 = 4_096;
const SLOT_BITS: u32 = 18;
/// The bits of a slot that number its entry from 1. The others are those of the fingerprint.
const NUMBER: u64 = (1 << 17) - 1;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Memory {
    count: u64,
    recent: Generation,
    older: Option<Generation>,
}

/// A memory as it once was: each generation, and how many of its entries there were.
#[derive(Clone, Default)]
pub(super) struct Recall(Vec<(Generation, u64)>);

impl Memory {
    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn as_of(&self, count: u64) -> Recall {
        let (recent, older) = (self.recent.clone(), self.older.clone());
        let known = count % GENERATION;
        Recall(if count / GENERATION < self.count / GENERATION {
            older.into_iter().map(|older| (older, known)).collect()
        } else {
            // What a later look would not find is hidden from an early one too.
            let older = older.filter(|_| known + MOST_LAG < GENERATION);
            [(recent, known)].into_iter().chain(older.map(|older| (older, GENERATION))).collect()
        })
    }

    /// Fetches these picks' slots into the cache all at once, where inserts would wait for each.
    pub fn fetch(&self, prints: &[u64]) {
        let slots = prints.iter().map(|&print| self.recent.0[home(print)].load(Relaxed));
        std::hint::black_box(slots.fold(0, u64::wrapping_add));
    }

    /// Adds a pick that a `Recall` did not have. Says whether it is still new.
    pub fn insert(&mut self, print: u64) -> bool {
        let known = self.count % GENERATION;
        let older = self.older.as_ref().filter(|_| known < MOST_LAG);
        if older.is_some_and(|older| older.has(print, GENERATION))
            || !self.recent.add(print & !NUMBER | (known + 1))
        {
            return false;
        }
        self.count += 1;
        if known + 1 == GENERATION {
            let emptied = self.older.take().and_then(Generation::emptied).unwrap_or_default();
            self.older = Some(std::mem::replace(&mut self.recent, emptied));
        }
        true
    }
}

impl Recall {
    pub fn contains(&self, print: u64) -> bool {
        self.0.iter().any(|(generation, known)| generation.has(print, *known))
    }
}

/// A hash table with linear probing. The search's lock orders each write before the reads that
/// need it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Vec<u64>", into = "Vec<u64>")]
struct Generation(Arc<[AtomicU64]>);

impl Generation {
    /// The slot that has this fingerprint or would get it, and what is in it.
    fn find(&self, print: u64) -> (&AtomicU64, u64) {
        let mut at = home(print);
        loop {
            let entry = self.0[at].load(Relaxed);
            if entry == 0 || entry ^ print <= NUMBER {
                return (&self.0[at], entry);
            }
            at = (at + 1) % (1 << SLOT_BITS);
        }
    }

    fn has(&self, print: u64, known: u64) -> bool {
        (1..=known).contains(&(self.find(print).1 & NUMBER))
    }

    fn add(&self, entry: u64) -> bool {
        let (slot, found) = self.find(entry);
        if found == 0 {
            slot.store(entry, Relaxed);
        }
        found == 0
    }

    /// `None` while it is being read.
    fn emptied(mut self) -> Option<Self> {
        Arc::get_mut(&mut self.0)?.fill_with(AtomicU64::default);
        Some(self)
    }
}

fn home(print: u64) -> usize {
    (print >> (u64::BITS - SLOT_BITS)) as usize
}

impl Default for Generation {
    fn default() -> Self {
        Self((0..1 << SLOT_BITS).map(|_| AtomicU64::default()).collect())
    }
}

impl From<Vec<u64>> for Generation {
    fn from(entries: Vec<u64>) -> Self {
        let generation = Self::default();
        for entry in entries.into_iter().take(GENERATION as usize) {
            generation.add(entry);
        }
        generation
    }
}

impl From<Generation> for Vec<u64> {
    fn from(Generation(slots): Generation) -> Self {
        slots.iter().map(|slot| slot.load(Relaxed)).filter(|&entry| entry != 0).collect()
    }
}

/// Checkpoints store these, so they cannot come from a hasher that may change.
pub(super) fn fingerprint(pick: &[Site]) -> u64 {
    pick.iter().fold(0, |print: u64, &site| print.wrapping_add(scramble(site.into())))
}

/// Spreads each bit of `value` over the whole result.
pub(super) const fn scramble(value: u64) -> u64 {
    const fn fold(value: u64) -> u64 {
        let product = value as u128 * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    }
    fold(fold(value.wrapping_add(0x2545_f491_4f6c_dd1d)))
}

#[cfg(test)]
mod tests {
    use super::{GENERATION, MOST_LAG, Memory, scramble};

    #[test]
    fn a_late_look_sees_what_an_early_one_did_also_after_being_stored() {
        let mut memory = Memory::default();
        let seen = |memory: &Memory, count: u64| {
            let recall = memory.as_of(count);
            let asked = (0..count).step_by(97).chain(count - 1..count + MOST_LAG);
            asked.filter(|&number| recall.contains(scramble(number))).collect::<Vec<_>>()
        };
        let fill = |memory: &mut Memory, count| {
            (memory.count()..count).for_each(|number| assert!(memory.insert(scramble(number))));
        };
        for count in [10, GENERATION - 1, 2 * GENERATION - MOST_LAG, 3 * GENERATION] {
            fill(&mut memory, count);
            let early = seen(&memory, count);
            assert_eq!(early.last(), Some(&(count - 1)));
            assert_eq!(early[0] == 0, count < GENERATION);
            fill(&mut memory, count + MOST_LAG - 1);
            assert!(!memory.insert(scramble(count)));
            fill(&mut memory, count + MOST_LAG);
            memory = serde_json::from_str(&serde_json::to_string(&memory).unwrap()).unwrap();
            assert_eq!(seen(&memory, count), early);
        }
    }
}
