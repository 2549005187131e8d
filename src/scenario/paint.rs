//! A scenario whose map is changed mark by mark.

use std::collections::BTreeMap;

use super::checked::Scenario;
use super::draft::Draft;
use super::error::{Error, Place, Result};
use super::field::GameName;
use super::grid;
use crate::ants::Map;
use crate::layout::{Layout, Point};

impl Scenario {
    /// With another size, and with these marks of a drawn grid in place of what stood there. What
    /// the new map has no room for is left out.
    pub(crate) fn painted(&self, size: [u64; 2], marks: &BTreeMap<Point, char>) -> Result<Self> {
        let (game, mut draft) = (self.game(), Draft::of(self));
        let [rows, columns] = game.size_limits();
        let last = Point::new(
            rows.check(size[0]).map_err(Error::new)?,
            columns.check(size[1]).map_err(Error::new)?,
        );
        (draft.rows, draft.columns) = (Some(last.row), Some(last.column));
        let stays = |point: Point| game.can_paint(last, point) && !marks.contains_key(&point);
        for points in [&mut draft.rocks, &mut draft.fixed, &mut draft.forbidden] {
            points.retain(|&(point, _)| stays(point));
        }
        if let Some(waterdrops) = &mut draft.waterdrops {
            waterdrops
                .retain(|&([row, column, _], _)| stays(Point::new(row as u16, column as u16)));
        }
        for (&point, mark) in marks.iter().filter(|&(&point, _)| game.can_paint(last, point)) {
            grid::add_mark(game, last, &mark.to_string(), (point, Place::Nowhere), &mut draft)
                .map_err(Error::new)?;
        }
        draft.check(game)
    }

    pub(crate) fn can_paint(&self, point: Point) -> bool {
        self.game().can_paint(self.size().into(), point)
    }

    /// Less the points that this scenario does not allow.
    pub(crate) fn fitted(&self, layout: &Layout) -> Layout {
        let fits =
            |&at: &Point| self.field.check_usable(at).is_ok() && !self.forbidden.contains(at);
        layout.points().iter().copied().filter(fits).collect()
    }
}

impl GameName {
    /// On a map or a board that ends at `last`.
    fn can_paint(self, last: Point, point: Point) -> bool {
        let is_within = point.row <= last.row && point.column <= last.column;
        match self {
            Self::Ants => is_within && point != Map::NEST && point != last,
            Self::Drops => is_within && point.row > 0 && point.column > 0,
        }
    }
}
