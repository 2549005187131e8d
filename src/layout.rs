//! Points and sets of points, shared by both games.

use std::fmt;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// A place on a map, counted from 0 for ants and from 1 for drops.
///
/// It is written `[row,column]`, and points sort by row and then by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u16; 2]", into = "[u16; 2]")]
#[non_exhaustive]
pub struct Point {
    /// The judges' `x`, which grows southwards.
    pub row: u16,
    /// The judges' `y`, which grows eastwards.
    pub column: u16,
}

impl Point {
    /// The point `[row,column]`.
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }
}

impl From<[u16; 2]> for Point {
    fn from([row, column]: [u16; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Point> for [u16; 2] {
    fn from(point: Point) -> Self {
        [point.row, point.column]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.row, self.column)
    }
}

/// Towers for ants, or start cells for drops, in ascending order.
///
/// A point may occur twice, because the ant judge reads that as two towers.
///
/// ```
/// let layout: antmill::Layout = [[1, 0], [0, 3]].into_iter().collect();
/// assert_eq!(layout.to_string(), "[[0,3],[1,0]]");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Point>")]
pub struct Layout(Points);

/// Small layouts fit inline, which spares a long list an allocation for each row.
type Points = SmallVec<[Point; 6]>;

impl Layout {
    /// The points, in ascending order.
    pub fn points(&self) -> &[Point] {
        &self.0
    }

    /// How many points there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no points.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `point` is one of the points.
    pub fn contains(&self, point: Point) -> bool {
        self.0.binary_search(&point).is_ok()
    }

    pub(crate) fn from_slice(points: &[Point]) -> Self {
        Self::sorted(Points::from_slice(points))
    }

    fn sorted(mut points: Points) -> Self {
        points.sort_unstable();
        Self(points)
    }

    /// The first point that occurs more than once.
    pub(crate) fn repeated_point(&self) -> Option<Point> {
        let pair = self.0.windows(2).find(|pair| pair[0] == pair[1])?;
        Some(pair[0])
    }

    /// How many points must be moved, added or removed to turn this layout into `other`.
    pub(crate) fn distance(&self, other: &Layout) -> usize {
        let shared = self.0.iter().filter(|&&p| other.contains(p)).count();
        self.len().max(other.len()) - shared
    }
}

impl From<Vec<Point>> for Layout {
    fn from(mut points: Vec<Point>) -> Self {
        points.shrink_to_fit();
        Self::sorted(Points::from_vec(points))
    }
}

impl<P: Into<Point>> FromIterator<P> for Layout {
    fn from_iter<I: IntoIterator<Item = P>>(points: I) -> Self {
        Self::from(points.into_iter().map(Into::into).collect::<Vec<_>>())
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[")?;
        for (index, point) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str(",")?;
            }
            point.fmt(f)?;
        }
        f.write_str("]")
    }
}
