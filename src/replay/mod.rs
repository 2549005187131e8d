//! Games played again, slowly, to record what a search has no time to notice.

mod archive;
mod cascade;
mod clip;
mod film;
mod flight;
mod frames;
mod mill;
mod moment;
mod proof;
mod still;
mod story;
mod witness;

pub(crate) use cascade::{Cascade, Crack, Growth};
pub(crate) use clip::Clip;
pub(crate) use film::film;
pub(crate) use flight::{Heading, SmallDrop};
pub use frames::{Ant, Frame, Replay};
pub(crate) use moment::Moment;
pub(crate) use proof::{Orbit, Proof};
pub(crate) use still::{LongAnt, Still};
pub(crate) use story::{Ending, Story};
pub(crate) use witness::witness;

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
