//! Hooks into a second of the scalar engine. Those left empty cost nothing.

use fearless_simd::Simd;

use super::cell::Cell;
use super::moves::Choice;
use super::width::Width;
use super::{Event, Game};

pub(in crate::ants) trait Watcher<W: Width> {
    /// An ant has added its scent to `cell`, which had this `expiry` before.
    #[inline(always)]
    fn scent(&mut self, _cell: Cell, _expiry: W::Expiry, _second: u64) {}

    /// An ant has chosen which way to face.
    #[inline(always)]
    fn choice<S: Simd>(&mut self, _simd: S, _choice: &Choice<W>) {}

    /// Between steps 4 and 5.
    #[inline(always)]
    fn before_fire(&mut self, _game: &Game<W>) {}

    #[inline(always)]
    fn event(&mut self, _second: u64, _event: Event) {}
}

impl<W: Width, F: FnMut(&Game<W>)> Watcher<W> for F {
    #[inline(always)]
    fn before_fire(&mut self, game: &Game<W>) {
        self(game);
    }
}
