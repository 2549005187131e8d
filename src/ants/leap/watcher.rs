//! What a replay can see of a leaping game.

use crate::ants::game::{Event, Game, Wide};

/// The game inside a leaper.
pub(crate) type LongGame = Game<Wide>;

/// Seconds that were skipped: `repeats` copies of the `period` seconds before `first`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leap {
    pub first: u64,
    pub period: u64,
    pub repeats: u64,
    /// The repeats that are sure to come. They are more than were skipped if play ends sooner, and
    /// `u64::MAX` in a loop that nothing ends.
    pub lasts: u64,
    /// The `period` seconds began at the latest mark of this tier.
    pub tier: usize,
}

/// The methods left empty cost nothing.
pub(crate) trait LeapWatcher {
    /// Whether `before_fire` may look at HP.
    const READS_HP: bool = true;

    /// Each second that is stepped through, between its steps 4 and 5.
    #[inline(always)]
    fn before_fire(&mut self, _game: &LongGame) {}

    /// No event is ever leapt over.
    #[inline(always)]
    fn event(&mut self, _second: u64, _event: Event) {}

    /// A tier begins a new stretch after the present second.
    #[inline(always)]
    fn mark(&mut self, _tier: usize) {}

    /// Also when the proof of a loop is found, with no repeats.
    #[inline(always)]
    fn leap(&mut self, _leap: Leap) {}
}

impl LeapWatcher for () {
    const READS_HP: bool = false;
}

impl LongGame {
    /// The last second that has begun.
    pub fn clock(&self) -> u64 {
        self.second
    }
}
