//! Finds the best layout for the grid games antbuster and drops.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod ants;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod drops;
mod engine;
mod layout;
#[cfg(feature = "cli")]
mod replay;
#[cfg(feature = "cli")]
mod report;
mod scenario;
mod search;

pub use ants::AntsOutcome;
pub use drops::DropsOutcome;
pub use engine::Engine;
pub use layout::{Layout, Point};
pub use scenario::{Error, Scenario};
pub use search::{Objective, Outcome, Row, Strategy};
