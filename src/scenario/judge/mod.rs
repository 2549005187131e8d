//! The two judges' formats.

#[cfg(feature = "cli")]
pub(crate) mod answer;
mod ants;
pub(crate) mod bounds;
mod drops;
mod numbers;

pub(crate) use ants::{AntsCase, read_ants, read_ants_with, write_ants, write_ants_in_order};
pub(crate) use bounds::Strictness;
pub(crate) use drops::{DropsCase, read_drops, read_drops_with, write_drops, write_drops_case};
