//! Fire at any range: beams from a table for each lane, and the other shots in lockstep.

use fearless_simd::prelude::*;

use super::{Hits, Origin, squared};
use crate::ants::beams::Beams;
use crate::ants::lockstep::MAX_SIDE;
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::{NOWHERE, Place};
use crate::ants::lockstep::vector::{LaneSet, Lanes, table};
use crate::ants::rules::{COLONY, Rules};
use crate::layout::Point;

/// From corner to corner of the largest map.
pub(super) const MAX_SQUARED_RANGE: u8 = 2 * MAX_SIDE.pow(2) as u8;

/// Any byte indexes a row of this length.
const ROW: usize = 256;

pub(super) struct BeamTables {
    beams: Beams,
    /// The lanes' tables, one after another.
    hits: Vec<u8>,
    /// The number of each row's first point.
    row_numbers: [u8; 16],
}

impl BeamTables {
    pub fn new(widest: Rules, lanes: usize) -> Self {
        let beams = Beams::new(widest.map, widest.range, usize::from(widest.map.m) + 2);
        Self {
            hits: vec![0; lanes * beams.side().pow(2) + ROW],
            row_numbers: std::array::from_fn(|row| (row * beams.stride()) as u8),
            beams,
        }
    }

    pub fn fill(&mut self, lane: usize, towers: &[Point], range: u32) {
        self.beams.fill(towers, range, &mut self.hits[lane * self.beams.side().pow(2)..]);
    }

    #[inline(always)]
    pub fn shots_at_carrier<S: Lanes>(
        &self,
        simd: S,
        colony: &Colony<S>,
        live: LaneSet,
    ) -> Hits<S> {
        let mut hits = [simd.bytes(0); COLONY];
        let mut ants = hits;
        for (number, ant) in ants.iter_mut().zip(&colony.ants) {
            *number = self.number(simd, &ant.place);
        }
        let carrier = self.number(simd, &colony.carrier);
        let side = self.beams.side();
        for lane in LaneSet(colony.carrier.cell.simd_ne(NOWHERE).to_bitmask()).within(live) {
            let lane = lane % S::COUNT;
            let row = &self.hits[(lane * side + usize::from(carrier[lane])) * side..][..ROW];
            for (hits, ant) in hits.iter_mut().zip(&ants) {
                hits[lane] = row[usize::from(ant[lane])];
            }
        }
        hits
    }

    #[inline(always)]
    fn number<S: Lanes>(&self, simd: S, place: &Place<S>) -> S::u8s {
        let number = simd.look_up(self.row_numbers, place.row) + place.column;
        place.cell.simd_eq(NOWHERE).select(simd.bytes(self.beams.side() as u8 - 1), number)
    }
}

/// Adds the shots of the towers that cannot reach the carrier.
#[inline(always)]
pub(super) fn add_other_shots<S: Lanes>(
    simd: S,
    towers: &[Origin<S>],
    squared_ranges: S::u8s,
    colony: &Colony<S>,
    hits: &mut Hits<S>,
) {
    let in_range = simd.bytes(MAX_SQUARED_RANGE + 1) - squared_ranges;
    for tower in towers {
        let mut to_ants = [in_range; COLONY];
        let mut nearest = in_range;
        for (to_ant, ant) in to_ants.iter_mut().zip(&colony.ants) {
            *to_ant = closeness(simd, tower, &ant.place);
            nearest = nearest.max(*to_ant);
        }
        let to_carrier = closeness(simd, tower, &colony.carrier);
        nearest |= simd.equal(to_carrier.max(in_range), to_carrier);
        for (hits, to_ant) in hits.iter_mut().zip(to_ants) {
            let aimed = simd.equal(to_ant, nearest);
            *hits -= aimed;
            // No younger ant can equal it now.
            nearest |= aimed;
        }
    }
}

/// Larger if nearer, and 0 if the tower or the ant is missing.
#[inline(always)]
fn closeness<S: Lanes>(simd: S, tower: &Origin<S>, place: &Place<S>) -> S::u8s {
    const BY_ROWS: [u8; 16] = table!(|index| MAX_SQUARED_RANGE + 1 - squared(index));
    let (rows, columns) =
        tower.measure(simd, place, BY_ROWS, const { table!(|index| squared(index)) });
    rows.saturating_sub(columns)
}
