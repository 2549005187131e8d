//! The order in which results are counted: a result waits here for all the places before its own.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::game::Game;
use crate::search::key::Key;
use crate::search::outcome::Row;
use crate::search::ranking::TopRows;
use crate::search::task::Task;

#[derive(Serialize, Deserialize)]
pub(super) struct CountQueue {
    /// How many results have been counted, which is also the first place.
    counted: u64,
    /// `None` where the game has not ended.
    places: VecDeque<Option<Finished>>,
    /// The ranking's, which only rises.
    #[serde(skip)]
    floor: Key,
}

/// The simulated seconds, and the row with whether it may be ranked. Tens of thousands can wait
/// behind one long game, so a row is kept only if the ranking or the log may want it.
#[derive(Serialize, Deserialize)]
struct Finished(u64, Option<Box<(Row, bool)>>);

impl CountQueue {
    pub fn new(counted: u64) -> Self {
        Self { counted, places: VecDeque::new(), floor: Key::LOWEST }
    }

    pub fn counted(&self) -> u64 {
        self.counted
    }

    /// How many places have been given out, the counted ones included.
    pub fn end(&self) -> u64 {
        self.counted + self.places.len() as u64
    }

    pub fn add_place(&mut self) -> u64 {
        self.places.push_back(None);
        self.end() - 1
    }

    /// Puts the game's result in its place, if it has both.
    pub fn fill(&mut self, task: Task, game: &Game) {
        let (Some(place), Some(played)) = (game.place, game.state.played()) else { return };
        let is_ranked =
            game.feedback.is_some_and(|it| it.key >= self.floor) && game.can_be_ranked();
        let row = (is_ranked || task.logged).then(|| game.row(task.space)).flatten();
        let row = row.map(|row| Box::new((row, is_ranked)));
        self.places[(place - self.counted) as usize] = Some(Finished(played.seconds, row));
    }

    /// Counts from the front, up to an empty place or the budget.
    pub fn count(&mut self, top: &mut TopRows, budget: u64) {
        while self.counted < budget
            && let Some(Finished(seconds, row)) = self.places.front_mut().and_then(Option::take)
        {
            self.places.pop_front();
            self.counted += 1;
            top.evaluated = self.counted;
            top.simulated_seconds += seconds;
            if let Some((row, is_ranked)) = row.map(|row| *row) {
                top.log(&row);
                if is_ranked {
                    top.offer(self.counted, row);
                }
            }
        }
        self.floor = top.floor();
    }

    /// The results that wait, each with its row if that may be ranked.
    pub fn waiting(&self) -> impl Iterator<Item = Option<Row>> {
        let rows = self.places.iter().flatten().map(|Finished(_, row)| row.as_deref());
        rows.map(|row| row.filter(|(_, is_ranked)| *is_ranked).map(|(row, _)| row.clone()))
    }
}
