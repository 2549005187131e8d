//! The scenarios that the strategies are judged on.

use std::fmt;

use antmill::{Point, Scenario};

#[derive(Clone, Copy)]
pub struct Trial {
    n: u16,
    pub m: u16,
    pub towers: usize,
    damage: u16,
    range: u16,
}

/// A title, and `[n, m, towers, damage, range]` of each scenario.
pub const GROUPS: [(&str, &[[u16; 5]]); 3] = [
    ("reference", &[[4, 6, 8, 10, 3], [5, 5, 6, 10, 3], [3, 7, 8, 20, 2]]),
    (
        "tuning",
        &[[4, 5, 8, 10, 2], [6, 4, 7, 15, 3], [3, 8, 7, 10, 3], [5, 4, 8, 6, 4], [4, 6, 7, 5, 5]],
    ),
    // No setting may be chosen by looking at these.
    (
        "held out",
        &[
            [7, 3, 8, 12, 3],
            [4, 7, 6, 25, 2],
            [5, 5, 7, 30, 2],
            [4, 5, 9, 4, 3],
            [3, 6, 9, 8, 3],
            [5, 3, 6, 7, 3],
        ],
    ),
];

/// Each has layouts that hold for ever. Only the first was looked at in choosing the hunt.
pub const ENDLESS: [[u16; 5]; 4] =
    [[8, 8, 20, 10, 3], [7, 7, 12, 10, 3], [6, 8, 14, 20, 2], [8, 8, 10, 5, 4]];

impl Trial {
    pub fn new([n, m, towers, damage, range]: [u16; 5]) -> Self {
        Self { n, m, towers: towers.into(), damage, range }
    }

    /// Every point but the nest and the cake, in ascending order.
    pub fn free_points(self) -> Vec<Point> {
        let width = self.m + 1;
        (1..(self.n + 1) * width - 1)
            .map(|place| Point::new(place / width, place % width))
            .collect()
    }

    /// `more` holds further lines of TOML.
    pub fn scenario(self, more: &str) -> Scenario {
        let Self { n, m, towers, damage, range } = self;
        let numbers = format!("towers = {towers}\ndamage = {damage}\nrange = {range}");
        Scenario::from_toml(&format!("game = 'ants'\nn = {n}\nm = {m}\n{numbers}\n{more}"))
            .expect("each scenario is within the limits")
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { n, m, towers, damage, range } = self;
        f.pad(&format!("{n}x{m}-t{towers}-d{damage}-r{range}"))
    }
}
