//! The drops game: a board and its chain reaction.

mod board;
mod reaction;
mod schedule;
mod solos;
#[cfg(test)]
mod tests;

pub(crate) use board::{Board, MAX_HORIZON, MAX_SIDE, MAX_STARTS, MAX_WATERDROPS, Waterdrop};
pub use reaction::DropsOutcome;
pub(crate) use reaction::{Absorption, Fate, Reaction};
pub(crate) use solos::Solos;
