//! The chain reaction, played from one arrival to the next.

use serde::{Deserialize, Serialize};

use super::board::{Board, Link, Links, MAX_STARTS};
use super::schedule::Schedule;
use crate::layout::Point;

/// A waterdrop of this size cracks.
pub(super) const BURSTING: u8 = 5;
/// Undoing one absorption costs about as much as copying this many waterdrops in a row.
const COPIES_PER_UNDO: usize = 16;

/// How one chain reaction went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DropsOutcome {
    /// The second of the last crack within the horizon, or 0.
    pub survival: u32,
    /// Waterdrops that cracked.
    pub cracked: u32,
    /// It is there if the goal names it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) starts: Option<u8>,
}

impl DropsOutcome {
    pub(crate) fn new(survival: u32, cracked: u32) -> Self {
        Self { survival, cracked, starts: None }
    }
}

/// What became of one waterdrop by the horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Cracked { second: u32 },
    Whole { size: u8 },
}

impl Fate {
    /// The small drops that would crack it.
    pub fn lack(self) -> u32 {
        match self {
            Self::Cracked { .. } => 0,
            Self::Whole { size } => (BURSTING - size).into(),
        }
    }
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
    /// To the nearest whole waterdrops, so that small drops fly past cracked ones at no cost.
    /// Once this one has cracked they stay as they were.
    links: Links,
    /// `u32::MAX` while it is whole.
    cracked_in: u32,
    size: u8,
}

/// Plays one board many times, allocating nothing after `new`.
pub(crate) struct Reaction<'a> {
    board: &'a Board,
    /// One more than the waterdrops: the last stands for the edge, and means nothing.
    conditions: Vec<Condition>,
    opening: Vec<Condition>,
    /// The waterdrop that absorbed each small drop, which tells the next game what to undo.
    grown: Vec<u16>,
    schedule: Schedule,
}

impl<'a> Reaction<'a> {
    pub fn new(board: &'a Board) -> Self {
        let small_drops = 4 * (board.waterdrops().len() + MAX_STARTS);
        let sizes = board.waterdrops().iter().map(|waterdrop| waterdrop.size);
        let opening: Vec<Condition> = (board.links().iter().copied().zip(sizes))
            .chain([([Link::OFF_BOARD; 4], 0)])
            .map(|(links, size)| Condition { links, cracked_in: u32::MAX, size })
            .collect();
        Self {
            board,
            conditions: opening.clone(),
            opening,
            grown: Vec::with_capacity(small_drops),
            schedule: Schedule::new(small_drops),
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
        self.undo();
        for (source, &start) in (board.waterdrops().len() as u16..).zip(starts) {
            self.crack(source, board.links_from_empty(start), 0);
        }

        let mut outcome = DropsOutcome::new(0, 0);
        let mut now = 0;
        while let Some((small_drop, waterdrop)) = self.schedule.take(&mut now) {
            let condition = &mut self.conditions[usize::from(waterdrop)];
            if condition.cracked_in < now {
                let onwards = condition.links[usize::from(small_drop % 4)];
                self.send(small_drop, onwards, now);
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
                outcome = DropsOutcome::new(now, outcome.cracked + 1);
                let links = condition.links;
                self.unlink(links);
                self.crack(waterdrop, links, now);
            }
        }
        outcome
    }

    /// Each waterdrop's fate in the last game, in the board's order.
    pub fn fates(&self) -> impl Iterator<Item = Fate> {
        self.conditions[..self.edge()].iter().map(|condition| match condition.cracked_in {
            u32::MAX => Fate::Whole { size: condition.size },
            second => Fate::Cracked { second },
        })
    }

    fn edge(&self) -> usize {
        self.conditions.len() - 1
    }

    fn undo(&mut self) {
        if self.grown.len() * COPIES_PER_UNDO > self.opening.len() {
            self.conditions.copy_from_slice(&self.opening);
        } else {
            // A link changes first when the waterdrop that it began with cracks.
            for &waterdrop in &self.grown {
                let neighbours = self.opening[usize::from(waterdrop)].links.map(|to| to.waterdrop);
                for changed in neighbours.into_iter().chain([waterdrop]) {
                    let changed = usize::from(changed).min(self.edge());
                    self.conditions[changed] = self.opening[changed];
                }
            }
        }
        self.grown.clear();
    }

    /// Joins the neighbours on opposite sides of a waterdrop that has these links.
    #[inline(always)]
    fn unlink(&mut self, links: Links) {
        let edge = self.edge();
        for (direction, to) in links.into_iter().enumerate() {
            let back = links[direction ^ 1];
            self.conditions[usize::from(to.waterdrop).min(edge)].links[direction ^ 1] =
                Link { distance: to.distance + back.distance, ..back };
        }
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
        let arrives = link.is_on_board() & (arrival <= self.board.horizon());
        self.schedule.add_if(arrives, small_drop, link.waterdrop, arrival);
    }
}
