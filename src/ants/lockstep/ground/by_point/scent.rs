//! Step 2: each ant adds pheromone to its point. The last second's step 8 takes the same pass.

use super::ByPoint;
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::Place;
use crate::ants::lockstep::vector::{Bytes, Lanes, table};
use crate::ants::rules::{CARRIER_SCENT, COLONY, SCENT};

#[inline(always)]
pub(super) fn lay_scent<S: Lanes>(simd: S, ground: &mut ByPoint<S>, colony: &Colony<S>) {
    let carrier = Mark::new(simd, ground, &colony.carrier);
    let mut ants = [carrier; COLONY];
    for (mark, ant) in ants.iter_mut().zip(&colony.ants) {
        *mark = Mark::new(simd, ground, &ant.place);
    }
    // By bit, what turns an ant's scent into the carrier's if the group is the carrier's too.
    let mut to_carrier_scent = [simd.bytes(0); 8];
    for (bit, change) in to_carrier_scent.iter_mut().enumerate() {
        *change = simd.equal(carrier.bit, simd.bytes(1 << bit)) & (SCENT ^ CARRIER_SCENT) as u8;
    }
    let groups = &mut ground.fine.as_chunks_mut::<8>().0[..ground.len.div_ceil(8)];
    for (group, points) in groups.iter_mut().enumerate() {
        let group = simd.bytes(group as u8);
        let mut taken = simd.bytes(0);
        for ant in &ants {
            taken = simd.select(ant.group.equals(group), taken + ant.bit, taken);
        }
        let has_carrier =
            simd.look_up(table!(|apart| (apart == 0) as u8 * u8::MAX), carrier.group ^ group);
        for (bit, fine) in points.iter_mut().enumerate() {
            let faded = fine.saturating_sub(1);
            let scent = to_carrier_scent[bit] & has_carrier ^ SCENT as u8;
            *fine = simd.select((taken & 1 << bit).equals(0), faded, faded + scent);
        }
    }
}

/// A place, as one bit in a group of eight points.
#[derive(Clone, Copy)]
struct Mark<S: Lanes> {
    group: Bytes<S>,
    /// 0 for a missing ant.
    bit: Bytes<S>,
}

impl<S: Lanes> Mark<S> {
    #[inline(always)]
    fn new(simd: S, ground: &ByPoint<S>, place: &Place<S>) -> Self {
        const BIT: [u8; 16] = table!(|number| 1 << (number % 8));
        let number = simd.look_up(ground.row_numbers, place.row) + place.column;
        Self { group: number >> 3, bit: simd.look_up(BIT, number | place.row & 0x80) }
    }
}
