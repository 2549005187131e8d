//! What a run can claim of its best row.

use std::fmt;

use super::checkpoint::{Part, Record};
use super::ranking::Ranking;
use crate::ants::Fate;
use crate::search::Shard;
use crate::wording::grouped;

/// What a [`Ranking`] can claim of its best row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every legal layout was accounted for, and none is better. With no row, none meets the
    /// requirements. In a range, a count that cannot beat the best row is accounted for by that.
    Proved(ProofScope),
    /// Every legal layout was played, but patience ran out on this many, which may last longer.
    Undecided(u64),
    /// An exhaustive search that has not come to its end, or is only a shard of the whole.
    Incomplete,
    /// Only some of the layouts were scored: a heuristic's choice, or a list.
    Sampled,
}

/// How much of the game a proof covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProofScope {
    /// Up to this second. Another layout may be the best for another horizon.
    Horizon(u32),
    /// Up to second 10^15, which a row outlasts.
    LastSecond,
    /// The whole game.
    NoHorizon,
}

impl fmt::Display for ProofScope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Horizon(end) => write!(f, "for a horizon of {} s alone", grouped(end.into())),
            Self::LastSecond => f.write_str("up to second 10^15"),
            Self::NoHorizon => f.write_str("with no horizon"),
        }
    }
}

impl Ranking {
    /// Whether its best row is proved, and if not, why. A sweep has the verdict of its first count
    /// that is not proved.
    pub fn verdict(&self) -> Verdict {
        let Some(record) = self.record() else { return Verdict::Sampled };
        let scope = match self.scenario().goal().turns_on_horizon() {
            true => ProofScope::Horizon(self.scenario().horizon()),
            false if self.count_fate(Fate::Outlasts) > 0 => ProofScope::LastSecond,
            false => ProofScope::NoHorizon,
        };
        record.parts.iter().find_map(|part| record.doubt(part)).unwrap_or(Verdict::Proved(scope))
    }
}

impl Record {
    /// Why the part proves nothing, if it does not.
    fn doubt(&self, part: &Part) -> Option<Verdict> {
        self.own_doubt(part)
            .filter(|_| self.recipe.shard != Shard::WHOLE || !self.keeps_out(part, 1))
    }

    /// Whatever the other counts have found.
    fn own_doubt(&self, part: &Part) -> Option<Verdict> {
        if part.strategy.heuristic().is_some() {
            Some(Verdict::Sampled)
        } else if self.recipe.shard != Shard::WHOLE || !part.standing.complete {
            Some(Verdict::Incomplete)
        } else {
            (part.standing.unknown > 0).then_some(Verdict::Undecided(part.standing.unknown))
        }
    }

    /// Whether each of the part's layouts has been played to its fate, or is known to fall short.
    pub fn is_enumerated(&self, part: &Part) -> bool {
        self.own_doubt(part).is_none()
    }

    pub fn proves(&self, part: &Part) -> bool {
        self.doubt(part).is_none()
    }
}
