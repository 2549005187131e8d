//! The pheromone that does not fit the ground's two bytes.
//!
//! Ants only compare amounts, and in `t` seconds one point gains at most `5t` on another. So for
//! that long, a gap between two amounts can be narrowed to `5t + 1` without changing any move.

use super::ground::{CAPACITY, LONGEST_SPELL};
use crate::ants::rules::CARRIER_SCENT;
use crate::layout::Point;

/// Amounts up to this are left as they are.
pub(super) const SHALLOW: u32 = CAPACITY - WIDEST_GAP;
const WIDEST_GAP: u32 = LONGEST_SPELL * CARRIER_SCENT + 1;

/// The seconds in which no point can close this gap.
const fn spell(gap: u32) -> u32 {
    (gap - 1) / CARRIER_SCENT
}

#[derive(Clone, Copy)]
pub(super) struct Heap {
    pub amount: u32,
    pub point: Point,
}

/// Sorts the heaps and lowers them to fit the ground. Gives the seconds for which they play alike.
pub(super) fn narrow(heaps: &mut [Heap]) -> u32 {
    heaps.sort_unstable_by_key(|heap| heap.amount);
    let gaps = || {
        let amounts = heaps.iter().map(|heap| heap.amount);
        amounts.scan(0, |below, amount| Some(amount - std::mem::replace(below, amount)))
    };
    let mut widest = WIDEST_GAP;
    while gaps().map(|gap| gap.min(widest)).sum::<u32>() + widest > CAPACITY {
        widest -= widest / 4;
    }
    let (mut below, mut kept) = (0, 0);
    for heap in heaps {
        kept += widest.min(heap.amount - below);
        below = std::mem::replace(&mut heap.amount, kept);
    }
    spell(widest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ants::map::Map;

    #[test]
    fn heaps_fit_the_ground_and_only_gaps_that_outlast_the_spell_are_narrowed() {
        for (count, unit) in [(81, 6_000), (81, 3), (12, 100_000), (5, 700), (1, 40_000_000)] {
            let amounts: Vec<_> = (1..=count).map(|rank| rank * rank * unit).collect();
            let heap = |&amount| Heap { amount, point: Map::NEST };
            let mut heaps: Vec<_> = amounts.iter().rev().map(heap).collect();
            let spell = narrow(&mut heaps);
            assert!(spell >= 50);

            let (mut amount_below, mut kept_below) = (0, 0);
            for (amount, Heap { amount: kept, .. }) in amounts.into_iter().zip(heaps) {
                assert!(kept <= amount && kept + spell * CARRIER_SCENT <= CAPACITY);
                let gap = kept - kept_below;
                assert!(gap == amount - amount_below || gap > spell * CARRIER_SCENT);
                (amount_below, kept_below) = (amount, kept);
            }
        }
    }
}
