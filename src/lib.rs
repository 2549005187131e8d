//! Finds the best layout for two grid games: towers against ants that steal a cake (*ants*), and
//! the start cells of a chain reaction of waterdrops (*drops*).
//!
//! A [`Scenario`] is a game with its map and its numbers. It can [score](Scenario::score) one
//! [`Layout`], [score many](Scenario::score_all), and [search](Scenario::search) for the best.
//!
//! ```
//! use antmill::{Outcome, Scenario};
//!
//! let scenario = Scenario::from_toml(
//!     r#"
//!     game = "ants"
//!     n = 3
//!     m = 3
//!     towers = 3
//!     damage = 5
//!     range = 2
//!     "#,
//! )?;
//! let ranking = scenario.search().top(3).run()?;
//! assert!(ranking.proved);
//!
//! let best = &ranking.rows[0];
//! assert_eq!(scenario.score(&best.layout)?, best.outcome);
//! if let Outcome::Ants(game) = best.outcome {
//!     println!("{} keeps the cake for {} s", best.layout, game.survival);
//! }
//! # Ok::<(), antmill::Error>(())
//! ```
//!
//! # Features
//!
//! The default feature `cli` builds the `antmill` command. With `default-features = false` the
//! library is the same, and the command's dependencies are not built.

// The command line uses more of the games and the search than the library does. The default build
// still finds what neither uses.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod ants;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod drops;
mod engine;
mod layout;
mod library;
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
pub use library::{Progress, Ranking, SearchBuilder};
pub use scenario::{Breach, Error, Scenario};
pub use search::{Objective, Outcome, Row, Strategy};
