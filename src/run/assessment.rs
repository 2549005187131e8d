//! What a moment of further play tells about a ranking.

use super::beyond::{Beyond, HURRIED_TIME};
use super::fewest::Fewest;
use super::proof_cost::ProofCost;
use super::ranking::Ranking;
use super::source::Source;
use super::target::Target;
use crate::drops::{self, Board, Reaction};
use crate::replay::{Stage, witness};
use crate::scenario::Field;
use crate::search::Outcome;
use crate::search::figures::Extent;
use crate::stop::Stop;

/// A carrier that had time to cross every point this often was not on its way home.
const LAPS: u64 = 4;
/// Carriers that circle for less of the time are not why a game lasts.
const LEAST_SHARE: f64 = 0.1;

/// All that a [summary](Self::summary) says beyond its ranking, from [`Ranking::assess`].
pub struct Assessment<'a> {
    pub(crate) ranking: &'a Ranking,
    /// Whether the horizon cut the best row's game short.
    pub(crate) is_cut_short: bool,
    /// Of that game.
    pub(crate) circling: Option<f64>,
    pub(crate) beyond: Option<Beyond>,
    /// Of the layout of the judge input that the scenario was read from.
    pub(crate) own_outcome: Option<Outcome>,
    /// If a search of one count is not proved.
    pub(crate) proof_cost: Option<ProofCost>,
    pub(crate) fewest: Option<(Target, Fewest)>,
}

impl Ranking {
    /// Plays for a moment to learn what becomes of the rows past the horizon, what a proof would
    /// take, and how a judge input's own layout compares. It hurries once `stop` is requested or
    /// the search's time is up.
    pub fn assess(&self, stop: &Stop) -> Assessment<'_> {
        let (scenario, hurry) = (self.scenario(), &self.hurry(stop));
        let proof_cost = match self.source() {
            Source::Searched(record, attempt) => record.proof_cost(attempt, hurry),
            Source::Merged(..) | Source::Listed(_) => None,
        };
        let has_horizon = scenario.leading_figure().extent == Extent::Horizon;
        Assessment {
            ranking: self,
            is_cut_short: has_horizon && self.best().is_some_and(|row| self.reaches_horizon(row)),
            circling: self.best().and_then(|row| self.circling(row, hurry)),
            beyond: Beyond::of(self, hurry),
            own_outcome: scenario.own_layout().and_then(|layout| scenario.score(layout).ok()),
            proof_cost,
            fewest: self.record().filter(|it| it.sweep.is_some()).and_then(|it| it.fewest()),
        }
    }

    /// The share of its time for which a row's game has a carrier, if it lasts because they circle.
    pub(crate) fn circling(&self, row: usize, hurry: &Stop) -> Option<f64> {
        let (scenario, outcome) = (self.scenario(), self.outcome(row));
        let Stage::Ants(rules) = Stage::of(scenario, Some(outcome)) else { return None };
        scenario.goal().ranks_by_time().then_some(())?;
        let story =
            witness(rules, self.layout(row), outcome.life(), &hurry.with_grace(HURRIED_TIME));
        let (longest, share) = (story.longest_carry?, story.carried as f64 / story.end as f64);
        let is_long = longest.to - longest.from > LAPS * rules.map.points().count() as u64;
        (is_long && share >= LEAST_SHARE).then_some(share)
    }

    fn reaches_horizon(&self, row: usize) -> bool {
        let (Outcome::Drops(game), Field::Drops(board)) =
            (self.outcome(row), self.scenario().field())
        else {
            return self.outcome(row).ends_at_horizon();
        };
        // Small drops may still be flying at the horizon, and crack more after it.
        let waterdrops = board.waterdrops().to_vec();
        let longer = Board::new(board.rows(), board.columns(), waterdrops, drops::MAX_HORIZON);
        let whole = Reaction::new(&longer).play(self.layout(row).points());
        game.survival == board.horizon() || whole.cracked > game.cracked
    }
}
