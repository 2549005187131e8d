//! The pheromone that does not fit the ground's two bytes.
//!
//! Ants only compare amounts, and in `t` seconds one point gains at most `5t` on another. So for
//! that long, a gap between two amounts can be narrowed to `5t + 1` without changing any move.

use super::ground::{CAPACITY, CHECK_PERIOD};
use crate::ants::rules::CARRIER_SCENT;
use crate::layout::Point;

/// Amounts up to this stay within the ground's capacity until the next check.
pub(super) const ALWAYS_FITS: u32 = CAPACITY - WIDEST_GAP;
const WIDEST_GAP: u32 = CHECK_PERIOD * CARRIER_SCENT + 1;

/// For this many seconds, the point above this gap stays ahead of the one below it.
const fn seconds_to_close(gap: u32) -> u32 {
    (gap - 1) / CARRIER_SCENT
}

/// The pheromone on one point.
#[derive(Clone, Copy)]
pub(super) struct Deposit {
    pub amount: u32,
    pub point: Point,
}

/// Sorts the deposits and lowers them to fit the ground. Gives the seconds for which the ants will
/// move as they would have on the true amounts.
pub(super) fn narrow(deposits: &mut [Deposit]) -> u32 {
    deposits.sort_unstable_by_key(|deposit| deposit.amount);
    let gaps = || {
        let amounts = deposits.iter().map(|deposit| deposit.amount);
        amounts.scan(0, |below, amount| Some(amount - std::mem::replace(below, amount)))
    };
    let mut widest = WIDEST_GAP;
    while gaps().map(|gap| gap.min(widest)).sum::<u32>() + widest > CAPACITY {
        widest -= widest / 4;
    }
    let (mut below, mut kept) = (0, 0);
    for deposit in deposits {
        kept += widest.min(deposit.amount - below);
        below = std::mem::replace(&mut deposit.amount, kept);
    }
    seconds_to_close(widest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ants::map::Map;

    #[test]
    fn deposits_fit_the_ground_and_only_gaps_that_cannot_close_in_time_are_narrowed() {
        for (count, unit) in
            [(256, 700), (81, 6_000), (81, 3), (12, 100_000), (5, 700), (1, 40_000_000)]
        {
            let amounts: Vec<_> = (1..=count).map(|rank| rank * rank * unit).collect();
            let deposit = |&amount| Deposit { amount, point: Map::NEST };
            let mut deposits: Vec<_> = amounts.iter().rev().map(deposit).collect();
            let seconds = narrow(&mut deposits);
            assert!(seconds >= 15);

            let (mut amount_below, mut kept_below) = (0, 0);
            for (amount, Deposit { amount: kept, .. }) in amounts.into_iter().zip(deposits) {
                assert!(kept <= amount && kept + seconds * CARRIER_SCENT <= CAPACITY);
                let gap = kept - kept_below;
                assert!(gap == amount - amount_below || gap > seconds * CARRIER_SCENT);
                (amount_below, kept_below) = (amount, kept);
            }
        }
    }
}
