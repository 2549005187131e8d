//! Step 5: how many shots hit each ant. The way to find out depends on the range and the map.

mod beam;
mod beam_tables;
mod far_large;
mod far_small;
mod near;
mod tally;

use self::beam::NEAR_RANGE;
use self::beam_tables::BeamTables;
use self::far_large::FarLarge;
use self::far_small::FarSmall;
use self::near::Near;
pub(super) use self::tally::Hits;
use super::colony::Colony;
use super::place::Size;
use super::vector::{LaneSet, Lanes, MOST_LANES};
use crate::ants::rules::{MAX_TOWERS, Rules};
use crate::layout::Point;

/// What an arena's longest range and its map call for.
enum Aiming<S: Lanes> {
    Near(Near<S>),
    Far(BeamTables, OtherShots<S>),
}

/// Those at long range that do not aim at the carrier.
enum OtherShots<S: Lanes> {
    Small(FarSmall<S>),
    Large(FarLarge<S>),
}

pub(super) struct Towers<S: Lanes> {
    /// By lane, also if its game has ended.
    points: Vec<Vec<Point>>,
    /// By lane, and 0 if its game has ended.
    counts: [u8; MOST_LANES],
    /// The largest of those.
    count: usize,
    aiming: Aiming<S>,
}

impl<S: Lanes> Towers<S> {
    pub fn new(simd: S, widest: Rules) -> Self {
        let far = |others| Aiming::Far(BeamTables::new(widest, S::COUNT), others);
        Self {
            points: (0..S::COUNT).map(|_| Vec::with_capacity(MAX_TOWERS)).collect(),
            counts: [0; _],
            count: 0,
            aiming: match (widest.range <= NEAR_RANGE, Size::of(widest.map)) {
                (true, Size::Small | Size::Large) => Aiming::Near(Near::new(simd)),
                (false, Size::Small) => far(OtherShots::Small(FarSmall::new(simd))),
                (false, Size::Large) => far(OtherShots::Large(FarLarge::new(simd))),
            },
        }
    }

    pub fn place(&mut self, lane: usize, points: &[Point], range: u32) {
        let before = self.points[lane].len();
        points.clone_into(&mut self.points[lane]);
        self.counts[lane] = points.len() as u8;
        self.count = self.count.max(points.len());
        match &mut self.aiming {
            Aiming::Near(near) => near.place(lane, points, range, before),
            Aiming::Far(beams, others) => {
                beams.fill(lane, points, range);
                match others {
                    OtherShots::Small(others) => others.place(lane, points, range, before),
                    OtherShots::Large(others) => others.place(lane, points, range),
                }
            }
        }
    }

    /// The lane's towers need not fire any more.
    pub fn release(&mut self, lane: usize) {
        self.counts[lane] = 0;
        while !self.counts.contains(&(self.count as u8)) {
            self.count -= 1;
        }
    }

    /// One lane's towers.
    pub fn points(&self, lane: usize) -> &[Point] {
        &self.points[lane]
    }

    /// About how many of the scalar engine's seconds the towers add to one second of the kernel.
    pub fn cost(&self) -> usize {
        match self.aiming {
            Aiming::Near(_) => self.count / 8,
            Aiming::Far(_, OtherShots::Small(_)) => self.count / 5,
            Aiming::Far(_, OtherShots::Large(_)) => self.count * 2 / 5,
        }
    }

    #[inline(always)]
    pub fn fire(&self, simd: S, colony: &Colony<S>, live: LaneSet) -> Hits<S> {
        match &self.aiming {
            Aiming::Near(near) => near.fire(simd, self.count, colony),
            Aiming::Far(beams, others) => self.fire_far(simd, beams, others, colony, live),
        }
    }

    /// A function of its own, which leaves the kernel's registers to the usual, short ranges.
    #[inline(never)]
    fn fire_far(
        &self,
        simd: S,
        beams: &BeamTables,
        others: &OtherShots<S>,
        colony: &Colony<S>,
        live: LaneSet,
    ) -> Hits<S> {
        simd.vectorize(
            #[inline(always)]
            || {
                let mut hits = beams.shots_at_carrier(simd, colony, live);
                match others {
                    OtherShots::Small(it) => {
                        it.add_other_shots(simd, self.count, colony, &mut hits)
                    }
                    OtherShots::Large(it) => {
                        it.add_other_shots(simd, self.count, colony, &mut hits)
                    }
                }
                hits
            },
        )
    }
}
