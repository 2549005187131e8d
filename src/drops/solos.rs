//! What each start does alone, which settles a game whose starts never meet.
//!
//! Small drops affect each other only through a waterdrop. So if no waterdrop absorbs from two of
//! the starts' lone reactions, each of them goes the same way in the joint game.

use super::board::Board;
use super::reaction::{DropsOutcome, Reaction};
use crate::layout::Point;

/// On a larger board a start recurs too seldom to pay for its lone reaction.
const MOST_CELLS: usize = 1 << 14;

#[derive(Clone, Copy)]
struct Solo {
    outcome: DropsOutcome,
    /// A bit for each waterdrop that absorbed. Those that share a bit only look like a meeting.
    touched: u128,
}

pub(super) struct Solos<'a> {
    pub reaction: Reaction<'a>,
    columns: usize,
    /// By cell, as far as they have been played. Empty for a large board.
    known: Vec<Option<Solo>>,
}

impl<'a> Solos<'a> {
    pub fn new(board: &'a Board) -> Self {
        let columns = usize::from(board.columns());
        let cells = usize::from(board.rows()) * columns;
        let known = if cells <= MOST_CELLS { vec![None; cells] } else { Vec::new() };
        Self { reaction: Reaction::new(board), columns, known }
    }

    /// The outcome of several starts that never meet. Whether there is one depends on the starts
    /// alone, and not on what was played before.
    pub fn combine(&mut self, starts: &[Point]) -> Option<DropsOutcome> {
        if starts.len() < 2 || self.known.is_empty() {
            return None;
        }
        let (mut joint, mut touched) = (DropsOutcome::new(0, 0), 0);
        for &start in starts {
            let solo = self.solo(start);
            if touched & solo.touched != 0 {
                return None;
            }
            touched |= solo.touched;
            joint.survival = joint.survival.max(solo.outcome.survival);
            joint.cracked += solo.outcome.cracked;
        }
        Some(joint)
    }

    fn solo(&mut self, start: Point) -> Solo {
        let cell = usize::from(start.row - 1) * self.columns + usize::from(start.column - 1);
        *self.known[cell].get_or_insert_with(|| {
            let mut touched = 0;
            let outcome = self.reaction.watch(&[start], |absorption| {
                touched |= 1 << (absorption.waterdrop % u128::BITS as usize);
            });
            Solo { outcome, touched }
        })
    }
}
