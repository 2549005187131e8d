//! A problem's way to rule out many layouts without playing them.

use super::key::Key;
use super::space::Site;

/// Serves one thread of one exhaustive search.
pub(crate) trait Sieve {
    /// Which higher sites might complete `stem`, a pick less its last site, to reach `floor`.
    fn sift(&mut self, stem: &[Site], floor: Key) -> Sifted<'_>;

    /// A rough guess, from a moment's trial, for a whole search with this many picks.
    fn pace(&mut self, picks: usize) -> Pace;
}

/// The CPU seconds for each layout.
pub(crate) struct Pace {
    /// By this machine's clock.
    pub timed: f64,
    /// By the work that was counted, so it is the same on every machine.
    pub nominal: f64,
}

pub(crate) enum Sifted<'a> {
    All,
    /// In ascending order. Every other layout is sure to fall short.
    Only(&'a [Site]),
    /// It has made headway, and needs another call. This lets a search stop promptly.
    Unfinished,
}
