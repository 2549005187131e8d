//! Step 5: how many shots hit each ant.

mod beam;
mod far;
mod near;

use fearless_simd::prelude::*;

use self::far::BeamTables;
use super::colony::Colony;
use super::place::{FAR_ROW, Place};
use super::vector::{LaneSet, Lanes};
use crate::ants::rules::{COLONY, MAX_TOWERS, Rules};
use crate::layout::Point;

/// By slot.
pub(super) type Hits<S> = [<S as Simd>::u8s; COLONY];

/// Tables by rows or columns apart have distance 0 here. The index 16 wraps to 0, which is as far.
const CENTRE: u8 = 8;

/// The square of the distance that a table's index stands for.
const fn squared(index: u8) -> u8 {
    index.abs_diff(CENTRE).pow(2)
}

/// One point in each lane, kept so that adding a place gives table indexes.
#[derive(Clone, Copy)]
struct Origin<S: Lanes> {
    row: S::u8s,
    column: S::u8s,
}

impl<S: Lanes> Origin<S> {
    /// Looks up how many rows and how many columns away `place` is.
    #[inline(always)]
    fn measure(
        &self,
        simd: S,
        place: &Place<S>,
        rows: [u8; 16],
        columns: [u8; 16],
    ) -> (S::u8s, S::u8s) {
        (
            simd.look_up(rows, self.row + place.row),
            simd.look_up(columns, self.column + place.column),
        )
    }
}

pub(super) struct Towers<S: Lanes> {
    /// Each lane's first tower, then each lane's second, and so on.
    towers: [Origin<S>; MAX_TOWERS],
    counts: S::u8s,
    /// The largest of the counts.
    count: usize,
    squared_ranges: S::u8s,
    /// None while every range is short enough to do without.
    beam_tables: Option<BeamTables>,
}

impl<S: Lanes> Towers<S> {
    pub fn new(simd: S, widest: Rules) -> Self {
        let zero = simd.bytes(0);
        Self {
            towers: [Origin { row: simd.bytes(FAR_ROW), column: zero }; MAX_TOWERS],
            counts: zero,
            count: 0,
            squared_ranges: zero,
            beam_tables: (widest.range > near::MAX_RANGE)
                .then(|| BeamTables::new(widest, S::COUNT)),
        }
    }

    /// The lane has no towers.
    pub fn place(&mut self, lane: usize, points: &[Point], range: u32) {
        for (tower, point) in self.towers.iter_mut().zip(points) {
            tower.row[lane] = CENTRE - point.row as u8;
            tower.column[lane] = CENTRE - point.column as u8;
        }
        self.counts[lane] = points.len() as u8;
        self.count = self.count.max(points.len());
        self.squared_ranges[lane] = range.pow(2).min(far::MAX_SQUARED_RANGE.into()) as u8;
        if let Some(tables) = &mut self.beam_tables {
            tables.fill(lane, points, range);
        }
    }

    pub fn clear(&mut self, lane: usize) {
        for tower in &mut self.towers[..self.count] {
            tower.row[lane] = FAR_ROW;
        }
        self.counts[lane] = 0;
        self.count = self.counts.as_slice().iter().fold(0, |most, &count| most.max(count)).into();
    }

    /// One lane's towers.
    pub fn points(&self, lane: usize) -> impl Iterator<Item = Point> {
        let towers = self.towers[..self.counts[lane].into()].iter();
        towers.map(move |tower| {
            Point::new((CENTRE - tower.row[lane]).into(), (CENTRE - tower.column[lane]).into())
        })
    }

    #[inline(always)]
    pub fn fire(&self, simd: S, colony: &Colony<S>, live: LaneSet) -> Hits<S> {
        let towers = &self.towers[..self.count];
        match &self.beam_tables {
            None => near::fire(simd, towers, self.squared_ranges, colony),
            Some(tables) => {
                let mut hits = tables.shots_at_carrier(simd, colony, live);
                far::add_other_shots(simd, towers, self.squared_ranges, colony, &mut hits);
                hits
            }
        }
    }
}
