//! Sorts layouts by where they let the ants walk.

use serde::{Deserialize, Serialize};

use super::seen::scramble;
use crate::ants::Patch;
use crate::search::space::{Site, Space};

/// Grounds with this many loops or more are much alike, and so are chambers of this size or more.
const MANY_LOOPS: u16 = 9;
const LARGE_CHAMBER: u16 = 16;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Region {
    /// All that the ants can reach.
    Ground,
    /// What lies round the cake, behind the last point that every ant must pass.
    Chamber,
}

/// A region's `Patch`, less what would make too many shapes. It is one number for a fast search.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Shape(u64);

impl Shape {
    fn new(area: u16, loops: u16, has_pocket: bool, ring: u16) -> Self {
        let parts = [area, loops.min(MANY_LOOPS), has_pocket.into(), ring];
        Self(parts.into_iter().fold(0, |number, part| number << 16 | u64::from(part)))
    }

    pub fn area(self) -> u64 {
        self.0 >> 48
    }
}

impl Region {
    /// `None` if the pick is illegal, or the space has no small map.
    pub fn shape(self, space: &Space, pick: &[Site]) -> Option<Shape> {
        let (map, towers) = (space.small_map()?, space.points(pick));
        let (Patch { points, area, loops, has_pocket }, is_chamber) = match self {
            Self::Ground => (map.ground(towers)?, false),
            Self::Chamber => (map.chamber(towers)?, true),
        };
        if is_chamber && area >= LARGE_CHAMBER {
            return Some(Shape::new(LARGE_CHAMBER, MANY_LOOPS, false, 0));
        }
        // Each ring is a shape, since rings keep a carrier longest and no one move joins two.
        let hash = || scramble(points as u64 ^ (points >> 64) as u64) as u16;
        let ring = if is_chamber && loops == 1 { hash() } else { 0 };
        Some(Shape::new(area, loops, has_pocket, ring))
    }
}
