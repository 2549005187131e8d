//! Plays a batch of games in the fastest way: from their starts' solos, in lockstep, or one by one.
//!
//! One by one, games cost by their cracks. In lockstep they cost by the board's waterdrops and the
//! seconds of the longest game. The games played last tell which is less.

use std::ops::Range;

use super::board::Board;
use super::lockstep::{LANES, Lockstep};
use super::reaction::DropsOutcome;
use super::solos::Solos;
use crate::layout::Point;

/// A crack costs about as much as this many visits to a waterdrop in lockstep.
const VISITS_PER_CRACK: usize = 12;

pub(crate) struct Batch<'a> {
    board: &'a Board,
    solos: Solos<'a>,
    /// It is built when it is first wanted.
    lockstep: Option<Option<Lockstep>>,
    starts: Vec<Point>,
    /// Those that solos do not settle: the ticket, and where the starts are.
    games: Vec<(u64, Range<usize>)>,
    /// Of the games played last.
    mean_cracks: usize,
    longest: u32,
}

impl<'a> Batch<'a> {
    pub const LARGEST: usize = LANES;

    pub fn new(board: &'a Board) -> Self {
        let (solos, starts, games) = (Solos::new(board), Vec::new(), Vec::new());
        Self { board, solos, lockstep: None, starts, games, mean_cracks: 0, longest: 0 }
    }

    /// Gives the game's outcome at once, or keeps the game for `play`.
    pub fn add(&mut self, ticket: u64, starts: &[Point]) -> Option<DropsOutcome> {
        let outcome = self.solos.combine(starts);
        if outcome.is_none() {
            self.games.push((ticket, self.starts.len()..self.starts.len() + starts.len()));
            self.starts.extend_from_slice(starts);
        }
        outcome
    }

    /// Reports each game that it kept, with its ticket and its count of starts. They must not be
    /// more than `LARGEST`.
    pub fn play(&mut self, mut report: impl FnMut(u64, usize, DropsOutcome)) {
        let in_lockstep = self.play_in_lockstep();
        let (count, mut cracks, mut longest) = (self.games.len(), 0, 0);
        for (lane, (ticket, range)) in self.games.drain(..).enumerate() {
            let starts = &self.starts[range];
            let outcome = in_lockstep.as_ref().and_then(|outcomes| outcomes[lane]);
            let outcome = outcome.unwrap_or_else(|| self.solos.reaction.play(starts));
            cracks += outcome.cracked as usize;
            longest = outcome.survival.max(longest);
            report(ticket, starts.len(), outcome);
        }
        (self.mean_cracks, self.longest) = (cracks / count.max(1), longest);
        self.starts.clear();
    }

    /// Plays for as long as that costs no more than the games would one by one, if that should do.
    fn play_in_lockstep(&mut self) -> Option<[Option<DropsOutcome>; LANES]> {
        let visits = VISITS_PER_CRACK * self.mean_cracks * self.games.len();
        let seconds = visits.checked_div(self.board.waterdrops().len())? as u32;
        if seconds <= self.longest + u32::from(self.board.longest_side()) {
            return None;
        }
        let lockstep = self.lockstep.get_or_insert_with(|| Lockstep::new(self.board)).as_mut()?;
        Some(
            lockstep.play(self.games.iter().map(|(_, range)| &self.starts[range.clone()]), seconds),
        )
    }
}
