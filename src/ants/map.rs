//! The grid that ants walk on, and whether towers and rocks leave them a path.

use crate::layout::Point;

/// The points from the nest `[0,0]` to the cake `[n,m]`, with `1 ≤ n, m ≤ MAX_SIDE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    pub n: u16,
    pub m: u16,
    /// On the map, and off the nest and the cake.
    pub rocks: PointSet,
}

impl Map {
    pub const NEST: Point = Point::new(0, 0);

    /// With no rocks.
    pub const fn new(n: u16, m: u16) -> Self {
        Self { n, m, rocks: PointSet([0; 16]) }
    }

    pub fn cake(self) -> Point {
        Point::new(self.n, self.m)
    }

    pub fn contains(self, point: Point) -> bool {
        point.row <= self.n && point.column <= self.m
    }

    /// Every point, in ascending order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..=self.n).flat_map(move |row| (0..=self.m).map(move |column| Point::new(row, column)))
    }

    /// In ascending order.
    pub fn rock_points(self) -> impl Iterator<Item = Point> {
        self.points().filter(move |&point| self.rocks.contains(point))
    }

    /// Every point where a tower can stand, in ascending order.
    pub fn sites(self) -> impl Iterator<Item = Point> {
        let is_end = move |point| point == Self::NEST || point == self.cake();
        self.points().filter(move |&point| !is_end(point) && !self.rocks.contains(point))
    }

    /// Whether the ants can walk from the nest to the cake.
    pub fn has_path(self, towers: &PointSet) -> bool {
        let mut reached = PointSet::from_iter([Self::NEST]);
        self.flood(&mut reached, &self.without(towers))
    }

    /// The points that the ants can reach, if the cake is among them.
    pub fn reach(self, towers: &PointSet) -> Option<PointSet> {
        let (mut reached, open) = (PointSet::from_iter([Self::NEST]), self.without(towers));
        while self.spread(&mut reached, &open) {}
        reached.contains(self.cake()).then_some(reached)
    }

    /// The fewest points of `tolls` on any path from the nest to the cake, if there is a path.
    pub fn cheapest_path(self, towers: &PointSet, tolls: &PointSet) -> Option<usize> {
        let open = self.without(towers);
        let free = PointSet(std::array::from_fn(|row| open.0[row] & !tolls.0[row]));
        let mut reached = PointSet::from_iter([Self::NEST]);
        let mut paid = 0;
        while !self.flood(&mut reached, &free) {
            let wider = PointSet(std::array::from_fn(|row| {
                let here = reached.0[row];
                (here | here << 1 | here >> 1 | reached.above_and_below(row)) & open.0[row]
            }));
            if wider == reached {
                return None;
            }
            reached = wider;
            paid += 1;
        }
        Some(paid)
    }

    fn without(self, towers: &PointSet) -> PointSet {
        let whole_row = u16::MAX >> (15 - self.m);
        let mut open = PointSet::default();
        for row in 0..=usize::from(self.n) {
            open.0[row] = whole_row & !(towers.0[row] | self.rocks.0[row]);
        }
        open
    }

    /// Spreads `reached` through `open` until it meets the cake, and says whether it did.
    fn flood(self, reached: &mut PointSet, open: &PointSet) -> bool {
        while self.spread(reached, open) && !reached.contains(self.cake()) {}
        reached.contains(self.cake())
    }

    /// One pass down the rows. Says whether it reached anything new.
    fn spread(self, reached: &mut PointSet, open: &PointSet) -> bool {
        let mut gained = 0;
        for row in 0..=usize::from(self.n) {
            let (here, open_here) = (reached.0[row], open.0[row]);
            let seeds = (here | here << 1 | here >> 1 | reached.above_and_below(row)) & open_here;
            // The carry runs east through each open stretch that holds a seed.
            let eastwards = (open_here.wrapping_add(seeds) ^ open_here) & open_here;
            gained |= (seeds | eastwards) & !here;
            reached.0[row] |= seeds | eastwards;
        }
        gained != 0
    }
}

/// Points of an ant map, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PointSet([u16; 16]);

impl PointSet {
    pub fn insert(&mut self, point: Point) {
        self.0[usize::from(point.row)] |= 1 << point.column;
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0[usize::from(point.row)] >> point.column & 1 == 1
    }

    fn above_and_below(&self, row: usize) -> u16 {
        let at = |row: usize| self.0.get(row).copied().unwrap_or(0);
        at(row.wrapping_sub(1)) | at(row + 1)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}
