//! How far a search is from a proof.

use std::time::{Duration, Instant};

use super::checkpoint::Record;
use super::source::Attempt;
use crate::scenario::MAX_WAYS;
use crate::search::{Machine, Shard, Space, Strategy, score_all};
use crate::stop::Stop;

const SAMPLE_TIME: Duration = Duration::from_millis(50);
const SAMPLE: usize = 20_000;

pub(crate) enum ProofCost {
    /// More ways to pick the points than an exhaustive search takes on.
    TooMany { ways: f64 },
    /// `seconds` is a rough guess, if there is anything to go by.
    Feasible { ways: f64, seconds: Option<f64> },
}

impl Record {
    /// `None` unless this is the whole of a search of one count that has layouts left to score.
    pub(super) fn proof_cost(&self, attempt: &Attempt, hurry: &Stop) -> Option<ProofCost> {
        let is_exhaustive = self.strategy() == Strategy::Exhaustive;
        let is_complete = is_exhaustive && self.parts[0].standing.complete;
        if self.sweep_or_range().is_some() || self.recipe.shard != Shard::WHOLE || is_complete {
            return None;
        }
        let space = self.scenario.space().ok()?;
        let ways = space.ways();
        if ways > MAX_WAYS {
            return Some(ProofCost::TooMany { ways });
        }
        let done = if is_exhaustive && attempt.saved_in.is_some() { self.evaluated() } else { 0 };
        let layouts = (ways * space.legal_share() - done as f64).max(1.0);
        let seconds = self.seconds_per_layout(&space, hurry).map(|each| each * layouts);
        Some(ProofCost::Feasible { ways, seconds })
    }

    /// A heuristic dwells on long games, so its pace is checked against a moment of random ones.
    fn seconds_per_layout(&self, space: &Space, hurry: &Stop) -> Option<f64> {
        let pace = |seconds: f64, layouts: u64| (layouts > 0).then(|| seconds / layouts as f64);
        let own = pace(self.elapsed.as_secs_f64(), self.evaluated());
        if hurry.is_requested() {
            return own;
        }
        let problem = self.scenario.problem();
        // A sieve does most of its work early, so the pace so far says little.
        if let Some(mut sieve) = problem.sieve(space, 1) {
            return Some(sieve.pace(space.picks()).timed / self.threads as f64);
        }
        if self.strategy() == Strategy::Exhaustive && self.elapsed.as_secs() > 0 {
            return own;
        }
        let (sample, began) = (space.sample(SAMPLE), Instant::now());
        let machine = Machine { threads: self.threads, engine: self.engine };
        let stop = hurry.or_at(Some(began + SAMPLE_TIME));
        let done = score_all(&*problem, &sample, machine, &stop, &mut drop).ok()?.evaluated;
        own.into_iter().chain(pace(began.elapsed().as_secs_f64(), done)).reduce(f64::min)
    }

    /// Roughly what share of the legal layouts an exhaustive search has accounted for.
    pub fn share_covered(&self) -> Option<f64> {
        let space = self.scenario.space().ok()?;
        Some(self.evaluated() as f64 / (space.ways() * space.legal_share()))
    }
}
