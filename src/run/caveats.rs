//! The ways in which a ranking can say less than it seems to.

use super::findings::Findings;
use crate::ants;
use crate::drops::{self, Board, Reaction};
use crate::scenario::{Field, Scenario};
use crate::search::Outcome;

/// Whether there are several rows, and only their points set their order.
pub(crate) fn all_tie(findings: &Findings) -> bool {
    let key = |row| findings.scenario.objective().key(findings.outcome(row));
    findings.len() > 1 && (1..findings.len()).all(|row| key(row) == key(0))
}

pub(crate) fn has_longest_horizon(scenario: &Scenario) -> bool {
    match scenario.field() {
        Field::Ants(field) => field.rules.horizon == ants::MAX_HORIZON,
        Field::Drops(board) => board.horizon() == drops::MAX_HORIZON,
    }
}

/// Whether the horizon cut a row's game short.
pub(crate) fn reaches_horizon(findings: &Findings, row: usize) -> bool {
    match (findings.outcome(row), findings.scenario.field()) {
        (Outcome::Ants(game), _) => game.held && game.life.is_none(),
        (Outcome::Drops(game), Field::Drops(board)) => {
            // Small drops may still be flying at the horizon, and crack more after it.
            let waterdrops = board.waterdrops().to_vec();
            let longer = Board::new(board.rows(), board.columns(), waterdrops, drops::MAX_HORIZON);
            game.survival == board.horizon()
                || Reaction::new(&longer).play(findings.layout(row).points()) != game
        }
        (Outcome::Drops(_), Field::Ants(_)) => false,
    }
}
