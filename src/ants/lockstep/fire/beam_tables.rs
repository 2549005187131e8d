//! Shots at the carrier, at any range: each lane looks its ants up in a table of its own.

use super::tally::Hits;
use crate::ants::beams::Beams;
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::Place;
use crate::ants::lockstep::vector::{Bytes, LaneSet, Lanes};
use crate::ants::rules::{COLONY, Rules};
use crate::layout::Point;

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
        let beams = Beams::new(widest.map, widest.range, usize::from(widest.map.m) + 1);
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
        for lane in simd.lanes(!colony.carrier.is_missing()).within(live) {
            let lane = lane % S::COUNT;
            let row = &self.hits[(lane * side + usize::from(carrier[lane])) * side..][..ROW];
            for (hits, ant) in hits.iter_mut().zip(&ants) {
                hits[lane] = row[usize::from(ant[lane])];
            }
        }
        for (hits, ant) in hits.iter_mut().zip(&colony.ants) {
            *hits &= !simd.filled(ant.place.is_missing());
        }
        hits
    }

    #[inline(always)]
    fn number<S: Lanes>(&self, simd: S, place: &Place<S>) -> Bytes<S> {
        simd.look_up(self.row_numbers, place.row) + place.column
    }
}
