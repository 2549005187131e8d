//! The two judges' input formats.

mod ants;
mod drops;
mod numbers;

pub(crate) use ants::{AntsCase, read_ants, write_ants};
pub(crate) use drops::{DropsCase, read_drops, write_drops};
