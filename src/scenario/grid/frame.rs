//! The size that a grid must have.

use crate::scenario::checked::Scenario;
use crate::scenario::field::GameName;

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub game: GameName,
    /// The number of the first row and of the first column.
    pub origin: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Frame {
    pub fn new(game: GameName, rows: usize, columns: usize) -> Self {
        let origin = match game {
            GameName::Ants => 0,
            GameName::Drops => 1,
        };
        Self { game, origin, rows, columns }
    }

    pub fn of(scenario: &Scenario) -> Self {
        let empty = Self::new(scenario.game(), 0, 0);
        let [rows, columns] = scenario.size().map(|last| usize::from(last) + 1 - empty.origin);
        Self { rows, columns, ..empty }
    }

    pub fn described(self) -> String {
        let Self { game, origin, rows, columns } = self;
        let name = match game {
            GameName::Ants => "map",
            GameName::Drops => "board",
        };
        let [last_row, last_column] = [rows, columns].map(|count| origin + count - 1);
        format!("the {name} has rows {origin} to {last_row} and columns {origin} to {last_column}")
    }
}
