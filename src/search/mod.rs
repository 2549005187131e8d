//! Searching and ranking, for any game.

mod batches;
mod driver;
mod exhaustive;
mod games;
mod heuristic;
mod objective;
mod problem;
mod ranking;
mod run;
mod score;
mod space;
mod workers;

pub(crate) use driver::Search;
pub(crate) use games::{AntsProblem, DropsProblem};
pub use objective::{Objective, Outcome, Row};
pub(crate) use problem::Problem;
// The quality benchmark brings a player of its own.
#[allow(unused_imports)]
pub(crate) use problem::{Played, Player};
pub(crate) use ranking::{Improvement, Standing};
pub use run::Strategy;
pub(crate) use run::{Ending, Progress, Run, Shard};
pub(crate) use score::{Scores, score_all};
pub(crate) use space::{NoLayout, Space};
pub(crate) use workers::Effort;
