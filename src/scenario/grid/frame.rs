//! The size that a grid must have.

use crate::scenario::checked::Scenario;
use crate::scenario::field::{Field, GameName};

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub game: GameName,
    /// The number of the first row and of the first column.
    pub origin: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Frame {
    pub fn of(scenario: &Scenario) -> Self {
        let (origin, rows, columns) = match scenario.field() {
            Field::Ants(ants) => (0, ants.rules.map.n + 1, ants.rules.map.m + 1),
            Field::Drops(board) => (1, board.rows(), board.columns()),
        };
        Self { game: scenario.game(), origin, rows: rows.into(), columns: columns.into() }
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
