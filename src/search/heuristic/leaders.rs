//! The key that a layout needs to be among the distinct rows.
//!
//! The ranking keeps thousands of rows to choose those from, so its floor is too low to end any
//! long game early.

use serde::{Deserialize, Serialize};

use crate::search::key::Key;
use crate::search::space::{Pick, Site};

#[derive(Serialize, Deserialize)]
pub(super) struct Leaders {
    top: usize,
    moves: usize,
    /// Best first, and `moves` apart.
    rows: Vec<(Key, Pick)>,
    floor: Key,
}

impl Leaders {
    pub fn new(top: usize, moves: usize) -> Self {
        Self { top, moves, rows: Vec::new(), floor: Key::LOWEST }
    }

    /// It never falls.
    pub fn floor(&self) -> Key {
        self.floor
    }

    pub fn offer(&mut self, key: Key, pick: &[Site]) {
        let is_near = |other: &Pick| {
            pick.iter().filter(|site| other.binary_search(site).is_err()).count() < self.moves
        };
        let rank = self.rows.partition_point(|(other, _)| *other >= key);
        if key < self.floor || self.rows[..rank].iter().any(|(_, other)| is_near(other)) {
            return;
        }
        self.rows.retain(|(_, other)| !is_near(other));
        self.rows.insert(rank, (key, pick.to_vec()));
        self.rows.truncate(self.top);
        if let Some(&(last, _)) = self.rows.last().filter(|_| self.rows.len() == self.top) {
            self.floor = last;
        }
    }
}
