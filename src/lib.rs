//! Finds the best layout for two grid games: towers against ants that steal a cake (*ants*), and
//! the start cells of a chain reaction of waterdrops (*drops*).
//!
//! A [`Scenario`] is a game with its map and its numbers. Each job of the `antmill` command is one
//! call here, and a [`Control`] follows and stops the long ones.
//!
//! | Job | Call | Gives |
//! |---|---|---|
//! | Make a scenario | [`Scenario::from_toml`], [`ScenarioBuilder`] | [`Scenario`] |
//! | Read layouts | [`Scenario::parse_layout`], [`LayoutList::read`] | [`Layout`], [`LayoutList`] |
//! | Play one or many | [`Scenario::score`], [`Scenario::score_all`] | [`Outcome`] |
//! | Serve your own optimiser | [`Scenario::evaluator`], [`Scenario::decode`] | [`Evaluation`] |
//! | Rank a list | [`Scenario::score_list`] | [`Ranking`] |
//! | Find the best | [`Scenario::search`], [`Scenario::sweep`], [`resume_search`], [`merge`] | [`Ranking`] |
//! | Watch a game | [`Scenario::replay`], [`Scenario::show`] | [`Frame`]s, [`Showing`] |
//! | Try every change | [`Scenario::explain`] | [`Explanation`] |
//! | Answer a judge | [`judge()`], [`JudgeInput`], [`generate`] | Its text |
//!
//! ```
//! use antmill::{Outcome, Scenario};
//!
//! let scenario = Scenario::ants(3, 3).towers(3).damage(5).range(2).build()?;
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
//! | `cli` | The `antmill` command. |
//! | `html` | Nothing: the report is always there. Manifests that name it still build. |
//!
//! The whole library is there with `default-features = false`.

// The compiler must find every place that a new variant needs.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod ants;
#[doc(hidden)]
pub mod bench;
mod bits;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod command_line;
mod destination;
mod drops;
#[cfg(feature = "edit")]
mod edit;
mod engine;
mod judge;
mod layout;
mod parse;
mod replay;
mod report;
mod run;
mod scenario;
mod search;
mod stop;
mod wording;

pub use ants::{AntsOutcome, Defence, Fate, Life};
pub use drops::DropsOutcome;
pub use engine::Engine;
pub use judge::{JudgeInput, Trace, generate, judge};
pub use layout::{Layout, Point};
pub use replay::{Ant, Frame, Replay};
pub use report::{CsvTarget, Separator, Showing, Summary};
pub use run::explain::{Change, Explanation, Variant, Worth};
pub use run::{
    Assessment, Control, Evaluation, Evaluator, Placing, Progress, ProofScope, Ranking,
    SearchBuilder, Update, Verdict, merge, resume_search, resume_sweep,
};
pub use scenario::{
    Breach, Counts, Error, ErrorKind, GameName, LayoutList, Message, Scenario, ScenarioBuilder,
    Setting,
};
pub use search::figures::Value;
pub use search::{Goal, Objective, Outcome, Requirement, Row, Strategy};
pub use stop::Stop;
