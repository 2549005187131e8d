//! Step 1: an ant appears on the nest.

use super::colony::{Ant, Colony};
use super::place::{NEST, Place, Size};
use super::vector::{LaneSet, Lanes};
use crate::ants::map::Map;
use crate::ants::rules::{COLONY, TURN_PERIOD};

/// Gives the live lanes whose newborn was the last of its level.
///
/// The ants after a lane's first gap move up, so that the newborn comes after every other.
#[inline(always)]
pub(super) fn give_birth<S: Lanes>(
    simd: S,
    size: Size,
    colony: &mut Colony<S>,
    phase: u8,
    live: LaneSet,
) -> LaneSet {
    let mut gap = simd.no_lanes();
    let mut gap_by = [gap; COLONY];
    let mut nest_taken = gap;
    for (ant, gap_by) in colony.ants.iter().zip(&mut gap_by) {
        gap |= ant.place.is_missing();
        *gap_by = gap;
        nest_taken |= ant.place.cell.equals(NEST);
    }
    let born = gap & !nest_taken;
    if simd.lanes(born).within(live).is_empty() {
        return LaneSet::default();
    }

    let wide = colony.is_wide();
    for (slot, &gap) in gap_by[..COLONY - 1].iter().enumerate() {
        let (older, younger) = colony.ants.split_at_mut(slot + 1);
        replace(simd, &mut older[slot], &younger[0], gap & born, wide);
    }
    let newborn = Ant {
        place: Place::at(simd, size, Map::NEST),
        back: simd.bytes(0),
        turn_phase: simd.bytes(phase.checked_sub(1).unwrap_or(TURN_PERIOD - 1)),
        vitals: colony.newborn,
    };
    replace(simd, &mut colony.ants[COLONY - 1], &newborn, born, wide);
    colony.births_left = simd.select(born, colony.births_left - 1, colony.births_left);
    simd.lanes(colony.births_left.equals(0)).within(live)
}

#[inline(always)]
fn replace<S: Lanes>(simd: S, ant: &mut Ant<S>, with: &Ant<S>, lanes: S::Mask, wide: bool) {
    macro_rules! take {
        ($($field:tt)+) => {
            ant.$($field)+ = simd.select(lanes, with.$($field)+, ant.$($field)+)
        };
    }
    ant.place.replace(simd, &with.place, lanes);
    take!(back);
    take!(turn_phase);
    take!(vitals.hits_left[0]);
    take!(vitals.hits_left[1]);
    take!(vitals.level[0]);
    if wide {
        take!(vitals.hits_left[2]);
        take!(vitals.hits_left[3]);
        take!(vitals.level[1]);
    }
}
