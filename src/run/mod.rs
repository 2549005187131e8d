//! The one driver under every front end: it plans a run, drives it, stores it and judges its result.
//!
//! It reports through an `Observer`, and knows nothing of arguments, terminals or signals.

#[cfg(feature = "cli")]
mod beyond;
#[cfg(feature = "cli")]
pub(crate) mod caveats;
mod checkpoint;
mod counts;
mod destination;
mod drive;
#[cfg(feature = "cli")]
pub(crate) mod explain;
#[cfg(feature = "cli")]
mod fewest;
#[cfg(feature = "html")]
mod findings;
#[cfg(feature = "html")]
mod goal;
mod keeper;
mod log;
mod merge;
mod observer;
mod options;
mod plan;
#[cfg(feature = "cli")]
mod proof_cost;
mod rank;
mod search;
mod verdict;
mod work;

pub(crate) use checkpoint::{CheckpointFile, Record, Spelling};
pub(crate) use counts::Counts;
#[cfg(feature = "html")]
pub(crate) use findings::{Findings, Rows};
pub(crate) use merge::{Merged, merge};
pub(crate) use observer::{Observer, Unobserved};
pub(crate) use options::shard;
pub(crate) use plan::{Request, Scope};
pub(crate) use rank::{rank, score};
pub(crate) use search::search;
#[cfg(feature = "cli")]
pub(crate) use {
    crate::search::figures::Form,
    crate::search::{Ending, Shard},
    beyond::Beyond,
    checkpoint::Part,
    destination::Destination,
    fewest::Fewest,
    findings::Method,
    log::LogFile,
    proof_cost::ProofCost,
    search::Searched,
    verdict::Verdict,
    work::Work,
};

pub(crate) use crate::search::{Objective, Outcome, Progress, Row, Strategy};

pub(crate) fn score_all(p: &dyn crate::search::Problem, l: &[crate::Layout], m: &crate::search::Machine, w: &mut dyn FnMut(u64) -> std::ops::ControlFlow<()>) -> Result<crate::search::Scores, String> { let s = crate::Stop::new(); crate::search::score_all(p, l, *m, &s, &mut |d| if w(d).is_break() { s.request() }).map_err(|e| e.to_string()) }
