//! Judge inputs that reach the hard rules, their simpler forms, and their answers under each
//! known misreading of the rules.

mod ants;
mod drops;
mod smaller;
#[cfg(test)]
mod tests;

use std::hash::Hash;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, RngExt, SeedableRng};

pub(crate) use self::ants::AntsInput;
pub(crate) use self::drops::DropsInput;
pub(crate) use self::smaller::EVERY_SECOND_UNTIL;

type Rng = Xoshiro256PlusPlus;

/// One judge input, within the judge's bounds.
pub(crate) trait Input: Clone + Eq + Hash + Send + Sync {
    /// One way to program a misreading of the rules.
    type Variant: Copy + Send + Sync;

    fn random(rng: &mut Rng, scale: Scale) -> Self;

    fn text(&self) -> String;

    /// The right answer, from the engine that `judge` uses.
    fn answer(&self) -> Vec<u8>;

    /// The `step`-th kind of simplification, the boldest first, or `None` after the last kind.
    fn simpler(&self, step: usize) -> Option<Vec<Self>>;

    /// The input cut off at each earlier second, up to `EVERY_SECOND_UNTIL`.
    fn earlier(&self) -> Vec<Self>;

    /// Roughly what it costs a plain solution, in units of one tower's work for one second.
    fn effort(&self) -> u64;

    fn variants() -> Vec<Self::Variant>;

    /// The plain simulator's answer.
    fn answer_under(&self, variant: Option<Self::Variant>) -> Vec<u8>;

    fn misreading(variant: Self::Variant) -> Misreading;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Misreading {
    /// Completes "This behaves as if".
    pub as_if: &'static str,
    pub rule: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scale {
    /// Small enough to play by hand.
    Tiny,
    Small,
    /// Any map, in a game that even a slow solution plays at once.
    Large,
    /// At the judge's bounds.
    Huge,
}

impl Scale {
    /// The largest scale for a check's `index`-th input. A failure among the early ones shrinks
    /// further, and a slow solution shows its wrong answers before it runs out of time.
    pub fn at(index: u64) -> Self {
        match index {
            ..40 => Self::Tiny,
            40..80 => Self::Small,
            80..200 => Self::Large,
            200.. => Self::Huge,
        }
    }
}

/// The `index`-th input of a seed. It is the same on every platform.
pub(crate) fn generate<I: Input>(seed: u64, index: u64, largest: Scale) -> I {
    let mut rng = Rng::seed_from_u64(Rng::seed_from_u64(seed).next_u64() ^ index);
    let scale = match rng.random_range(0..100_u32) {
        ..20 => Scale::Tiny,
        20..50 => Scale::Small,
        50..95 => Scale::Large,
        95.. => Scale::Huge,
    };
    I::random(&mut rng, scale.min(largest))
}

/// A number from `least` to `most`. Faults gather at the two ends, so those come more often.
fn edgy(rng: &mut Rng, least: u32, most: u32) -> u32 {
    match rng.random_range(0..10_u32) {
        0 => least,
        1 | 2 => most,
        _ => rng.random_range(least..=most),
    }
}
