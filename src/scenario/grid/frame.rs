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
        Self { game, origin: game.origin(), rows, columns }
    }

    pub fn of(scenario: &Scenario) -> Self {
        let game = scenario.game();
        let [rows, columns] = scenario.size().map(|last| usize::from(last) + 1 - game.origin());
        Self::new(game, rows, columns)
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
