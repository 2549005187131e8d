//! An imaginary machine whose lanes all play one simulated second per tick.
//!
//! The order in which it finishes games depends on their lengths alone, so every real machine can
//! feed results to the strategy in that order without waiting for a round's longest game.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

/// Ticks to set up a game, so that even the shortest takes time.
const SETUP: u64 = 16;

/// What is known of a game's length.
pub(super) enum Length {
    Exactly(u64),
    AtLeast(u64),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Lane {
    /// The game does not end before this tick.
    due: u64,
    ticket: u64,
    began: u64,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Timeline {
    now: u64,
    lanes: BinaryHeap<Reverse<Lane>>,
}

impl Timeline {
    pub fn playing(&self) -> usize {
        self.lanes.len()
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    /// Gives the tick from which the game's own ticks count.
    pub fn begin(&mut self, ticket: u64) -> u64 {
        let began = self.now + SETUP;
        self.lanes.push(Reverse(Lane { due: began, ticket, began }));
        began
    }

    /// Ends the next game, if the lengths known so far settle which one that is.
    pub fn end_next(&mut self, length: impl Fn(u64) -> Length) -> Option<u64> {
        loop {
            let mut first = self.lanes.peek_mut()?;
            let Lane { due, ticket, began } = first.0;
            match length(ticket) {
                Length::Exactly(ticks) | Length::AtLeast(ticks) if began + ticks > due => {
                    first.0.due = began + ticks;
                }
                Length::AtLeast(_) => return None,
                Length::Exactly(_) => {
                    std::collections::binary_heap::PeekMut::pop(first);
                    self.now = due;
                    return Some(ticket);
                }
            }
        }
    }
}
