//! What a replay can see of a leaping game.

use fearless_simd::Simd;

use super::stretch::Stretch;
use crate::ants::game::{Cell, Choice, Event, Game, Watcher, Wide};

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
    /// Each second that is stepped through, between its steps 4 and 5.
    #[inline(always)]
    fn before_fire(&mut self, _game: &LongGame) {}

    /// No event is ever leapt over.
    #[inline(always)]
    fn event(&mut self, _second: u64, _event: Event) {}

    /// A tier begins a new stretch after the present second. The first has one from the start.
    #[inline(always)]
    fn mark(&mut self, _tier: usize) {}

    /// Also when the proof of a loop is found, with no repeats.
    #[inline(always)]
    fn leap(&mut self, _leap: Leap) {}
}

impl LeapWatcher for () {}
impl LongGame {
    /// The last second that has begun.
    pub fn clock(&self) -> u64 {
        self.second
    }
}

/// Shows a stepped second to the stretch that it belongs to, and to a watcher.
pub(super) struct BothWatchers<'a, O> {
    pub stretch: &'a mut Stretch,
    pub watcher: &'a mut O,
}

impl<O: LeapWatcher> Watcher<Wide> for BothWatchers<'_, O> {
    #[inline(always)]
    fn scent(&mut self, cell: Cell, expiry: i64, second: u64) {
        self.stretch.note_scent(cell, expiry, second);
    }

    #[inline(always)]
    fn choice<S: Simd>(&mut self, simd: S, choice: &Choice<Wide>) {
        self.stretch.note_choice(simd, choice);
    }

    #[inline(always)]
    fn before_fire(&mut self, game: &LongGame) {
        self.watcher.before_fire(game);
    }

    #[inline(always)]
    fn event(&mut self, second: u64, event: Event) {
        self.watcher.event(second, event);
    }
}
