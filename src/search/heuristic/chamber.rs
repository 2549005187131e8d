//! The ground round the cake that no single point cuts in two, where a carrier can be kept milling.

use crate::ants::{MAX_SIDE, Map, PointSet};
use crate::layout::Point;

/// The most points in a row or a column.
const SIDE: usize = MAX_SIDE as usize + 1;

/// A block of the ground, in the sense of graph theory, or part of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Block {
    pub area: usize,
    /// The independent loops through it.
    pub loops: usize,
    /// Whether other ground hangs on it, apart from its door.
    pub has_pocket: bool,
    /// The sum of its points' numbers, which tells most blocks of one shape apart.
    pub place: u16,
}

impl Block {
    fn of(Point { row, column }: Point) -> Self {
        Self { area: 1, place: row * SIDE as u16 + column, ..Self::default() }
    }

    fn joined(self, other: Self) -> Self {
        Self {
            area: self.area + other.area,
            loops: self.loops + other.loops,
            has_pocket: self.has_pocket || other.has_pocket,
            place: self.place + other.place,
        }
    }
}

/// What lies beyond a point and shares a block with the way there.
struct Branch {
    block: Block,
    has_cake: bool,
    /// The least depth that a link from it leads back to.
    low: u16,
}

/// Tarjan's depth-first search for blocks, from the nest.
struct Walk<'a> {
    map: Map,
    ground: &'a PointSet,
    /// By row and column, and 0 where it has not been.
    depths: [[u16; SIDE]; SIDE],
    chamber: Block,
}

/// The chamber, with its door.
pub(super) fn chamber(map: Map, ground: &PointSet) -> Block {
    let mut walk = Walk { map, ground, depths: [[0; SIDE]; SIDE], chamber: Block::default() };
    walk.enter(Map::NEST, 1);
    walk.chamber
}

impl Walk<'_> {
    fn enter(&mut self, at: Point, depth: u16) -> Branch {
        let Point { row, column } = at;
        self.depths[usize::from(row)][usize::from(column)] = depth;
        let mut own = Branch { block: Block::of(at), has_cake: at == self.map.cake(), low: depth };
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
                    own.block = own.block.joined(beyond.block);
                    own.has_cake |= beyond.has_cake;
                    own.low = own.low.min(beyond.low);
                } else if beyond.has_cake {
                    self.chamber = beyond.block.joined(Block::of(at));
                } else {
                    own.block.has_pocket = true;
                }
            } else if seen + 1 < depth {
                own.block.loops += 1;
                own.low = own.low.min(seen);
            }
        }
        own
    }
}

#[cfg(test)]
mod tests {
    use super::{Map, Point, chamber};

    #[test]
    fn the_chamber_ends_at_the_last_point_that_every_ant_must_pass() {
        let map = Map { n: 3, m: 3 };
        let of = |towers: &[[u16; 2]]| {
            let ground = map.reach(&towers.iter().copied().map(Point::from).collect()).unwrap();
            let block = chamber(map, &ground);
            (block.area, block.loops, block.has_pocket)
        };
        assert_eq!(of(&[]), (16, 9, false));
        assert_eq!(of(&[[3, 2]]), (2, 0, false));
        assert_eq!(of(&[[2, 1], [3, 1], [1, 3]]), (4, 1, false));
        assert_eq!(of(&[[2, 1], [3, 0], [1, 3]]), (4, 1, true));
        assert_eq!(of(&[[2, 2], [0, 2], [2, 0], [1, 0]]), (8, 1, true));
    }
}
