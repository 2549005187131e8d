//! The ground round the cake that no single point cuts in two, where a carrier can be kept milling.

use crate::ants::{Map, PointSet};
use crate::layout::Point;

/// Part of a block of the ground, in the sense of graph theory.
#[derive(Clone, Copy)]
struct Part {
    points: usize,
    loops: usize,
    has_cake: bool,
    /// The least depth that a link from it leads back to.
    low: u16,
}

/// Tarjan's depth-first search for blocks, from the nest.
struct Walk<'a> {
    map: Map,
    ground: &'a PointSet,
    /// By row and column, and 0 where it has not been.
    depths: [[u16; 16]; 16],
    chamber: (usize, usize),
}

/// The chamber's points, with its door, and the independent loops through them.
pub(super) fn chamber(map: Map, ground: &PointSet) -> (usize, usize) {
    let mut walk = Walk { map, ground, depths: [[0; 16]; 16], chamber: (0, 0) };
    walk.enter(Map::NEST, 1);
    walk.chamber
}

impl Walk<'_> {
    /// Gives what lies beyond `at` and shares a block with the way there.
    fn enter(&mut self, at: Point, depth: u16) -> Part {
        let Point { row, column } = at;
        self.depths[usize::from(row)][usize::from(column)] = depth;
        let mut part = Part { points: 1, loops: 0, has_cake: at == self.map.cake(), low: depth };
        let (north, west) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for next in [[north, column], [row, west], [row + 1, column], [row, column + 1]] {
            let next = Point::from(next);
            if !self.map.contains(next) || !self.ground.contains(next) {
                continue;
            }
            let seen = self.depths[usize::from(next.row)][usize::from(next.column)];
            if seen == 0 {
                let beyond = self.enter(next, depth + 1);
                if beyond.low < depth {
                    part.points += beyond.points;
                    part.loops += beyond.loops;
                    part.has_cake |= beyond.has_cake;
                    part.low = part.low.min(beyond.low);
                } else if beyond.has_cake {
                    self.chamber = (beyond.points + 1, beyond.loops);
                }
            } else if seen + 1 < depth {
                part.loops += 1;
                part.low = part.low.min(seen);
            }
        }
        part
    }
}

#[cfg(test)]
mod tests {
    use super::{Map, Point, chamber};

    #[test]
    fn the_chamber_ends_at_the_last_point_that_every_ant_must_pass() {
        let map = Map { n: 3, m: 3 };
        let of = |towers: &[[u16; 2]]| {
            chamber(map, &map.reach(&towers.iter().copied().map(Point::from).collect()).unwrap())
        };
        assert_eq!(of(&[]), (16, 9));
        assert_eq!(of(&[[3, 2]]), (2, 0));
        assert_eq!(of(&[[2, 1], [3, 1], [1, 3]]), (4, 1));
        assert_eq!(of(&[[2, 2], [0, 2], [2, 0], [1, 0]]), (8, 1));
    }
}
