//! The longest time for which the ants went round and round, from the repeats that the leaps find.

use serde::Serialize;

use super::archive::Repeat;
use crate::layout::Point;

/// Fewer rounds than this are a coincidence.
const LEAST_ROUNDS: u64 = 10;
const LONGEST_TRACK: usize = 1 << 16;

/// From `since` to `until`, the ants kept to `points` and moved the same way every `period` seconds.
#[derive(Serialize)]
pub(crate) struct Mill {
    pub since: u64,
    pub points: Vec<Point>,
    pub until: u64,
    pub period: u64,
}

/// A leap is found some rounds after the ants have settled, and ends whenever a trail runs out. So
/// this follows the ants back from each leap, and through the leap before it.
#[derive(Default)]
pub(super) struct MillFinder {
    /// Where the ants stood in each of the latest seconds.
    track: Vec<u64>,
    /// If the track opens with the last round of a mill, that mill's first second and period.
    before: Option<(u64, u64)>,
    pub longest: Option<Mill>,
}

impl MillFinder {
    /// `pose` stands for the points of all the ants after the next second.
    pub fn step(&mut self, pose: u64) {
        if self.track.len() == LONGEST_TRACK {
            self.track.drain(..LONGEST_TRACK / 2);
            self.before = None;
        }
        self.track.push(pose);
    }

    /// A birth, a pick-up or a death ends a mill.
    pub fn interrupt(&mut self) {
        self.track.clear();
        self.before = None;
    }

    /// The game has just played the first round of `repeat`, on these `points`.
    pub fn repeat(&mut self, repeat: Repeat, points: impl FnOnce() -> Vec<Point>) {
        let Repeat { first, period, last: until } = repeat;
        let since = match self.track.len().checked_sub(period as usize) {
            Some(earlier) => {
                let pairs = self.track[..earlier].iter().rev().zip(self.track.iter().rev());
                let alike = pairs.take_while(|(then, now)| then == now).count();
                let continued = self.before.filter(|it| it.1 == period && alike == earlier);
                let since = continued.map_or(first - alike as u64, |(since, _)| since);
                self.track.drain(..earlier);
                self.before = Some((since, period));
                since
            }
            // A round that has leaps in it.
            None => {
                self.before = None;
                first
            }
        };
        let is_longest = self.longest.as_ref().is_none_or(|it| until - since > it.until - it.since);
        if is_longest && (until - since + 1) / period >= LEAST_ROUNDS {
            self.longest = Some(Mill { since, points: points(), until, period });
        }
    }
}
