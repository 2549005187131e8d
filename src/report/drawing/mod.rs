//! Maps for the terminal. They carry ANSI styles, which the output stream may strip.

pub(crate) mod ants;
pub(crate) mod drops;
mod grid;

pub(crate) use grid::WIDTH;

use crate::layout::{Layout, Point};
use crate::replay::Stage;

/// A layout on its map, with labelled axes and a legend.
pub(crate) fn layout(stage: Stage, layout: &Layout, forbidden: &[Point]) -> String {
    match stage {
        Stage::Ants(rules) => ants::Field { map: rules.map, towers: layout, forbidden }.alone(),
        Stage::Drops(board) => drops::Pond { board, starts: layout, forbidden }.alone(),
    }
}
