//! The ant map: its towers, where the ants walked, and one moment of a game.

use anstyle::{AnsiColor, Style};

use super::grid::{Axis, FAINT, Grid, Mark, arrange, legend};
use crate::ants::{AntState, Map};
use crate::layout::{Layout, Point};

const TOWER: Style = AnsiColor::Cyan.on_default().bold();
const ROCK: Style = Style::new().bold();
const NEST: Style = AnsiColor::Green.on_default().bold();
const CAKE: Style = AnsiColor::Magenta.on_default().bold();
const ANT: Style = AnsiColor::Yellow.on_default().bold();
/// From the least to the most.
const HEAT: [Style; 3] =
    [Style::new(), AnsiColor::Yellow.on_default(), AnsiColor::Red.on_default().bold()];

pub(crate) struct Field<'a> {
    pub map: Map,
    pub towers: &'a Layout,
    pub forbidden: &'a [Point],
}

impl Field<'_> {
    pub fn alone(&self) -> String {
        arrange(&self.grid("", 3, |point| self.fixture(point)), None) + &legend(self.key())
    }

    /// The layout beside each point's share of `visits`, which run in the order of `Map::points`.
    pub fn with_visits(&self, visits: &[u64]) -> String {
        let total = visits.iter().sum::<u64>() as f64;
        let percent = |visits| match 100.0 * visits as f64 / total {
            ..1.0 => "<1".to_string(),
            share => format!("{share:.0}"),
        };
        let layout = self.grid("Layout", 3, |point| self.fixture(point));
        let walked = self.heat("Where the ants were, % of time", 4, visits, percent);
        arrange(&layout, Some(&walked)) + &legend(self.key())
    }

    /// The ants, numbered from the oldest, beside the pheromone.
    pub fn with_moment<Age, Hp, Count: Copy + Into<u64>>(
        &self,
        second: Count,
        ants: &[AntState<Age, Hp>],
        pheromone: &[Count],
    ) -> String {
        let (second, pheromone) =
            (second.into(), Vec::from_iter(pheromone.iter().map(|&it| it.into())));
        let carried = ants.iter().any(|ant| ant.carries);
        let mark = |point| match (1..).zip(ants).find(|(_, ant)| ant.point == point) {
            Some((number, ant)) if ant.carries => Mark::new(format!("*{number}"), CAKE),
            Some((number, _)) => Mark::new(number, ANT),
            None if carried && point == self.map.cake() => Mark::new('c', FAINT),
            None => self.fixture(point),
        };
        let mut key = self.key();
        key.push((Mark::new("1-6", ANT), "ants, oldest first"));
        if carried {
            key.retain(|(mark, _)| *mark != Mark::new('C', CAKE));
            key.push((Mark::new('*', CAKE), "carrier"));
        }
        if mark(self.map.cake()) == Mark::new('c', FAINT) {
            key.push((Mark::new('c', FAINT), "the cake's place"));
        }
        let scene = self.grid(&format!("After second {second}"), 3, mark);
        let scent = self.heat("Pheromone", 4, &pheromone, three_characters);
        arrange(&scene, Some(&scent)) + &legend(key)
    }

    fn fixture(&self, point: Point) -> Mark {
        match self.towers.points().iter().filter(|&&tower| tower == point).count() {
            0 if point == Map::NEST => Mark::new('N', NEST),
            0 if point == self.map.cake() => Mark::new('C', CAKE),
            0 if self.map.rocks.contains(point) => Mark::new('R', ROCK),
            0 if self.forbidden.contains(&point) => Mark::new('x', FAINT),
            0 => Mark::empty(),
            1 => Mark::new('T', TOWER),
            _ => Mark::new("TT", TOWER),
        }
    }

    fn key(&self) -> Vec<(Mark, &'static str)> {
        let mut key = vec![
            (Mark::new('N', NEST), "nest"),
            (Mark::new('C', CAKE), "cake"),
            (Mark::new('T', TOWER), "tower"),
        ];
        if self.towers.repeated_point().is_some() {
            key.push((Mark::new("TT", TOWER), "several towers"));
        }
        if self.map.rock_points().next().is_some() {
            key.push((Mark::new('R', ROCK), "rock"));
        }
        if !self.forbidden.is_empty() {
            key.push((Mark::new('x', FAINT), "forbidden"));
        }
        key
    }

    fn heat(
        &self,
        title: &str,
        pitch: usize,
        amounts: &[u64],
        text: impl Fn(u64) -> String,
    ) -> Grid {
        let most = amounts.iter().copied().max().unwrap_or(0);
        self.grid(title, pitch, |point| {
            let row_start = usize::from(point.row) * usize::from(self.map.m + 1);
            match amounts[row_start + usize::from(point.column)] {
                _ if self.towers.contains(point) => Mark::new('T', TOWER),
                _ if self.map.rocks.contains(point) => Mark::new('R', ROCK),
                0 => Mark::empty(),
                amount => Mark::new(
                    text(amount),
                    HEAT[(amount * HEAT.len() as u64 / (most + 1)) as usize],
                ),
            }
        })
    }

    fn grid(&self, title: &str, pitch: usize, mark: impl Fn(Point) -> Mark) -> Grid {
        let axis = |last: u16| Axis { first: 0, step: 1, count: usize::from(last) + 1 };
        Grid {
            title: title.into(),
            rows: axis(self.map.n),
            columns: axis(self.map.m),
            pitch,
            marks: self.map.points().map(mark).collect(),
        }
    }
}

/// An amount rounded down to fit a cell: `999`, `12k`, `.3M`, `40M`, and so on through G, T and P.
fn three_characters(amount: u64) -> String {
    if amount < 1_000 {
        return amount.to_string();
    }
    let thousands = (amount.ilog10() + 1) / 3;
    let (unit, prefix) = (1_000_u64.pow(thousands), char::from(b" kMGTPE"[thousands as usize]));
    match amount / unit {
        0 => format!(".{}{prefix}", amount / (unit / 10)),
        whole => format!("{whole}{prefix}"),
    }
}
