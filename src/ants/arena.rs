//! What every ant engine offers a search: games go in one by one and come out as they end.

use super::rules::AntsOutcome;
use crate::layout::Point;

/// One game to play.
#[derive(Clone, Copy)]
pub(crate) struct Order<'a> {
    /// The caller's name for this game.
    pub ticket: usize,
    /// Which of the arena's rules apply.
    pub variant: usize,
    pub towers: &'a [Point],
    /// The game is abandoned, with its figures so far, once `carried` is larger than this.
    pub most_carried: u32,
}

/// Plays games on one thread, and allocates nothing once it is built.
pub(crate) trait Arena {
    /// How many games keep it busy. It has room whenever it holds fewer.
    fn lanes(&self) -> usize;

    fn start(&mut self, order: Order<'_>);

    /// Plays until a game ends, or for well under a millisecond, and reports each that ended.
    fn advance(&mut self, ended: &mut dyn FnMut(usize, AntsOutcome));

    /// Reports each unfinished game's ticket and the seconds that it has played.
    fn progress(&self, report: &mut dyn FnMut(usize, u32));
}
