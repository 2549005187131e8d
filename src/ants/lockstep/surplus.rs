//! The pheromone that does not fit a ground's 16 bits.
//!
//! Ants only compare amounts, and in `t` seconds one point gains at most `5t` on another. So for
//! that long, a gap between two amounts can be narrowed to `5t + 1` without changing any move.

use super::ground::{DAWN, Ground};
use crate::ants::rules::CARRIER_SCENT;

/// The most pheromone that a ground holds on one point.
const CAPACITY: u32 = (i16::MAX - DAWN) as u32;
/// Amounts up to this are left as they are.
const SHALLOW: u32 = CAPACITY - WIDEST_GAP;
const WIDEST_GAP: u32 = 8_192;

/// How long a ground may be played when its pheromone is shallow.
pub(super) const LONGEST_SPELL: u32 = spell(WIDEST_GAP);

/// The seconds in which no point can close this gap.
const fn spell(gap: u32) -> u32 {
    (gap - 1) / CARRIER_SCENT
}

#[derive(Clone, Copy)]
pub(super) struct Heap {
    pub amount: u32,
    pub cell: u8,
}

/// By cell, what one lane's ground lacks.
#[derive(Clone)]
pub(super) struct Surplus {
    amounts: [u32; 256],
    in_use: bool,
}

impl Surplus {
    pub const NONE: Self = Self { amounts: [0; 256], in_use: false };

    pub fn clear(&mut self) {
        if self.in_use {
            *self = Self::NONE;
        }
    }

    pub fn pheromone(&self, ground: &Ground, cell: u8, now: i16) -> u32 {
        ground.pheromone(cell, now) + self.amounts[usize::from(cell)]
    }

    /// Whether a ground with at most `most` on a point can play the longest spell as it is.
    pub fn is_needless(&self, most: u32) -> bool {
        !self.in_use && most <= SHALLOW
    }

    /// Shares the heaps out between `ground` at dawn and the surplus, and gives the seconds for
    /// which that holds. Other cells keep what they have.
    pub fn share(&mut self, heaps: &mut [Heap], ground: &mut Ground) -> u32 {
        heaps.sort_unstable_by_key(|heap| heap.amount);
        let narrowed = |gap: u32| {
            heaps.iter().scan((0, 0), move |(below, kept), heap| {
                *kept += gap.min(heap.amount - std::mem::replace(below, heap.amount));
                Some((*kept, heap))
            })
        };
        let mut gap = WIDEST_GAP;
        while narrowed(gap).last().is_some_and(|(most, _)| most + gap > CAPACITY) {
            gap -= gap / 4;
        }
        self.in_use = false;
        for (kept, heap) in narrowed(gap) {
            ground.set_pheromone(heap.cell, kept);
            self.amounts[usize::from(heap.cell)] = heap.amount - kept;
            self.in_use |= heap.amount > kept;
        }
        spell(gap)
    }
}

#[cfg(test)]
mod tests {
    use super::super::place::cell;
    use super::*;
    use crate::ants::map::Map;

    #[test]
    fn sharing_loses_nothing_and_narrows_only_gaps_that_outlast_the_spell() {
        let map = Map { n: 8, m: 8 };
        for (count, unit) in [(81, 6_000), (81, 3), (12, 100_000), (5, 700), (1, 40_000_000)] {
            let heap =
                |(point, rank): (_, u32)| Heap { amount: rank * rank * unit, cell: cell(point) };
            let mut heaps: Vec<_> = map.points().zip((1..=count).rev()).map(heap).collect();
            let (mut ground, mut surplus) = (Ground::new(map), Surplus::NONE);
            let spell = surplus.share(&mut heaps, &mut ground);
            assert!(spell >= 50);

            let (mut amount_below, mut kept_below) = (0, 0);
            for Heap { amount, cell } in heaps {
                let kept = ground.pheromone(cell, DAWN);
                assert_eq!(surplus.pheromone(&ground, cell, DAWN), amount);
                assert!(kept + spell * CARRIER_SCENT <= CAPACITY);
                let gap = kept - kept_below;
                assert!(gap == amount - amount_below || gap > spell * CARRIER_SCENT);
                (amount_below, kept_below) = (amount, kept);
            }
        }
    }
}
