//! The ground that towers leave the ants, on a map whose points fit the bits of one number.

use super::map::Map;
use crate::layout::Point;

/// A bit for each point, row by row. A spare bit after each row keeps shifts from wrapping.
type Points = u128;

#[derive(Clone, Copy, Debug)]
pub(crate) struct SmallMap {
    stride: u16,
    all: Points,
    cake: Points,
    rocks: Points,
    /// The two stretches of the edge between the nest and the cake.
    edges: [Points; 2],
}

/// A connected part of the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub points: Points,
    pub area: u16,
    /// The independent loops through it.
    pub loops: u16,
    /// Whether other ground hangs on it, apart from the way in.
    pub has_pocket: bool,
}

const NEST: Points = 1;

impl SmallMap {
    /// `None` beyond about 10×10.
    pub fn new(map: Map) -> Option<Self> {
        let stride = map.m + 2;
        let those =
            |is_member: &dyn Fn(&Point) -> bool| bits(stride, map.points().filter(is_member));
        (u32::from((map.n + 1) * stride) <= Points::BITS).then(|| Self {
            stride,
            all: those(&|_| true),
            cake: those(&|&point| point == map.cake()),
            rocks: bits(stride, map.rock_points()),
            edges: [
                those(&|point| point.row == 0 || point.column == map.m),
                those(&|point| point.column == 0 || point.row == map.n),
            ],
        })
    }

    /// All that the ants can reach, if the cake is in it.
    pub fn ground(&self, towers: impl Iterator<Item = Point>) -> Option<Patch> {
        let open = self.all & !(self.rocks | bits(self.stride, towers));
        let ground = flood(NEST, open, |points| self.beside(points));
        (ground & self.cake != 0).then(|| self.patch(ground, false))
    }

    /// The ground round the cake that no single point cuts in two, where a carrier can be kept
    /// milling. `None` if the path is blocked.
    pub fn chamber(&self, towers: impl Iterator<Item = Point>) -> Option<Patch> {
        // A rock walls as a tower does.
        let (towers, stride) = (self.rocks | bits(self.stride, towers), self.stride % 32);
        // Towers that touch at a corner form a wall, and one from edge to edge blocks the path.
        let [north, south] =
            self.edges.map(|edge| flood(edge & towers, towers, |it| self.around(it)));
        if north & south != 0 {
            return None;
        }
        // Ants can go round any other tower, so the chamber is made of the 2×2 squares that have no
        // wall, joined side to side. A square is known by its last point.
        let unwalled = self.all & !(north | south);
        let pairs = unwalled & unwalled << 1;
        let squares = pairs & pairs << stride;
        let joined = flood(self.cake & squares, squares, |it| self.beside(it));
        let lower_halves = joined | joined >> 1;
        let open = self.all & !towers;
        let chamber = (self.cake | lower_halves | lower_halves >> stride) & open;
        let outside = self.beside(chamber) & open & !chamber;
        let doors = if joined == 0 { outside } else { self.beside(outside) & chamber };
        Some(self.patch(chamber, doors & doors.wrapping_sub(1) != 0))
    }

    fn patch(&self, points: Points, has_pocket: bool) -> Patch {
        let links =
            (points & points >> 1).count_ones() + (points & points >> self.stride).count_ones();
        let area = points.count_ones();
        Patch {
            points,
            area: area as u16,
            loops: (links + 1).saturating_sub(area) as u16,
            has_pocket,
        }
    }

    fn shifted(&self, points: Points) -> [Points; 4] {
        let stride = self.stride % 32;
        [points << 1, points >> 1, points << stride, points >> stride]
    }

    /// The four neighbours of each point, and perhaps spare bits.
    fn beside(&self, points: Points) -> Points {
        let [a, b, c, d] = self.shifted(points);
        a | b | c | d
    }

    /// Each point with its eight neighbours.
    fn around(&self, points: Points) -> Points {
        let row = points | points << 1 | points >> 1;
        let [_, _, below, above] = self.shifted(row);
        row | below | above
    }
}

fn bits(stride: u16, points: impl Iterator<Item = Point>) -> Points {
    points.fold(0, |bits, point| bits | 1 << (point.row * stride + point.column))
}

fn flood(mut reached: Points, open: Points, spread: impl Fn(Points) -> Points) -> Points {
    loop {
        let wider = reached | spread(reached) & open;
        if wider == std::mem::replace(&mut reached, wider) {
            return reached;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Map, Point, SmallMap};

    #[test]
    fn the_chamber_ends_at_the_last_point_that_every_ant_must_pass() {
        let map = SmallMap::new(Map::new(3, 3)).unwrap();
        let of = |towers: &[[u16; 2]]| {
            let chamber = map.chamber(towers.iter().copied().map(Point::from)).unwrap();
            (chamber.area, chamber.loops, chamber.has_pocket)
        };
        assert_eq!(of(&[]), (16, 9, false));
        assert_eq!(of(&[[3, 2]]), (1, 0, false));
        assert_eq!(of(&[[2, 1], [3, 1], [1, 3]]), (4, 1, false));
        assert_eq!(of(&[[2, 1], [3, 0], [1, 3]]), (4, 1, true));
        assert_eq!(of(&[[2, 2], [0, 2], [2, 0], [1, 0]]), (8, 1, true));
    }

    proptest! {
        #[test]
        fn there_is_ground_and_a_chamber_exactly_where_there_is_a_path(
            (n, m) in (1..=9_u16, 1..=10_u16),
            towers in prop::collection::vec([0..=9_u16, 0..=10], 0..40),
            rocks in prop::collection::vec([0..=9_u16, 0..=10], 0..12),
        ) {
            let map = Map::new(n, m);
            let is_site = |&at: &Point| map.contains(at) && at != Map::NEST && at != map.cake();
            let towers = || towers.iter().copied().map(Point::from).filter(is_site);
            let map = Map { rocks: rocks.into_iter().map(Point::from).filter(is_site).collect(), ..map };
            let (small, reach) = (SmallMap::new(map).unwrap(), map.reach(&towers().collect()));
            prop_assert_eq!(small.ground(towers()).map(|it| it.area.into()), reach.map(|it| map.points().filter(|&at| it.contains(at)).count()));
            prop_assert_eq!(small.chamber(towers()).is_some(), reach.is_some());
        }
    }
}
