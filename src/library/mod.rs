//! What a program can do with a scenario: a thin face on `run`.

mod listener;
mod ranking;
mod replay;
mod score;
mod search;

pub use listener::Progress;
pub use ranking::{Ranking, merge};
pub use replay::{Ant, Frame, Replay};
pub use score::Placing;
pub use search::SearchBuilder;
