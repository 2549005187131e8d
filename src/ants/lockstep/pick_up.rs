//! Step 4: an ant takes the cake.

use super::colony::Colony;
use super::place::Place;
use super::stamina::Stamina;
use super::vector::{LaneSet, Lanes};

/// This is rare enough that each ant is healed in its own lane, from its level's table.
#[inline(always)]
pub(super) fn pick_up<'a, S: Lanes>(
    simd: S,
    colony: &mut Colony<S>,
    cake: &Place<S>,
    live: LaneSet,
    stamina: impl Fn(usize) -> &'a Stamina,
) {
    const FOUND: u8 = 0x80;
    let mut finder = simd.bytes(0);
    for (slot, ant) in (0..).zip(&colony.ants) {
        finder |= simd.equal(ant.place.cell, cake.cell) & (FOUND | slot);
    }
    finder &= simd.filled(colony.carrier.is_missing());
    colony.carrier.replace(simd, cake, finder.is_negative());
    for lane in simd.lanes(finder.is_negative()).within(live) {
        let vitals = &mut colony.ants[usize::from(finder[lane] & !FOUND)].vitals;
        let healed = stamina(lane).after_pick_up(vitals.level(lane), vitals.hits_left(lane));
        vitals.set_hits_left(lane, healed);
    }
}
