//! The ant game: its rules, the scalar engine and the lockstep kernel.

mod arena;
mod beams;
mod dispatch;
mod game;
mod health;
mod leap;
mod life;
mod lockstep;
mod map;
mod rules;
mod small_map;
mod snapshot;
mod solo;
#[cfg(test)]
mod tests;

pub(crate) use arena::{Arena, CarryLimit, GameSetup};
pub(crate) use beams::hits;
pub(crate) use dispatch::{arena, engine_for};
pub(crate) use game::{AntState, Event, Game};
pub(crate) use health::{birth_hp, wide_birth_hp};
pub(crate) use leap::{Leap, LeapState, LeapWatcher, Leaper, LongGame, Loop};
pub(crate) use life::END_OF_TIME;
pub use life::{Defence, Fate, Life};
pub(crate) use map::{Map, PointSet};
pub use rules::AntsOutcome;
pub(crate) use rules::{MAX_DAMAGE, MAX_HORIZON, MAX_RANGE, MAX_SIDE, MAX_TOWERS, Rules};
pub(crate) use small_map::{Patch, SmallMap};
pub(crate) use snapshot::Snapshot;
