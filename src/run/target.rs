//! What a layout must do to be enough, which a sweep asks of each count.

use crate::ants::Fate;
use crate::scenario::{Field, Scenario};
use crate::search::{Objective, Outcome};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Hold,
    HoldForEver,
    NeverLoseTheCake,
    CrackAll,
    MeetRequirements,
}

impl Target {
    /// A scenario's target, and whether the best layout of a count must reach it if any does.
    pub(super) fn of(scenario: &Scenario) -> Option<(Self, bool)> {
        let goal = scenario.goal();
        let follows_objective =
            goal.order.equivalent == Some(scenario.objective()) && !goal.has_front_within_a_count();
        match (scenario.field(), scenario.objective()) {
            _ if !goal.requirements.is_empty() => Some((Self::MeetRequirements, true)),
            // The best by such an order says nothing of what others of its count can do.
            _ if !follows_objective => None,
            (Field::Ants(_), Objective::Survival) => Some((Self::Hold, true)),
            // The layout with the most kills may fall where another holds.
            (Field::Ants(_), Objective::Kills) => Some((Self::Hold, false)),
            (Field::Ants(_), Objective::Lifetime) => Some((Self::HoldForEver, true)),
            (Field::Ants(_), Objective::Defence) => Some((Self::NeverLoseTheCake, true)),
            (Field::Drops(_), Objective::Clear) => Some((Self::CrackAll, true)),
            (
                Field::Drops(_),
                Objective::Survival | Objective::Kills | Objective::Lifetime | Objective::Defence,
            )
            | (Field::Ants(_), Objective::Clear) => None,
        }
    }

    /// It follows "towers that" or "starts that".
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Hold => "hold to the horizon",
            Self::HoldForEver => "hold for ever",
            Self::NeverLoseTheCake => "never lose the cake",
            Self::CrackAll => "crack every waterdrop",
            Self::MeetRequirements => "meet the requirements",
        }
    }

    pub(super) fn is_met(self, scenario: &Scenario, outcome: Outcome) -> bool {
        match self {
            Self::Hold => matches!(outcome, Outcome::Ants(game) if game.held),
            Self::HoldForEver => outcome.has_fate(Fate::Forever),
            Self::NeverLoseTheCake => outcome.defence().is_some_and(|it| it.fate == Fate::Forever),
            Self::CrackAll => matches!(
                (outcome, scenario.field()),
                (Outcome::Drops(game), Field::Drops(board))
                    if game.cracked as usize == board.waterdrops().len()
            ),
            Self::MeetRequirements => scenario.goal().is_met(outcome),
        }
    }
}
