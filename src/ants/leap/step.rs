//! Steps through seconds one by one, until the finder has something to do.

use fearless_simd::{Simd, dispatch};

use super::finder::{Due, Finder};
use super::watcher::{LeapWatcher, LongGame};
use crate::ants::game::{Cell, Choice, Event, Ground, Watcher, Wide};

/// Fewer quiet seconds than this do not repay counting their hits afterwards.
const FEWEST_QUIET: u64 = 20;
/// After so many seconds that are not quiet, it looks for quiet ones again.
const MOST_UNQUIET: u64 = 60;

/// Plays at least one second, and at most `seconds`.
pub(super) fn step<O: LeapWatcher>(
    game: &mut LongGame,
    finder: &mut Finder,
    seconds: u64,
    watcher: &mut O,
) -> Option<Due> {
    let quiet = if O::READS_HP { 0 } else { game.quiet_seconds() };
    let is_quiet = quiet >= FEWEST_QUIET;
    let last = game.second + seconds.min(if is_quiet { quiet } else { MOST_UNQUIET });
    match (is_quiet, finder.height > 0) {
        (true, true) => play::<true, true>(game, finder, last, watcher),
        (true, false) => play::<true, false>(game, finder, last, watcher),
        (false, true) => play::<false, true>(game, finder, last, watcher),
        (false, false) => play::<false, false>(game, finder, last, watcher),
    }
}

fn play<const QUIET: bool, const NOTES: bool>(
    game: &mut LongGame,
    finder: &mut Finder,
    last: u64,
    watcher: &mut impl LeapWatcher,
) -> Option<Due> {
    let mut both = BothWatchers::<_, NOTES> { finder, watcher, due: None };
    dispatch!(game.level, simd => game.play_seconds::<QUIET, _>(simd, last, u64::MAX, &mut both));
    both.due
}

/// Shows each stepped second to the finder and to a watcher. It `NOTES` if a stretch is under way.
struct BothWatchers<'a, O, const NOTES: bool> {
    finder: &'a mut Finder,
    watcher: &'a mut O,
    /// Why it paused the game.
    due: Option<Due>,
}

impl<O: LeapWatcher, const NOTES: bool> Watcher<Wide> for BothWatchers<'_, O, NOTES> {
    #[inline(always)]
    fn scent(&mut self, cell: Cell, expiry: i64, second: u64) {
        if NOTES {
            self.finder.tiers[0].stretch.scent(cell, expiry, second);
        }
    }

    #[inline(always)]
    fn choice<S: Simd>(&mut self, simd: S, ground: &Ground<Wide>, choice: Choice, second: u64) {
        if NOTES {
            self.finder.tiers[0].stretch.choice(simd, ground, choice, second);
        }
    }

    #[inline(always)]
    fn before_fire(&mut self, game: &LongGame) {
        self.watcher.before_fire(game);
    }

    #[inline(always)]
    fn event(&mut self, second: u64, event: Event) {
        self.watcher.event(second, event);
    }

    #[inline(always)]
    fn pauses_at_beat(&mut self, game: &LongGame) -> bool {
        self.due = self.finder.glance(game);
        self.due.is_some()
    }
}
