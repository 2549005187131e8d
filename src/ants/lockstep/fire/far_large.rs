//! Shots at the nearest ant, at any range on a large map, where a squared distance needs 16 bits.
//!
//! From a tower `t`, the ant `a` with the largest `2a·t − a·a` is the nearest. It is in range if that
//! is at least `t·t − range²`. A key is 8 times that, plus the ant's seniority.

use super::tally::{Hits, add_hits, seniority};
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::Place;
use crate::ants::lockstep::vector::{Lanes, Words, table};
use crate::ants::rules::{COLONY, MAX_SIDE, MAX_TOWERS};
use crate::layout::Point;

const UNIT: i16 = 8;
/// A range that covers every map.
const ANY_DISTANCE: u32 = (2 * (MAX_SIDE as u32).pow(2)).isqrt() + 1;
/// Beyond every key and bar, and a multiple of `UNIT`.
const NEVER: i16 = 1 << 14;

/// One tower in each lane.
#[derive(Clone, Copy)]
struct Tower<S: Lanes> {
    /// A byte for the row, and one for the column.
    point: Words<S>,
    /// The key of an ant in range passes this.
    bar: Words<S>,
}

/// One ant in each lane.
#[derive(Clone, Copy)]
struct Ant<S: Lanes> {
    /// As a tower's, but times `2 · UNIT`.
    point: Words<S>,
    /// The part of its key that is the same for every tower.
    base: Words<S>,
}

impl<S: Lanes> Ant<S> {
    #[inline(always)]
    fn new(simd: S, place: &Place<S>, seniority: u8) -> Self {
        const SCALED: [u8; 16] = table!(|line| 2 * UNIT as u8 * line);
        const SQUARED: [u8; 16] = table!(|line| line * line);
        let (row, column) = (simd.look_up(SCALED, place.row), simd.look_up(SCALED, place.column));
        let squared = Words::from(simd.look_up(SQUARED, place.row))
            + Words::from(simd.look_up(SQUARED, place.column));
        let penalty = simd.filled(place.is_missing()) & (-NEVER >> 8) as u8;
        let rank = Words::from_bytes(simd.bytes(seniority), penalty);
        Self {
            point: Words::from_bytes(row, column),
            base: rank + squared * Words::splat(simd, -UNIT),
        }
    }

    #[inline(always)]
    fn key(&self, tower: &Tower<S>) -> Words<S> {
        self.point.dot(tower.point) + self.base
    }
}

pub(super) struct FarLarge<S: Lanes> {
    towers: Vec<Tower<S>>,
}

impl<S: Lanes> FarLarge<S> {
    pub fn new(simd: S) -> Self {
        let (zero, bar) = (Words::splat(simd, 0), Words::splat(simd, NEVER));
        Self { towers: vec![Tower { point: zero, bar }; MAX_TOWERS] }
    }

    pub fn place(&mut self, lane: usize, points: &[Point], range: u32) {
        let squared_range = range.min(ANY_DISTANCE).pow(2) as i16;
        self.towers.iter_mut().for_each(|tower| tower.bar.set(lane, NEVER));
        for (tower, point) in self.towers.iter_mut().zip(points) {
            let (row, column) = (point.row as i16, point.column as i16);
            tower.point.set(lane, row | column << 8);
            tower.bar.set(lane, UNIT * (row * row + column * column - squared_range));
        }
    }

    /// Adds the shots of the first `count` towers that cannot reach the carrier.
    #[inline(always)]
    pub fn add_other_shots(&self, simd: S, count: usize, colony: &Colony<S>, hits: &mut Hits<S>) {
        let carrier = Ant::new(simd, &colony.carrier, 1);
        let mut ants = [carrier; COLONY];
        for (slot, ant) in ants.iter_mut().enumerate() {
            *ant = Ant::new(simd, &colony.ants[slot].place, seniority(slot));
        }
        add_hits(
            simd,
            hits,
            &self.towers[..count],
            #[inline(always)]
            |tower| {
                let mut best = tower.bar;
                for ant in &ants {
                    best = best.max(ant.key(tower));
                }
                let at_carrier = simd.filled(carrier.key(tower).exceeds(tower.bar));
                (best & Words::splat(simd, UNIT - 1)).narrow() & !at_carrier
            },
        );
    }
}
