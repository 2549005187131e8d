//! Smaller numbers and lists, from which simpler inputs are made.

use std::iter::successors;
use std::ops::Range;

/// Up to this second, every earlier one is tried. Answers can part and then meet again.
pub(crate) const EVERY_SECOND_UNTIL: u32 = 1_000;

/// Numbers from `least` up to below `value`: ever further from the one, then ever nearer to the other.
pub(super) fn below(value: u32, least: u32) -> Vec<u32> {
    let gaps = (1..u32::BITS).map(|halvings| (value - least).div_ceil(1 << halvings));
    let low = successors(Some(least), |&low| (low < value / 3).then_some(low + low / 3 + 1));
    let mut numbers: Vec<_> = low.chain(gaps.map(|gap| value - gap)).collect();
    numbers.retain(|&number| number < value);
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

/// Every second before `horizon`, where those are few enough.
pub(super) fn seconds_before(horizon: u32) -> Range<u32> {
    1..if horizon <= EVERY_SECOND_UNTIL { horizon } else { 1 }
}

/// The items without a run of them: all, each half, each quarter, and so on down to each one.
pub(super) fn thinned<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let halve = |&run: &usize| (run > 1).then(|| run.div_ceil(2));
    let runs = successors(Some(items.len().max(1)), halve);
    let without = |start: usize, run: usize| {
        [&items[..start], items.get(start + run..).unwrap_or_default()].concat()
    };
    runs.flat_map(|run| (0..items.len()).step_by(run).map(move |start| without(start, run)))
        .collect()
}
