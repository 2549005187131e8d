//! Games played again, slowly, to record what a search has no time to notice.

mod cascade;
mod film;
mod flight;
mod moment;
mod story;
mod stretch;

pub(crate) use cascade::{Cascade, Crack, Growth};
pub(crate) use film::{Clip, Snapshot, film, shorten};
pub(crate) use flight::{Heading, SmallDrop};
pub(crate) use moment::Moment;
pub(crate) use story::Story;
pub(crate) use stretch::Stretch;

use crate::ants::Rules;
use crate::drops::Board;
use crate::scenario::{Field, Scenario};
use crate::search::Outcome;

/// What a layout is played on.
#[derive(Clone, Copy)]
pub(crate) enum Stage<'a> {
    Ants(Rules),
    Drops(&'a Board),
}

impl<'a> Stage<'a> {
    /// The stage of the game that gave `outcome`: in a robust scenario, the worst of several.
    pub fn of(scenario: &'a Scenario, outcome: Option<Outcome>) -> Self {
        match (scenario.field(), outcome) {
            (Field::Ants(field), Some(Outcome::Ants(game))) => {
                Self::Ants(Rules { damage: game.damage, range: game.range, ..field.rules })
            }
            (Field::Ants(field), _) => Self::Ants(field.rules),
            (Field::Drops(board), _) => Self::Drops(board),
        }
    }
}
