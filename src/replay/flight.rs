//! The straight path of one small drop.

use serde::Serialize;

use crate::drops::Board;
use crate::layout::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Heading {
    East,
    South,
    West,
    North,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];
    pub fn name(self) -> &'static str {
        ["east", "south", "west", "north"][self as usize]
    }

    /// The cell that lies `distance` from `point` this way.
    pub(super) fn walk(self, Point { row, column }: Point, distance: u16) -> Point {
        match self {
            Self::East => Point::new(row, column + distance),
            Self::South => Point::new(row + distance, column),
            Self::West => Point::new(row, column - distance),
            Self::North => Point::new(row - distance, column),
        }
    }

    /// How far it is from `point` to the first cell off the board.
    pub(super) fn way_out(self, point: Point, board: &Board) -> u16 {
        match self {
            Self::East => board.columns() + 1 - point.column,
            Self::South => board.rows() + 1 - point.row,
            Self::West => point.column,
            Self::North => point.row,
        }
    }
}

/// A small drop on the board at the end of some second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct SmallDrop {
    pub point: Point,
    pub heading: Heading,
}
