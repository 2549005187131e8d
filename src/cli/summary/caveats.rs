//! Warnings that a ranking says less than it seems to.

use super::Summary;
use crate::drops::{self, Board, Reaction};
use crate::report::text::{counted, grouped};
use crate::report::{Findings, Rows};
use crate::scenario::Field;
use crate::search::Outcome;

impl Summary {
    pub(super) fn add_caveats(&mut self, findings: &Findings) {
        let Some(best) = findings.best() else { return };
        let is_cut_short = reaches_horizon(findings, best);
        if is_cut_short {
            let horizon = grouped(findings.scenario.horizon().into());
            self.warn(format!(
                "the best reaches the horizon of {horizon} s; raise --horizon to play on"
            ));
        }
        let key = |row| findings.scenario.objective().key(findings.outcome(row));
        if findings.len() > 1 && (1..findings.len()).all(|row| key(row) == key(0)) {
            let remedy = match findings.rows {
                _ if is_cut_short => "a larger --horizon may tell them apart",
                Rows::Searched { .. } => "raise --top to see past the tie",
                _ => "another --objective or --horizon may tell them apart",
            };
            self.warn(format!("all {} rows tie; {remedy}", grouped(findings.len() as u64)));
        }
    }

    /// For the user's own layouts, whose sizes no rule limits.
    pub(super) fn add_list_caveats(&mut self, findings: &Findings) {
        let (Rows::Scored { list, .. }, Some(best)) = (&findings.rows, findings.best()) else {
            return;
        };
        let (scenario, size) = (findings.scenario, findings.layout(best).len());
        if let Some(count) = scenario.count().filter(|&count| count < size) {
            let pieces = counted(size as u64, scenario.game().piece());
            self.warn(format!("the best has {pieces}, and the scenario only {count}"));
        }
        if list.looks_like_one_point_a_row() {
            self.warn(
                "each row was played as a layout of one point; to join the rows of one name, \
                 use the columns `name`, `x` and `y`",
            );
        }
    }
}

fn reaches_horizon(findings: &Findings, row: usize) -> bool {
    match (findings.outcome(row), findings.scenario.field()) {
        (Outcome::Ants(game), _) => game.held,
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
