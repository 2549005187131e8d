//! What a run can claim of its best row.

use super::checkpoint::{Part, Record};
use crate::search::{Shard, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// Every legal layout was accounted for.
    Proved,
    /// Every legal layout was played, but patience ran out on this many, which may last longer.
    Undecided { unknown: u64 },
    /// An enumeration that has not come to its end, or is only a shard of the whole.
    Incomplete,
    /// A heuristic scores only some of the layouts.
    Sampled,
}

impl Record {
    pub fn verdict(&self, part: &Part) -> Verdict {
        let is_whole = self.recipe.shard == Shard::WHOLE && part.standing.complete;
        match part.strategy {
            Strategy::Exhaustive if is_whole => match part.standing.unknown {
                0 => Verdict::Proved,
                unknown => Verdict::Undecided { unknown },
            },
            Strategy::Exhaustive => Verdict::Incomplete,
            Strategy::Auto
            | Strategy::Restart
            | Strategy::Anneal
            | Strategy::Evolve
            | Strategy::Random => Verdict::Sampled,
        }
    }

    pub fn proves(&self, part: &Part) -> bool {
        self.verdict(part) == Verdict::Proved
    }

    pub fn is_proved(&self) -> bool {
        self.parts.iter().all(|part| self.proves(part))
    }
}
