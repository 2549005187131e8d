//! Searching and ranking, for any game.

mod batches;
mod distinct;
mod driver;
mod exhaustive;
pub(crate) mod figures;
mod games;
mod heuristic;
mod key;
mod objective;
mod order;
mod outcome;
mod paused;
mod problem;
mod progress;
mod ranking;
mod recipe;
mod score;
mod sieve;
mod space;
mod strategy;
mod workers;

pub(crate) use driver::{Position, Search, Task};
pub(crate) use games::{AntsProblem, DropsProblem};
pub(crate) use key::Key;
pub use objective::Objective;
pub use outcome::{Outcome, Row};
pub(crate) use problem::Problem;
#[cfg(feature = "cli")]
pub(crate) use problem::{Played, Player, Purpose};
pub(crate) use progress::{Ahead, Ending, Progress};
#[cfg(feature = "html")]
pub(crate) use ranking::Improvement;
pub(crate) use ranking::Standing;
pub(crate) use recipe::{Recipe, Shard};
pub(crate) use score::{Scores, score_all};
pub(crate) use space::{NoLayout, Space};
pub use strategy::Strategy;
pub(crate) use workers::Effort;
