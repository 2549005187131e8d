//! What every ant engine offers a search: games go in one by one and come out as they end.

use super::rules::AntsOutcome;
use super::snapshot::Snapshot;
use crate::layout::Point;

/// One game to play.
#[derive(Clone, Copy)]
pub(crate) struct GameSetup<'a> {
    /// The caller's name for this game.
    pub ticket: usize,
    /// Which of the arena's rules apply.
    pub variant: usize,
    pub towers: &'a [Point],
    pub limit: CarryLimit,
}

/// A game that passes this limit is abandoned, with its figures so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CarryLimit {
    pub most_carried: u32,
    /// A first carry before this second passes it at once.
    pub earliest_carry: u32,
}

impl CarryLimit {
    pub const NONE: Self = Self { most_carried: u32::MAX, earliest_carry: 0 };

    /// The seconds that a game with this first carry may have a carrier.
    pub fn allowed(self, first_carry: u32) -> u32 {
        if first_carry < self.earliest_carry { 0 } else { self.most_carried }
    }
}

/// Is told a game's ticket and outcome, and may ask for its last second.
pub(crate) type Ended<'a> = &'a mut dyn FnMut(usize, AntsOutcome, &dyn Fn() -> Snapshot);

/// Plays games on one thread, and allocates nothing once it is built.
pub(crate) trait Arena: Send {
    /// How many games keep it busy. It has room whenever it holds fewer.
    fn lanes(&self) -> usize;

    fn start(&mut self, setup: GameSetup<'_>);

    /// Takes an unfinished game out, and frees its lane. The arena must hold this ticket.
    fn suspend(&mut self, ticket: usize) -> Snapshot;

    /// Like `start`, but carries on from where any engine suspended the same rules and towers.
    ///
    /// A game that is already past the setup's limit ends as it stands. A snapshot that
    /// cannot be of this game is ignored, and the game is played from its beginning.
    fn resume(&mut self, setup: GameSetup<'_>, from: &Snapshot);

    /// Plays until a game ends, or for well under a millisecond, and reports each that ended.
    fn advance(&mut self, ended: Ended<'_>);

    /// Reports each unfinished game's ticket and the seconds that it has played.
    fn progress(&self, report: &mut dyn FnMut(usize, u32));
}
