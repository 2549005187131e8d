//! Ways to sort layouts by where they let the ants walk.

use serde::{Deserialize, Serialize};

use super::chamber::{Block, chamber};
use crate::search::space::{Site, Space};

/// Grounds with this many loops or more are much alike, and so are chambers of this size or more.
const MANY_LOOPS: usize = 9;
const HALL: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Lens {
    /// All that the ants can reach.
    Ground,
    /// What lies round the cake, behind the last point that every ant must pass.
    Chamber,
}

/// What a lens sees: a `Block`, less what would make too many shapes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Shape {
    pub area: u16,
    loops: u16,
    has_pocket: bool,
    /// Only of a ring. Rings keep a carrier longest, and no one move leads from one to another.
    place: u16,
}

impl Lens {
    /// `None` if the pick is illegal.
    pub fn shape(self, space: &Space, pick: &[Site]) -> Option<Shape> {
        let (map, ground) = space.ground(pick)?;
        let plain = |area, loops| Block { area, loops, ..Block::default() };
        let Block { area, loops, has_pocket, place } = match self {
            Self::Ground => plain(ground.len(), ground.links() + 1 - ground.len()),
            Self::Chamber => match chamber(map, &ground) {
                Block { area: HALL.., .. } => plain(HALL, MANY_LOOPS),
                chamber => chamber,
            },
        };
        let place = if loops == 1 { place } else { 0 };
        Some(Shape { area: area as u16, loops: loops.min(MANY_LOOPS) as u16, has_pocket, place })
    }
}
