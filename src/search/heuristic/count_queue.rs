//! The order in which results are counted: a result waits here for all the places before its own.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::game::Game;
use crate::search::key::Key;
use crate::search::outcome::Row;
use crate::search::ranking::TopRows;
use crate::search::task::Task;

/// The place of a game that has not ended.
const EMPTY: u64 = u64::MAX;

#[derive(Serialize, Deserialize)]
pub(super) struct CountQueue {
    /// How many results have been counted, which is also the first place.
    counted: u64,
    /// Each game's simulated seconds. A hundred thousand can wait behind one long game.
    places: VecDeque<u64>,
    /// By place, the few rows that the ranking or the log may want, and whether they may be ranked.
    rows: BTreeMap<u64, (Row, bool)>,
    /// The ranking's, which only rises.
    #[serde(skip)]
    floor: Key,
}

impl CountQueue {
    pub fn new(counted: u64) -> Self {
        Self { counted, places: VecDeque::new(), rows: BTreeMap::new(), floor: Key::LOWEST }
    }

    pub fn counted(&self) -> u64 {
        self.counted
    }

    /// How many places have been given out, the counted ones included.
    pub fn end(&self) -> u64 {
        self.counted + self.places.len() as u64
    }

    pub fn add_place(&mut self) -> u64 {
        self.places.push_back(EMPTY);
        self.end() - 1
    }

    /// Puts the game's result in its place, if it has both.
    pub fn fill(&mut self, task: Task, game: &Game) {
        let (Some(place), Some(played)) = (game.place, game.state.played()) else { return };
        let is_ranked =
            game.feedback.is_some_and(|it| it.key >= self.floor) && game.can_be_ranked();
        if is_ranked || task.logged {
            self.rows.extend(game.row(task.space).map(|row| (place, (row, is_ranked))));
        }
        self.places[(place - self.counted) as usize] = played.seconds;
    }

    /// Counts from the front, up to an empty place or the budget.
    pub fn count(&mut self, top: &mut TopRows, budget: u64) {
        while self.counted < budget
            && let Some(&seconds) = self.places.front().filter(|&&it| it != EMPTY)
        {
            self.places.pop_front();
            let row = self.rows.remove(&self.counted);
            self.counted += 1;
            top.evaluated = self.counted;
            top.simulated_seconds += seconds;
            if let Some((row, is_ranked)) = row {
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
        let filled = (self.counted..).zip(&self.places).filter(|&(_, &it)| it != EMPTY);
        let rows = filled.map(|(place, _)| self.rows.get(&place));
        rows.map(|row| row.filter(|(_, is_ranked)| *is_ranked).map(|(row, _)| row.clone()))
    }
}
