//! The scenarios that the strategies are judged on.

use std::fmt;

use crate::ants::{Map, Rules};
use crate::search::Space;

const HORIZON: u32 = 200_000;

#[derive(Clone, Copy)]
pub struct Trial {
    pub rules: Rules,
    pub towers: usize,
}

/// A title, and `[n, m, towers, damage, range]` of each scenario.
pub const GROUPS: [(&str, &[[u16; 5]]); 3] = [
    ("reference", &[[4, 6, 8, 10, 3], [5, 5, 6, 10, 3], [3, 7, 8, 20, 2]]),
    ("tuning", &[[4, 5, 8, 10, 2], [6, 4, 7, 15, 3], [3, 8, 7, 10, 3], [5, 4, 8, 6, 4]]),
    // No setting may be chosen by looking at these.
    (
        "held out",
        &[
            [7, 3, 8, 12, 3],
            [4, 7, 6, 25, 2],
            [5, 5, 7, 30, 2],
            [4, 5, 9, 4, 3],
            [3, 6, 9, 8, 3],
            [4, 6, 7, 5, 5],
        ],
    ),
];

impl Trial {
    pub fn new([n, m, towers, damage, range]: [u16; 5]) -> Self {
        let (map, damage, range) = (Map { n, m }, damage.into(), range.into());
        Self { rules: Rules { map, damage, range, horizon: HORIZON }, towers: towers.into() }
    }

    /// Every point but the nest and the cake, in ascending order.
    pub fn free_points(self) -> Vec<crate::layout::Point> {
        let map = self.rules.map;
        map.points().filter(|&point| point != Map::NEST && point != map.cake()).collect()
    }

    pub fn space(self) -> Space {
        Space::new(self.free_points(), Vec::new(), self.towers, Some(self.rules.map))
            .expect("each scenario has a legal layout")
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rules { map: Map { n, m }, damage, range, .. } = self.rules;
        f.pad(&format!("{n}x{m}-t{}-d{damage}-r{range}", self.towers))
    }
}
