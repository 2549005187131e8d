//! A game between two seconds, in the form that passes between the kernel and the scalar engine.

use super::rules::COLONY;
use crate::layout::Point;

/// By row and column, as the next second finds it.
pub(super) type Pheromone = [[u32; 16]; 16];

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
