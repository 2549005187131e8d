//! The chain reaction, played from one arrival to the next.

use serde::{Deserialize, Serialize};

use super::board::{Board, Link, Links, MAX_STARTS};
use super::schedule::Schedule;
use crate::layout::Point;

/// A waterdrop of this size cracks.
const BURSTING: u8 = 5;

/// How one chain reaction went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DropsOutcome {
    /// The second of the last crack within the horizon, or 0.
    pub survival: u32,
    /// Waterdrops that cracked.
    pub cracked: u32,
}

/// What became of one waterdrop by the horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Cracked { second: u32 },
    Whole { size: u8 },
}

/// A small drop's end in a waterdrop.
pub(crate) struct Absorption {
    pub second: u32,
    /// The waterdrop that it came from. The starts are numbered after the waterdrops.
    pub source: usize,
    /// West, east, north or south, from 0.
    pub direction: usize,
    pub waterdrop: usize,
    /// The waterdrop's new size.
    pub size: u8,
}

#[derive(Clone, Copy)]
struct Condition {
    /// `u32::MAX` while it is whole.
    cracked_in: u32,
    size: u8,
}

/// Plays one board many times, allocating nothing after `new`.
pub(crate) struct Reaction<'a> {
    board: &'a Board,
    conditions: Vec<Condition>,
    /// The waterdrop that absorbed each small drop: all that the next game must undo.
    grown: Vec<u16>,
    schedule: Schedule,
    last_arrival: u32,
}

impl<'a> Reaction<'a> {
    pub fn new(board: &'a Board) -> Self {
        let small_drops = 4 * (board.waterdrops().len() + MAX_STARTS);
        let whole = |size| Condition { cracked_in: u32::MAX, size };
        Self {
            board,
            conditions: board.waterdrops().iter().map(|waterdrop| whole(waterdrop.size)).collect(),
            grown: Vec::with_capacity(small_drops),
            schedule: Schedule::new(small_drops),
            last_arrival: 0,
        }
    }

    /// Plays from at most `MAX_STARTS` empty cells of the board.
    pub fn play(&mut self, starts: &[Point]) -> DropsOutcome {
        self.watch(starts, |_| {})
    }

    /// Like `play`, and reports each absorption in order of time.
    pub fn watch(
        &mut self,
        starts: &[Point],
        mut absorbed: impl FnMut(Absorption),
    ) -> DropsOutcome {
        let board = self.board;
        for waterdrop in self.grown.drain(..).map(usize::from) {
            let size = board.waterdrops()[waterdrop].size;
            self.conditions[waterdrop] = Condition { cracked_in: u32::MAX, size };
        }
        for (source, &start) in (board.waterdrops().len() as u16..).zip(starts) {
            self.crack(source, board.links_from_empty(start), 0);
        }

        let mut outcome = DropsOutcome { survival: 0, cracked: 0 };
        let mut now = 0;
        while let Some((small_drop, waterdrop)) = self.schedule.take(&mut now) {
            let links = board.links()[usize::from(waterdrop)];
            let condition = &mut self.conditions[usize::from(waterdrop)];
            if condition.cracked_in < now {
                self.send(small_drop, links[usize::from(small_drop % 4)], now);
                continue;
            }
            // One that cracks in this very second still absorbs, and the surplus is lost.
            self.grown.push(waterdrop);
            condition.size += 1;
            absorbed(Absorption {
                second: now,
                source: usize::from(small_drop / 4),
                direction: usize::from(small_drop % 4),
                waterdrop: usize::from(waterdrop),
                size: condition.size,
            });
            if condition.size == BURSTING {
                condition.cracked_in = now;
                outcome = DropsOutcome { survival: now, cracked: outcome.cracked + 1 };
                self.crack(waterdrop, links, now);
            }
        }
        self.last_arrival = now;
        outcome
    }

    /// Each waterdrop's fate in the last game, in the board's order.
    pub fn fates(&self) -> impl Iterator<Item = Fate> {
        self.conditions.iter().map(|condition| match condition.cracked_in {
            u32::MAX => Fate::Whole { size: condition.size },
            second => Fate::Cracked { second },
        })
    }

    /// How far the last game had to be simulated.
    pub fn simulated_seconds(&self) -> u32 {
        self.last_arrival
    }

    /// A small drop is numbered `4 · source + direction`.
    #[inline(always)]
    fn crack(&mut self, source: u16, links: Links, now: u32) {
        for (direction, link) in (0..).zip(links) {
            self.send(4 * source + direction, link, now);
        }
    }

    #[inline(always)]
    fn send(&mut self, small_drop: u16, link: Link, now: u32) {
        let arrival = now + u32::from(link.distance);
        if link != Link::OFF_BOARD && arrival <= self.board.horizon() {
            self.schedule.add(small_drop, link.waterdrop, arrival);
        }
    }
}
