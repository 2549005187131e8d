//! Shots at the nearest ant, at any range on a large map, where a squared distance needs 16 bits.
//!
//! From a tower `t`, the ant `a` with the largest `2a·t − a·a` is the nearest. It is in range if that
//! is at least `t·t − range²`. A key is 8 times that, plus the ant's seniority.

use fearless_simd::prelude::*;

use super::tally::{Hits, add_hits, seniority};
use crate::ants::lockstep::colony::Colony;
use crate::ants::lockstep::place::Place;
use crate::ants::lockstep::vector::Lanes;
use crate::ants::rules::{COLONY, MAX_SIDE, MAX_TOWERS};
use crate::layout::Point;

const UNIT: i16 = 8;
/// A range that covers every map.
const ANY_DISTANCE: u32 = (2 * (MAX_SIDE as u32).pow(2)).isqrt() + 1;
/// Beyond every key and bar, and a multiple of `UNIT`.
const NEVER: i16 = 1 << 14;

/// One tower in each of half of the lanes.
#[derive(Clone, Copy)]
struct Tower<S: Lanes> {
    /// Each times `2 · UNIT`.
    row: S::i16s,
    column: S::i16s,
    /// The key of an ant in range passes this.
    bar: S::i16s,
}

/// One ant in each of half of the lanes.
#[derive(Clone, Copy)]
struct Ant<S: Lanes> {
    row: S::i16s,
    column: S::i16s,
    /// The part of its key that is the same for every tower.
    base: S::i16s,
}

impl<S: Lanes> Ant<S> {
    #[inline(always)]
    fn halves(place: &Place<S>, seniority: u8) -> [Self; 2] {
        let (rows, more_rows) = place.row.cast_signed().widen();
        let (columns, more_columns) = place.column.cast_signed().widen();
        [Self::new(rows, columns, seniority), Self::new(more_rows, more_columns, seniority)]
    }

    #[inline(always)]
    fn new(row: S::i16s, column: S::i16s, seniority: u8) -> Self {
        let (missing, row) = (row >> 15, row.max(0));
        let base = (row * row + column * column) * -UNIT + i16::from(seniority);
        Self { row, column, base: base - (missing & NEVER) }
    }

    #[inline(always)]
    fn key(&self, tower: &Tower<S>) -> S::i16s {
        self.row * tower.row + self.column * tower.column + self.base
    }
}

pub(super) struct FarLarge<S: Lanes> {
    towers: Vec<[Tower<S>; 2]>,
}

impl<S: Lanes> FarLarge<S> {
    pub fn new(simd: S) -> Self {
        let zero = S::i16s::splat(simd, 0);
        Self { towers: vec![[Tower { row: zero, column: zero, bar: zero + NEVER }; 2]; MAX_TOWERS] }
    }

    pub fn place(&mut self, lane: usize, points: &[Point], range: u32) {
        let (half, lane) = (lane / S::i16s::LEN, lane % S::i16s::LEN);
        self.towers.iter_mut().for_each(|tower| tower[half].bar[lane] = NEVER);
        for (tower, point) in self.towers.iter_mut().zip(points) {
            let (tower, row, column) = (&mut tower[half], point.row as i16, point.column as i16);
            (tower.row[lane], tower.column[lane]) = (2 * UNIT * row, 2 * UNIT * column);
            let squared_range = range.min(ANY_DISTANCE).pow(2) as i16;
            tower.bar[lane] = UNIT * (row * row + column * column - squared_range);
        }
    }

    /// Adds the shots of the first `count` towers that cannot reach the carrier.
    #[inline(always)]
    pub fn add_other_shots(&self, simd: S, count: usize, colony: &Colony<S>, hits: &mut Hits<S>) {
        let carrier = Ant::halves(&colony.carrier, 1);
        let mut ants = [carrier; COLONY];
        for (slot, ant) in ants.iter_mut().enumerate() {
            *ant = Ant::halves(&colony.ants[slot].place, seniority(slot));
        }
        add_hits(
            simd,
            hits,
            &self.towers[..count],
            #[inline(always)]
            |halves| {
                let mut targets = [halves[0].bar; 2];
                for (half, tower) in halves.iter().enumerate() {
                    let mut best = tower.bar;
                    for ant in &ants {
                        best = best.max(ant[half].key(tower));
                    }
                    let at_carrier = carrier[half].key(tower).simd_gt(tower.bar).to_vector();
                    targets[half] = best & (UNIT - 1) & !at_carrier;
                }
                targets[0].saturating_narrow(targets[1]).bitcast()
            },
        );
    }
}
