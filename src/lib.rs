//! Finds the best layout for the grid games antbuster and drops.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod ants;
mod drops;
mod layout;

pub use ants::AntsOutcome;
pub use drops::DropsOutcome;
pub use layout::{Layout, Point};
