//! Which ants the shots at the carrier hit.
//!
//! Only those shots hit bystanders: an ant on the beam to the nearest ant would itself be nearer.
//! So one table per layout, by carrier's point and ant's point, holds every beam that matters.

use super::map::Map;
use crate::layout::Point;

/// For each point that a tower can stand on, the table entries that it adds a hit to.
///
/// A table numbers a point `row · stride + column`. The stride is longer than a row, so a number
/// that is no point's can stand for a missing ant or carrier.
#[derive(Clone)]
pub(super) struct Beams {
    stride: usize,
    /// The entries in a table's row, and the rows in a table.
    side: usize,
    /// Each tower point's entries, those of its shortest beams first.
    entries: Vec<u32>,
    /// By tower point and range, where the entries end. At range 0 that is where they begin.
    ends: Vec<u32>,
    longest: usize,
}

impl Beams {
    /// Serves every range up to `range`.
    pub fn new(map: Map, range: u32, stride: usize) -> Self {
        let side = (usize::from(map.n) + 1) * stride;
        let longest = range.min(squared_distance(Map::NEST, map.cake()).isqrt() + 1) as usize;
        let number = |point: Point| usize::from(point.row) * stride + usize::from(point.column);
        let mut entries = Vec::new();
        let mut ends = vec![0; side * (longest + 1)];
        let mut carriers: Vec<Point> = map.points().collect();
        for tower in map.points() {
            carriers.sort_by_key(|&carrier| squared_distance(tower, carrier));
            let mut carriers = carriers[1..].iter().copied().peekable();
            for range in 0..=longest {
                let in_range =
                    |&point: &Point| squared_distance(tower, point) as usize <= range * range;
                while let Some(carrier) = carriers.next_if(in_range) {
                    let hit = rectangle(tower, carrier).filter(|&ant| hits(tower, carrier, ant));
                    entries.extend(hit.map(|ant| (number(carrier) * side + number(ant)) as u32));
                }
                ends[number(tower) * (longest + 1) + range] = entries.len() as u32;
            }
        }
        Self { stride, side, entries, ends, longest }
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// Sets `table[carrier · side + ant]` to the number of beams that hit the ant.
    pub fn fill(&self, towers: &[Point], range: u32, table: &mut [u8]) {
        table[..self.side * self.side].fill(0);
        let range = self.longest.min(range as usize);
        for tower in towers {
            let number = usize::from(tower.row) * self.stride + usize::from(tower.column);
            let ends = &self.ends[number * (self.longest + 1)..];
            for &entry in &self.entries[ends[0] as usize..ends[range] as usize] {
                table[entry as usize] += 1;
            }
        }
    }
}

pub(super) fn squared_distance(a: Point, b: Point) -> u32 {
    u32::from(a.row.abs_diff(b.row)).pow(2) + u32::from(a.column.abs_diff(b.column)).pow(2)
}

/// Whether the beam from `tower` to `target` meets the circle of an ant.
pub(crate) fn hits(tower: Point, target: Point, ant: Point) -> bool {
    let from_tower = |point: Point| {
        let down = i32::from(point.row) - i32::from(tower.row);
        (down, i32::from(point.column) - i32::from(tower.column))
    };
    let (u, v) = (from_tower(ant), from_tower(target));
    let (dot, cross) = (u.0 * v.0 + u.1 * v.1, u.0 * v.1 - u.1 * v.0);
    let length = v.0 * v.0 + v.1 * v.1;
    (0..=length).contains(&dot) && 4 * cross * cross <= length
}

/// Points outside the rectangle between a beam's ends are a whole step away from it.
fn rectangle(a: Point, b: Point) -> impl Iterator<Item = Point> {
    let columns = a.column.min(b.column)..=a.column.max(b.column);
    (a.row.min(b.row)..=a.row.max(b.row))
        .flat_map(move |row| columns.clone().map(move |column| Point::new(row, column)))
}
