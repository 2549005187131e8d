//! What a layout must do to be enough, which a sweep asks of each count.

use crate::ants::Fate;
use crate::scenario::{Field, Scenario};
use crate::search::{Objective, Outcome};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Hold,
    HoldForEver,
    CrackAll,
}

/// A scenario's goal, and whether the best layout of a count must meet it if any does.
pub(super) fn goal(scenario: &Scenario) -> Option<(Goal, bool)> {
    match (scenario.field(), scenario.objective()) {
        (Field::Ants(_), Objective::Survival) => Some((Goal::Hold, true)),
        // The layout with the most kills may fall where another holds.
        (Field::Ants(_), Objective::Kills) => Some((Goal::Hold, false)),
        (Field::Ants(_), Objective::Lifetime) => Some((Goal::HoldForEver, true)),
        (Field::Drops(_), Objective::Clear) => Some((Goal::CrackAll, true)),
        (Field::Drops(_), Objective::Survival | Objective::Kills | Objective::Lifetime)
        | (Field::Ants(_), Objective::Clear) => None,
    }
}

impl Goal {
    /// It follows "towers that" or "starts that".
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Hold => "hold to the horizon",
            Self::HoldForEver => "hold for ever",
            Self::CrackAll => "crack every waterdrop",
        }
    }

    pub(super) fn is_met(self, scenario: &Scenario, outcome: Outcome) -> bool {
        match self {
            Self::Hold => matches!(outcome, Outcome::Ants(game) if game.held),
            Self::HoldForEver => outcome.has_fate(Fate::Forever),
            Self::CrackAll => matches!(
                (outcome, scenario.field()),
                (Outcome::Drops(game), Field::Drops(board))
                    if game.cracked as usize == board.waterdrops().len()
            ),
        }
    }
}
