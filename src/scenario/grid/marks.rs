//! What each mark means in the grid of a layout.

use crate::ants::Map;
use crate::layout::Point;
use crate::scenario::checked::{Scenario, given_twice};
use crate::scenario::field::Field;
use crate::wording::excerpt;

/// People also draw a tower as `x` or `1`, so those count as free only where antmill drew them.
pub(super) struct Legend<'a> {
    pub scenario: &'a Scenario,
    pub has_axes: bool,
    /// Whether the grid is a moment of a game, with its ants numbered.
    pub has_ants: bool,
}

impl Legend<'_> {
    /// Whether the mark puts a tower or a start on this point.
    pub fn is_piece(&self, mark: &str, point: Point) -> Result<bool, String> {
        let field = self.scenario.field();
        let is_ant = || {
            let number = mark.strip_prefix('*').unwrap_or(mark);
            self.has_axes && self.has_ants && matches!(number.as_bytes(), [b'1'..=b'6'])
        };
        match (field, mark) {
            (_, ".") => Ok(false),
            (_, "T" | "t" | "#") | (Field::Drops(_), "S" | "s") => {
                field.check_usable(point).map(|()| true)
            }
            (_, "x") if self.has_axes || self.scenario.forbidden().contains(point) => Ok(false),
            (Field::Drops(board), "0") if !board.is_wet(point) => Ok(false),
            (Field::Ants(_), "TT") => Err(given_twice(point)),
            (Field::Ants(ants), "R" | "r") if ants.rules.map.rocks.contains(point) => Ok(false),
            (Field::Ants(_), "R" | "r") => {
                Err(format!("`{mark}` is a rock, and the map has none there"))
            }
            (Field::Ants(_), "N" | "n") => stands_at(Map::NEST, point, "nest"),
            (Field::Ants(ants), "C" | "c") => stands_at(ants.rules.map.cake(), point, "cake"),
            (Field::Ants(_), _) if is_ant() => Ok(false),
            (Field::Ants(_), _) => Err(unknown(mark, "`T` or `#` for a tower")),
            (Field::Drops(board), "1" | "2" | "3" | "4") if board.is_wet(point) => Ok(false),
            (Field::Drops(_), "1" | "2" | "3" | "4") => {
                Err(format!("`{mark}` is a waterdrop, and the board has none there"))
            }
            (Field::Drops(_), _) => Err(unknown(mark, "`S` for a start")),
        }
    }
}

/// Whether this line is a title or the legend of `show --at`.
pub(super) fn tells_of_ants(line: &str) -> bool {
    ["After second", "Pheromone", "ants, oldest first"].iter().any(|words| line.contains(words))
}

pub(super) fn stands_at(place: Point, point: Point, what: &str) -> Result<bool, String> {
    if point == place {
        return Ok(false);
    }
    Err(format!("the {what} is drawn, but it belongs at {place}"))
}

fn unknown(mark: &str, piece: &str) -> String {
    format!("`{}` is not a known mark: draw {piece}, and `.` elsewhere", excerpt(mark))
}
