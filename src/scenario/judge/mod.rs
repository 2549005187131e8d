//! The two judges' formats.
mod ants;
pub(crate) mod bounds;
mod drops;
mod numbers;

pub(crate) use ants::{AntsCase, read_ants, write_ants};
pub(crate) use bounds::Strictness;
pub(crate) use drops::{DropsCase, read_drops, write_drops};
