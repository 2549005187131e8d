//! Step 6: the hits count, and the dead leave the map.

use super::colony::Colony;
use super::fire::Hits;
use super::vector::{Bytes, Lanes};

#[inline(always)]
pub(super) fn take_hits<S: Lanes>(simd: S, colony: &mut Colony<S>, hits: &Hits<S>) {
    let wide = colony.is_wide();
    let mut carrier_died = simd.bytes(0);
    for (ant, &hits) in colony.ants.iter_mut().zip(hits) {
        let [first, second, third, fourth] = &mut ant.vitals.hits_left;
        // A borrow that no higher byte can pay is a death.
        let mut died = !simd.equal(first.max(hits), *first);
        *first -= hits;
        died = borrow(simd, second, died);
        if wide {
            died = borrow(simd, third, died);
            died = borrow(simd, fourth, died);
            // The upper bytes must be 0 again by the time that no lane is wide, and they are skipped.
            (*third, *fourth) = (*third & !died, *fourth & !died);
        }
        carrier_died |= died & simd.equal(ant.place.cell, colony.carrier.cell);
        ant.place.remove(died);
    }
    colony.carrier.remove(carrier_died);
}

/// Takes 1 from `byte` where `wanted` is 255, and gives 255 where it had none to give.
#[inline(always)]
fn borrow<S: Lanes>(simd: S, byte: &mut Bytes<S>, wanted: Bytes<S>) -> Bytes<S> {
    let unpaid = wanted & simd.equal(*byte, simd.bytes(0));
    *byte += wanted;
    unpaid
}
