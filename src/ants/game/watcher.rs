//! Hooks into a second of the scalar engine. Those left empty cost nothing.

use fearless_simd::Simd;

use super::cell::Cell;
use super::ground::Ground;
use super::plans::Choice;
use super::width::Width;
use super::{Event, Game};

pub(in crate::ants) trait Watcher<W: Width> {
    /// An ant is about to add its scent to `cell`, which has this `expiry`.
    #[inline(always)]
    fn scent(&mut self, _cell: Cell, _expiry: W::Expiry, _second: u64) {}

    /// An ant has chosen which way to face.
    #[inline(always)]
    fn choice<S: Simd>(&mut self, _simd: S, _ground: &Ground<W>, _choice: Choice, _second: u64) {}

    /// Between steps 4 and 5.
    #[inline(always)]
    fn before_fire(&mut self, _game: &Game<W>) {}

    #[inline(always)]
    fn event(&mut self, _second: u64, _event: Event) {}

    /// After each second whose number is a multiple of the ants' turn period.
    #[inline(always)]
    fn pauses_at_beat(&mut self, _game: &Game<W>) -> bool {
        false
    }
}

impl<W: Width, F: FnMut(&Game<W>)> Watcher<W> for F {
    #[inline(always)]
    fn before_fire(&mut self, game: &Game<W>) {
        self(game);
    }
}
