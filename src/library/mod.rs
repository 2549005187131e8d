//! What a program can do with a scenario.

mod score;
mod search;

pub use search::{Progress, Ranking, SearchBuilder};
