//! Step 5: how many shots hit each ant. The way to find out depends on range, towers and map.

mod beam;
mod beam_tables;
mod far_large;
mod far_small;
mod near_few;
mod near_many;
mod origin;
mod surroundings;
mod tally;

use self::beam::NEAR_RANGE;
use self::beam_tables::BeamTables;
use self::far_large::FarLarge;
use self::near_many::NearMany;
use self::origin::{CENTRE, Origin};
pub(super) use self::tally::Hits;
use super::colony::Colony;
use super::place::{FAR_ROW, Size};
use super::vector::{Bytes, LaneSet, Lanes};
use crate::ants::map::PointSet;
use crate::ants::rules::{MAX_TOWERS, Rules};
use crate::layout::Point;

/// What an arena's longest range and its map call for.
enum Aiming<S: Lanes> {
    /// `NearMany` where it pays and applies, and otherwise `near_few`.
    Near(NearMany<S>),
    FarSmall(BeamTables),
    FarLarge(BeamTables, FarLarge<S>),
}

pub(super) struct Towers<S: Lanes> {
    /// By lane, the towers and their range.
    lanes: Vec<(Vec<Point>, u32)>,
    /// Each lane's first tower, then each lane's second, and so on.
    origins: [Origin<S>; MAX_TOWERS],
    /// The most towers in any lane.
    count: usize,
    squared_ranges: Bytes<S>,
    aiming: Aiming<S>,
    /// The lanes with two towers on one point.
    stacked: LaneSet,
    /// The lanes whose towers `NearMany` has not been given yet.
    unplaced: LaneSet,
}

impl<S: Lanes> Towers<S> {
    /// From this many towers, `NearMany` saves more than its loads lane by lane cost.
    const MANY: usize = if S::COUNT > 32 { 28 } else { 22 };

    pub fn new(simd: S, widest: Rules) -> Self {
        let beam_tables = || BeamTables::new(widest, S::COUNT);
        Self {
            lanes: (0..S::COUNT).map(|_| (Vec::with_capacity(MAX_TOWERS), 0)).collect(),
            origins: [Origin { row: simd.bytes(FAR_ROW), column: simd.bytes(0) }; MAX_TOWERS],
            count: 0,
            squared_ranges: simd.bytes(0),
            aiming: match (widest.range <= NEAR_RANGE, Size::of(widest.map)) {
                (true, Size::Small | Size::Large) => Aiming::Near(NearMany::new(simd)),
                (false, Size::Small) => Aiming::FarSmall(beam_tables()),
                (false, Size::Large) => Aiming::FarLarge(beam_tables(), FarLarge::new(simd)),
            },
            stacked: LaneSet::default(),
            unplaced: LaneSet::default(),
        }
    }

    /// The lane has no towers.
    pub fn place(&mut self, lane: usize, points: &[Point], range: u32) {
        points.clone_into(&mut self.lanes[lane].0);
        self.lanes[lane].1 = range;
        for (origin, point) in self.origins.iter_mut().zip(points) {
            origin.row[lane] = CENTRE.wrapping_sub(point.row as u8);
            origin.column[lane] = CENTRE.wrapping_sub(point.column as u8);
        }
        self.count = self.count.max(points.len());
        self.squared_ranges[lane] = range.pow(2).min(far_small::MAX_SQUARED_RANGE.into()) as u8;
        match &mut self.aiming {
            Aiming::Near(_) => {
                let distinct: PointSet = points.iter().copied().collect();
                self.stacked.set(lane, distinct.len() < points.len());
                self.unplaced.set(lane, true);
            }
            Aiming::FarSmall(beams) => beams.fill(lane, points, range),
            Aiming::FarLarge(beams, others) => {
                beams.fill(lane, points, range);
                others.place(lane, points, range);
            }
        }
    }

    pub fn clear(&mut self, lane: usize) {
        for origin in &mut self.origins[..self.count] {
            origin.row[lane] = FAR_ROW;
        }
        self.lanes[lane].0.clear();
        self.stacked.set(lane, false);
        self.count = self.lanes.iter().fold(0, |most, (points, _)| most.max(points.len()));
    }

    /// One lane's towers.
    pub fn points(&self, lane: usize) -> &[Point] {
        &self.lanes[lane].0
    }

    /// About how many of the scalar engine's seconds the towers add to one second of the kernel.
    pub fn cost(&self) -> usize {
        match self.aiming {
            Aiming::Near(_) => self.count / 8,
            Aiming::FarSmall(_) => self.count / 5,
            Aiming::FarLarge(..) => self.count * 2 / 5,
        }
    }

    #[inline(always)]
    pub fn fire(&mut self, simd: S, size: Size, colony: &Colony<S>, live: LaneSet) -> Hits<S> {
        let is_near = matches!(self.aiming, Aiming::Near(_));
        if is_near && (self.count < Self::MANY || !self.stacked.is_empty()) {
            let origins = &self.origins[..self.count];
            return near_few::fire(simd, size, origins, self.squared_ranges, colony);
        }
        self.fire_by_tables(simd, colony, live)
    }

    /// A function of its own, so that it is not compiled again for each ground.
    #[inline(never)]
    fn fire_by_tables(&mut self, simd: S, colony: &Colony<S>, live: LaneSet) -> Hits<S> {
        simd.vectorize(
            #[inline(always)]
            || match &mut self.aiming {
                Aiming::Near(many) => {
                    for lane in std::mem::take(&mut self.unplaced) {
                        many.place(lane, &self.lanes[lane].0, self.lanes[lane].1);
                    }
                    many.fire(simd, self.count, colony)
                }
                Aiming::FarSmall(beams) => {
                    let mut hits = beams.shots_at_carrier(simd, colony, live);
                    let (origins, ranges) = (&self.origins[..self.count], self.squared_ranges);
                    far_small::add_other_shots(simd, origins, ranges, colony, &mut hits);
                    hits
                }
                Aiming::FarLarge(beams, others) => {
                    let mut hits = beams.shots_at_carrier(simd, colony, live);
                    others.add_other_shots(simd, self.count, colony, &mut hits);
                    hits
                }
            },
        )
    }
}
