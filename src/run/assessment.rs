//! What a moment of further play tells about a ranking.

use super::beyond::Beyond;
use super::fewest::Fewest;
use super::goal::Goal;
use super::proof_cost::ProofCost;
use super::ranking::Ranking;
use super::source::Source;
use crate::drops::{self, Board, Reaction};
use crate::scenario::Field;
use crate::search::Outcome;
use crate::stop::Stop;

/// All that a [summary](Self::summary) says beyond its ranking, from [`Ranking::assess`].
pub struct Assessment<'a> {
    pub(crate) ranking: &'a Ranking,
    /// Whether the horizon cut the best row's game short.
    pub(crate) is_cut_short: bool,
    pub(crate) beyond: Option<Beyond>,
    /// Of the layout of the judge input that the scenario was read from.
    pub(crate) own_outcome: Option<Outcome>,
    /// If a search of one count is not proved.
    pub(crate) proof_cost: Option<ProofCost>,
    pub(crate) fewest: Option<(Goal, Fewest)>,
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
        Assessment {
            ranking: self,
            is_cut_short: self.best().is_some_and(|row| self.reaches_horizon(row)),
            beyond: Beyond::of(self, hurry),
            own_outcome: scenario.own_layout().and_then(|layout| scenario.score(layout).ok()),
            proof_cost,
            fewest: self.record().filter(|it| it.sweep.is_some()).and_then(|it| it.fewest()),
        }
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
        game.survival == board.horizon()
            || Reaction::new(&longer).play(self.layout(row).points()) != game
    }
}
