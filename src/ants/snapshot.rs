//! A game between two seconds, in the form that passes between the kernel and the scalar engine.

use std::ops::{Index, IndexMut};

use super::rules::COLONY;
use crate::layout::Point;

/// By point, as the last second's ants smelled it: before it fades in step 8.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Pheromone([[u32; 16]; 16]);

impl Index<Point> for Pheromone {
    type Output = u32;

    fn index(&self, point: Point) -> &u32 {
        &self.0[usize::from(point.row)][usize::from(point.column)]
    }
}

impl IndexMut<Point> for Pheromone {
    fn index_mut(&mut self, point: Point) -> &mut u32 {
        &mut self.0[usize::from(point.row)][usize::from(point.column)]
    }
}

/// It holds what decides the outcome, so an ant's age is missing and its HP may be off by less
/// than one hit.
pub(super) struct Snapshot {
    pub second: u32,
    pub born: u32,
    pub carried: u32,
    /// Oldest first, with gaps where ants died.
    pub ants: [Option<AntSnapshot>; COLONY],
    pub pheromone: Pheromone,
}

#[derive(Clone, Copy)]
pub(super) struct AntSnapshot {
    pub point: Point,
    /// Where it stood before its last move step.
    pub previous: Point,
    /// It next turns this many seconds from now, modulo the period.
    pub turns_in: u8,
    pub level: u16,
    pub hp: i64,
    pub carries: bool,
}
