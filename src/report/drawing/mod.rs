//! Maps for the terminal, whose ANSI styles the output stream may strip, and as pictures.

pub(crate) mod ants;
pub(crate) mod drops;
mod grid;
mod picture;

pub(crate) use grid::WIDTH;

use self::drops::Scale;
use crate::layout::Layout;
use crate::scenario::{Error, Field, Result, Scenario};

impl Scenario {
    /// Draws a layout on the whole map, a mark to a cell, with ANSI styles. As a scenario's file,
    /// the drawing gives this map with the layout as its fixed points.
    ///
    /// It fails if the layout cannot be played.
    pub fn draw(&self, layout: &Layout) -> Result<String> {
        self.check_playable(layout).map_err(Error::new)?;
        Ok(self.drawing(layout, Scale::Whole))
    }

    /// A layout on its map, with labelled axes and a legend.
    pub(crate) fn drawing(&self, layout: &Layout, scale: Scale) -> String {
        let forbidden = self.forbidden().points();
        match self.field() {
            Field::Ants(ants) => {
                ants::Field { map: ants.rules.map, towers: layout, forbidden }.alone()
            }
            Field::Drops(board) => drops::Pond { board, starts: layout, forbidden, scale }.alone(),
        }
    }
}
