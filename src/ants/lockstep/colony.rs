//! The ants of every lane.

use super::place::Place;
use super::vector::{Bytes, LaneSet, Lanes};
use crate::ants::rules::COLONY;

/// One slot of every lane's colony.
#[derive(Clone, Copy)]
pub(super) struct Ant<S: Lanes> {
    pub place: Place<S>,
    /// The direction of the point that it came from, or 0.
    pub back: Bytes<S>,
    /// It turns when the clock leaves this remainder.
    pub turn_phase: Bytes<S>,
    pub vitals: Vitals<S>,
}

/// Numbers wider than a lane, cut into bytes, the lowest first.
#[derive(Clone, Copy)]
pub(super) struct Vitals<S: Lanes> {
    /// How many more hits the ant survives.
    pub hits_left: [Bytes<S>; 4],
    pub level: [Bytes<S>; 2],
}

impl<S: Lanes> Vitals<S> {
    #[inline(always)]
    pub fn hits_left(&self, lane: usize) -> u32 {
        let [a, b, c, d] = &self.hits_left;
        u32::from_le_bytes([a[lane], b[lane], c[lane], d[lane]])
    }

    #[inline(always)]
    pub fn set_hits_left(&mut self, lane: usize, hits_left: u32) {
        let [a, b, c, d] = &mut self.hits_left;
        [a[lane], b[lane], c[lane], d[lane]] = hits_left.to_le_bytes();
    }

    #[inline(always)]
    pub fn level(&self, lane: usize) -> u16 {
        u16::from_le_bytes([self.level[0][lane], self.level[1][lane]])
    }

    #[inline(always)]
    pub fn set_level(&mut self, lane: usize, level: u16) {
        let [low, high] = &mut self.level;
        [low[lane], high[lane]] = level.to_le_bytes();
    }
}

pub(super) struct Colony<S: Lanes> {
    /// Oldest first, with gaps where ants died.
    pub ants: [Ant<S>; COLONY],
    /// The place of the ant with the cake.
    pub carrier: Place<S>,
    /// What the next ant is born with.
    pub newborn: Vitals<S>,
    /// How many more are born at that level.
    pub births_left: Bytes<S>,
    /// The lanes whose hits need over 16 bits, or their level over 8 bits. While there is none, the
    /// upper bytes are skipped.
    wide: LaneSet,
}

impl<S: Lanes> Colony<S> {
    pub fn new(simd: S) -> Self {
        let (zero, nowhere) = (simd.bytes(0), Place::nowhere(simd));
        let vitals = Vitals { hits_left: [zero; 4], level: [zero; 2] };
        Self {
            ants: [Ant { place: nowhere, back: zero, turn_phase: zero, vitals }; COLONY],
            carrier: nowhere,
            newborn: vitals,
            births_left: zero,
            wide: LaneSet::default(),
        }
    }

    pub fn clear(&mut self, lane: usize) {
        for ant in &mut self.ants {
            ant.place.clear(lane);
            // Births write no upper halves until some lane is wide.
            ant.vitals.set_hits_left(lane, 0);
            ant.vitals.set_level(lane, 0);
        }
        self.carrier.clear(lane);
        self.wide.set(lane, false);
    }

    #[inline(always)]
    pub fn is_wide(&self) -> bool {
        !self.wide.is_empty()
    }

    /// Begins a level, whose ants survive `hits` hits.
    #[inline(always)]
    pub fn set_level(&mut self, lane: usize, level: u16, hits: u32) {
        self.newborn.set_level(lane, level);
        self.newborn.set_hits_left(lane, hits);
        self.births_left[lane] = COLONY as u8;
        if level > u8::MAX.into() || hits > u16::MAX.into() {
            self.wide.set(lane, true);
        }
    }

    pub fn born(&self, lane: usize) -> u32 {
        u32::from(self.newborn.level(lane)) * COLONY as u32 - u32::from(self.births_left[lane])
    }

    pub fn kills(&self, lane: usize) -> u32 {
        self.born(lane) - self.ants.iter().filter_map(|ant| ant.place.get(lane)).count() as u32
    }
}
