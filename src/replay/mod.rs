//! Games played again, slowly, to record what a search has no time to notice.

mod cascade;
mod film;
mod flight;
mod story;
mod stretch;

pub(crate) use cascade::Cascade;
pub(crate) use film::{Clip, Snapshot, film};
pub(crate) use flight::{Heading, SmallDrop};
pub(crate) use story::{Moment, Story};
pub(crate) use stretch::Stretch;

use crate::ants::{AntsOutcome, Rules};
use crate::drops::Board;

/// What a layout is played on.
#[derive(Clone, Copy)]
pub(crate) enum Stage<'a> {
    Ants(Rules),
    Drops(&'a Board),
}

/// The rules of the game that gave `outcome`, which in a robust scenario is the worst of several.
pub(crate) fn rules_of(outcome: AntsOutcome, scenario: Rules) -> Rules {
    Rules { damage: outcome.damage, range: outcome.range, ..scenario }
}
