//! The known misreadings of the ant game.

use crate::judge::inputs::Misreading;

/// Those that program the same misreading in different ways stand next to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Variant {
    BirthOnOccupiedNest,
    /// With one flag for each point, the first ant to leave marks the shared nest as free.
    BirthOnOccupiedNestWithFlags,
    StuckKeepsPrevious,
    TurnOnlyToTies,
    TurnOnlyIfTied,
    TurnEarly,
    TurnLate,
    TurnLateAndAtBirth,
    NoPickUpWhenStuck,
    IdleIfCarrierOutOfRange,
    SequentialFire,
    BeamBehindTower,
    BeamPastTarget,
    BeamPastTargetWithinRange,
    BeamBothWays,
    BeamOfZeroWidth,
    DeadAtZero,
    TheftBeforeFire,
    TheftBeforeDeaths,
    AgeingAfterTheft,
}

const TURN: &str = "When its age is 4, 9, 14, ... as it moves, an ant first faces the neighbour \
    that it would have chosen. It then turns counter-clockwise, at least once, to the first open \
    neighbour, whatever the pheromone there.";
const BEAM: &str = "A beam is the segment from the tower to the target's centre, and hits each ant \
    whose circle of diameter 1 meets it. With v = target - tower and u = ant - tower, that is \
    0 <= dot(u,v) <= dot(v,v) and 4 * cross(u,v)^2 <= dot(v,v).";
const THEFT: &str = "The towers fire and the dead are removed first. Only a carrier that is still \
    alive on the nest ends the game.";

impl Variant {
    pub fn misreading(self) -> Misreading {
        let (as_if, rule) = match self {
            Self::BirthOnOccupiedNest | Self::BirthOnOccupiedNestWithFlags => (
                "an ant were born even when another stands on the nest",
                "An ant is born only if fewer than six are alive and none is on the nest.",
            ),
            Self::StuckKeepsPrevious => (
                "an ant that cannot move kept its old previous point",
                "The previous point of an ant that stays is its own, so in the next second it may \
                 go back.",
            ),
            Self::TurnOnlyToTies | Self::TurnOnlyIfTied => {
                ("the turn of every fifth second only broke ties for the most pheromone", TURN)
            }
            Self::TurnEarly => ("an ant's turn came one second early", TURN),
            Self::TurnLate | Self::TurnLateAndAtBirth => {
                ("an ant's turn came one second late", TURN)
            }
            Self::NoPickUpWhenStuck => (
                "only an ant that has just moved could pick up the cake",
                "If nobody carries the cake, the ant on [n,m] takes it, also one that stayed there.",
            ),
            Self::IdleIfCarrierOutOfRange => (
                "a tower held its fire while the carrier is out of its range",
                "A tower aims at the carrier only if that is in range. Otherwise it aims at the \
                 nearest ant in range, the oldest on a tie.",
            ),
            Self::SequentialFire => (
                "the towers fired one after another, and none aimed at an ant already dead",
                "All towers fire at once, so overkill is wasted. Ants die only after every shot.",
            ),
            Self::BeamBehindTower => ("a beam also hit ants behind the tower", BEAM),
            Self::BeamPastTarget | Self::BeamPastTargetWithinRange => {
                ("a beam went on past its target", BEAM)
            }
            Self::BeamBothWays => {
                ("a beam were a whole line, behind the tower and past its target", BEAM)
            }
            Self::BeamOfZeroWidth => ("a beam hit only ants whose centres are exactly on it", BEAM),
            Self::DeadAtZero => {
                ("an ant died at 0 HP", "An ant dies when its HP is below 0. At 0 it is alive.")
            }
            Self::TheftBeforeFire => ("the game ended before the towers fire", THEFT),
            Self::TheftBeforeDeaths => ("a carrier killed on the nest still ended the game", THEFT),
            Self::AgeingAfterTheft => (
                "the ants still aged in the second of the theft",
                "The theft ends the game at once, before the ants' ages rise.",
            ),
        };
        Misreading { as_if, rule }
    }
}
