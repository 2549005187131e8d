//! The waterdrops, each linked to its nearest neighbour in the four directions.

use crate::layout::Point;

pub(crate) const MAX_SIDE: u16 = 1_000;
pub(crate) const MAX_WATERDROPS: usize = 10_000;
pub(crate) const MAX_STARTS: usize = 16;
pub(crate) const MAX_HORIZON: u32 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waterdrop {
    pub point: Point,
    /// From 1 to 4.
    pub size: u8,
}

/// The way from a cell to the next waterdrop in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub waterdrop: u16,
    pub distance: u16,
}

impl Link {
    /// Nothing lies that way.
    pub const OFF_BOARD: Self = Self { waterdrop: u16::MAX, distance: 0 };

    pub fn is_on_board(self) -> bool {
        self.waterdrop != Self::OFF_BOARD.waterdrop
    }
}

/// West, east, north and south.
pub(super) type Links = [Link; 4];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    rows: u16,
    columns: u16,
    horizon: u32,
    waterdrops: Vec<Waterdrop>,
    across: Lines,
    down: Lines,
    links: Vec<Links>,
}

impl Board {
    /// The waterdrops stand on distinct cells of the board, and everything is within its limit.
    pub fn new(rows: u16, columns: u16, waterdrops: Vec<Waterdrop>, horizon: u32) -> Self {
        let points = || waterdrops.iter().map(|waterdrop| waterdrop.point);
        let across = Lines::new(rows, points().map(|point| (point.row, point.column)));
        let down = Lines::new(columns, points().map(|point| (point.column, point.row)));
        let mut links = vec![[Link::OFF_BOARD; 4]; waterdrops.len()];
        across.link(&mut links, 0);
        down.link(&mut links, 2);
        Self { rows, columns, horizon, waterdrops, across, down, links }
    }

    pub fn rows(&self) -> u16 {
        self.rows
    }

    pub fn columns(&self) -> u16 {
        self.columns
    }

    pub(super) fn longest_side(&self) -> u16 {
        self.rows.max(self.columns)
    }

    pub fn horizon(&self) -> u32 {
        self.horizon
    }

    /// In the order given.
    pub fn waterdrops(&self) -> &[Waterdrop] {
        &self.waterdrops
    }

    /// Whether a waterdrop stands on this cell of the board.
    pub fn is_wet(&self, point: Point) -> bool {
        let row = self.across.line(point.row);
        row.binary_search_by_key(&point.column, |stop| stop.place).is_ok()
    }

    /// Every cell that can be a start, in ascending order.
    pub fn empty_cells(&self) -> impl Iterator<Item = Point> {
        (1..=self.rows)
            .flat_map(|row| (1..=self.columns).map(move |column| Point::new(row, column)))
            .filter(|&point| !self.is_wet(point))
    }

    /// The waterdrops that the small drops of a start on this empty cell reach first.
    pub fn in_sight(&self, start: Point) -> impl Iterator<Item = usize> {
        let links = self.links_from_empty(start).into_iter();
        links.filter(|link| link.is_on_board()).map(|link| link.waterdrop.into())
    }

    /// With its waterdrops in the order of their cells.
    pub fn sorted(&self) -> Self {
        let mut waterdrops = self.waterdrops.clone();
        waterdrops.sort_unstable_by_key(|waterdrop| waterdrop.point);
        Self::new(self.rows, self.columns, waterdrops, self.horizon)
    }

    pub(super) fn links(&self) -> &[Links] {
        &self.links
    }

    pub(super) fn links_from_empty(&self, point: Point) -> Links {
        let [west, east] = self.across.around(point.row, point.column);
        let [north, south] = self.down.around(point.column, point.row);
        [west, east, north, south]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Stop {
    line: u16,
    place: u16,
    waterdrop: u16,
}

impl Stop {
    fn seen_from(self, place: u16) -> Link {
        Link { waterdrop: self.waterdrop, distance: self.place.abs_diff(place) }
    }
}

/// The waterdrops of each row, or of each column, in order along it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Lines {
    stops: Vec<Stop>,
    /// Where each line's stops begin.
    firsts: Vec<u16>,
}

impl Lines {
    fn new(count: u16, places: impl Iterator<Item = (u16, u16)>) -> Self {
        let stop = |((line, place), waterdrop)| Stop { line, place, waterdrop };
        let mut stops: Vec<Stop> = places.zip(0..).map(stop).collect();
        stops.sort_unstable_by_key(|stop| u32::from(stop.line) << 16 | u32::from(stop.place));
        let mut firsts = vec![0; usize::from(count) + 2];
        for stop in &stops {
            firsts[usize::from(stop.line) + 1] += 1;
        }
        for line in 1..firsts.len() {
            firsts[line] += firsts[line - 1];
        }
        Self { stops, firsts }
    }

    fn line(&self, line: u16) -> &[Stop] {
        let line = usize::from(line);
        &self.stops[self.firsts[line].into()..self.firsts[line + 1].into()]
    }

    /// Fills the links in the direction `backwards` and in its opposite, which comes next.
    fn link(&self, links: &mut [Links], backwards: usize) {
        for pair in self.stops.windows(2).filter(|pair| pair[0].line == pair[1].line) {
            links[usize::from(pair[1].waterdrop)][backwards] = pair[0].seen_from(pair[1].place);
            links[usize::from(pair[0].waterdrop)][backwards + 1] = pair[1].seen_from(pair[0].place);
        }
    }

    fn around(&self, line: u16, place: u16) -> [Link; 2] {
        let stops = self.line(line);
        let (before, after) = stops.split_at(stops.partition_point(|stop| stop.place < place));
        [before.last(), after.first()]
            .map(|stop| stop.map_or(Link::OFF_BOARD, |stop| stop.seen_from(place)))
    }
}
