//! Floors for the first layouts of an enumeration, from a quick look at those before each.
//!
//! The ranking's floor rises only as whole games end, and meanwhile every lane fills with games that
//! it would have ruled out. These floors spare them. They change no result.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::cursor::Cursor;
use crate::search::key::Key;
use crate::search::problem::Terms;
use crate::search::score::play_all;
use crate::search::task::Task;
use crate::search::workers::{Machine, ThreadError};
use crate::stop::Stop;

const MOST_LAYOUTS: u64 = 100_000;
const MOST_TIME: Duration = Duration::from_millis(300);

/// Each floor holds after so many layouts. Both ascend.
#[derive(Default)]
pub(super) struct Preview(Vec<(u64, Key)>);

impl Preview {
    /// For the layouts that have these numbers.
    pub fn new(
        task: Task,
        ahead: Range<u64>,
        machine: Machine,
        stop: &Stop,
    ) -> Result<Self, ThreadError> {
        let Task { problem, space, recipe, logged } = task;
        let (rows, most) = (recipe.rows_kept(problem.goal()), ahead.end.min(MOST_LAYOUTS) as usize);
        if !problem.has_preview() || rows.max(ahead.start as usize) >= most || logged {
            return Ok(Self::default());
        }
        let stop = &stop.or_at(Some(Instant::now() + MOST_TIME));
        let (mut cursor, mut layouts) = (Cursor::first(space, recipe.shard), Vec::new());
        while layouts.len() < most
            && cursor.pass(space, 0).1
            && let Some(pick) = cursor.legal_pick(space).filter(|_| !stop.is_requested())
        {
            layouts.push(space.layout(pick));
            cursor.advance(space);
        }
        let outcomes =
            play_all(problem, &layouts, Terms::HOPELESS, machine, stop, &mut drop)?.outcomes;
        let (mut best, mut floors) = (BinaryHeap::new(), Vec::new());
        for (number, outcome) in (1..).zip(outcomes) {
            best.extend(outcome.map(|outcome| Reverse(problem.assured_key(outcome))));
            if best.len() > rows {
                best.pop();
                floors.extend(best.peek().map(|&Reverse(floor)| (number, floor)));
            }
        }
        floors.dedup_by_key(|&mut (_, floor)| floor);
        Ok(Self(floors))
    }

    /// For the layout that has so many `before` it.
    pub fn floor(&self, before: u64) -> Key {
        let known = &self.0[..self.0.partition_point(|&(layouts, _)| layouts <= before)];
        known.last().map_or(Key::LOWEST, |&(_, floor)| floor)
    }
}
