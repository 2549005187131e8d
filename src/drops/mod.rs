//! The drops game: a board and its chain reaction.

mod batch;
mod board;
mod catalogue;
mod classes;
mod clock;
mod course;
mod leeway;
mod lockstep;
mod outline;
mod reaction;
mod schedule;
mod solos;
mod survey;
#[cfg(test)]
mod tests;

pub(crate) use batch::Batch;
pub(crate) use board::{Board, MAX_HORIZON, MAX_SIDE, MAX_STARTS, MAX_WATERDROPS, Waterdrop};
pub(crate) use catalogue::Catalogue;
pub(crate) use classes::Class;
pub(crate) use outline::{Bounds, Outline};
pub use reaction::DropsOutcome;
pub(crate) use reaction::{Absorption, Fate, Reaction};
pub(crate) use survey::Surveyor;
