//! Games played again, slowly, to record what a search has no time to notice.

mod flight;

pub(crate) use flight::{Heading, SmallDrop};

use crate::ants::Rules;
use crate::drops::Board;

/// What a layout is played on.
#[derive(Clone, Copy)]
pub(crate) enum Stage<'a> {
    Ants(Rules),
    Drops(&'a Board),
}
