//! Finds the best layout for two grid games: towers against ants that steal a cake (*ants*), and
//! the start cells of a chain reaction of waterdrops (*drops*).
//!
//! A [`Scenario`] is a game with its map and its numbers. It can [score](Scenario::score) or
//! [replay](Scenario::replay) one [`Layout`], [rank](Scenario::rank) many, and
//! [search](Scenario::search) or [sweep](Scenario::sweep) for the best. A search can be
//! [saved and resumed](SearchBuilder::checkpoint), or split into shards that [`merge`] joins.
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
//! | Feature | Adds |
//! |---|---|
//! | `edit`, the default | `antmill edit` with its server, and `cli`. |
//! | `cli` | The `antmill` command, and `html`. |
//! | `html` | `Ranking::write_html`, the report with its replays. |
//!
//! Everything else is there with `default-features = false`.

// The compiler must find every place that a new variant needs.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod ants;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod bench;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod drops;
#[cfg(feature = "edit")]
mod edit;
mod engine;
mod layout;
mod library;
mod replay;
#[cfg(feature = "html")]
mod report;
mod run;
mod scenario;
mod search;
mod stop;

pub use ants::{AntsOutcome, Fate, Life};
pub use drops::DropsOutcome;
pub use engine::Engine;
pub use layout::{Layout, Point};
pub use library::{Ant, Frame, Placing, Progress, Ranking, Replay, SearchBuilder, merge};
pub use scenario::{Breach, Error, ErrorKind, Scenario, Setting};
pub use search::{Objective, Outcome, Row, Strategy};
pub use stop::Stop;
