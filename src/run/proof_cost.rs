//! How far a search is from a proof.

use std::ops::ControlFlow;
use std::time::Instant;

use super::checkpoint::Record;
use super::search::Searched;
use crate::scenario::MAX_WAYS;
use crate::search::{Strategy};
use crate::run::score_all;

const SAMPLE: usize = 20_000;

pub(crate) enum ProofCost {
    /// More ways to pick the points than an exhaustive search takes on.
    TooMany { ways: f64 },
    /// `seconds` is a rough guess, if there is anything to go by.
    Feasible { ways: f64, seconds: Option<f64> },
}

impl Searched {
    /// For a search of one count, of whose layouts `done` need no scoring again.
    ///
    /// Unless it is `hurried`, it may play for a moment.
    pub fn proof_cost(&self, done: u64, hurried: bool) -> ProofCost {
        let ways = self.spaces[0].ways();
        if ways > MAX_WAYS {
            return ProofCost::TooMany { ways };
        }
        let layouts = (ways * self.spaces[0].legal_share() - done as f64).max(1.0);
        let seconds = self.seconds_per_layout(hurried).map(|each| each * layouts);
        ProofCost::Feasible { ways, seconds }
    }

    /// A heuristic dwells on long games, so its pace is checked against a moment of random ones.
    fn seconds_per_layout(&self, hurried: bool) -> Option<f64> {
        // A sieve does most of its work early, so the pace so far says little.
        if !hurried && let Some(seconds) = self.problem.sieve(&self.spaces[0], 1).map(|mut it| it.seconds_per_layout(2)) {
            return Some(seconds / self.effort.threads as f64);
        }
        let record = &self.record;
        let pace = |seconds: f64, layouts: u64| (layouts > 0).then(|| seconds / layouts as f64);
        let own = pace(record.elapsed.as_secs_f64(), record.evaluated());
        let is_fair = record.strategy() == Strategy::Exhaustive && record.elapsed.as_secs() > 0;
        if is_fair || hurried {
            return own;
        }
        let (sample, began) = (self.spaces[0].sample(SAMPLE), Instant::now());
        let mut done = sample.len() as u64;
        let mut stop_at_first_look = |so_far| {
            done = so_far;
            ControlFlow::Break(())
        };
        score_all(&*self.problem, &sample, &self.effort, &mut stop_at_first_look).ok()?;
        own.into_iter().chain(pace(began.elapsed().as_secs_f64(), done)).reduce(f64::min)
    }
}

impl Record {
    /// Roughly what share of the legal layouts an exhaustive search has accounted for.
    pub fn share_covered(&self) -> Option<f64> {
        let space = self.scenario.space().ok()?;
        Some(self.evaluated() as f64 / (space.ways() * space.legal_share()))
    }
}
