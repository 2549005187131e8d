//! Where a ranking comes from, and what it keeps of that.

use std::path::PathBuf;
use std::time::Instant;

use super::checkpoint::Record;
use crate::scenario::{Breach, Error, LayoutList, Scenario};
use crate::search::{Ahead, Ending, Outcome, Shard};
use crate::wording::{grouped, listed};

const MOST_NAMED: usize = 1_000;

#[derive(Debug)]
pub(crate) enum Source {
    Searched(Record, Attempt),
    Merged(Record, Shards),
    Listed(Listed),
}

/// How one call went. A run that is resumed takes several.
#[derive(Debug)]
pub(crate) struct Attempt {
    /// Like `ahead`, one for each of the record's parts.
    pub endings: Vec<Ending>,
    pub ahead: Vec<Ahead>,
    /// When the limit on time runs out, or ran out.
    pub deadline: Option<Instant>,
    /// The budget that was asked for.
    pub evals: Option<u64>,
    /// Whether the caller asked for a stop.
    pub was_stopped: bool,
    /// How many layouts the checkpoint had, if there was one to resume.
    pub resumed_at: Option<u64>,
    /// The checkpoint, if the last save went well.
    pub saved_in: Option<PathBuf>,
    pub failures: Vec<Error>,
}

/// How much of a run a merge has.
#[derive(Debug)]
pub(crate) struct Shards {
    /// How many the run has.
    pub count: u32,
    pub missing: Vec<Shard>,
    pub(super) unfinished: Vec<Shard>,
    pub(super) has_one_method: bool,
}

impl Shards {
    pub(super) fn gaps(&self) -> Vec<String> {
        let states = [("missing", &self.missing), ("unfinished", &self.unfinished)];
        let gaps = states.into_iter().filter_map(|(state, shards)| {
            let named = shards.iter().take(MOST_NAMED).map(Shard::to_string);
            let more = shards.len().checked_sub(MOST_NAMED).filter(|&more| more > 0);
            let names = listed(named.chain(more.map(|more| grouped(more as u64) + " more")), "and");
            match shards[..] {
                [] => None,
                [Shard::WHOLE] => Some(format!("the run is {state} (shard {names})")),
                [_] => Some(format!("shard {names} is {state}")),
                [_, _, ..] => Some(format!("shards {names} are {state}")),
            }
        });
        let other_orders = "different releases scored these shards in different orders: no proof";
        (!self.has_one_method).then(|| other_orders.into()).into_iter().chain(gaps).collect()
    }
}

/// One layout's place in a list that [`Scenario::rank`] has sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placing {
    /// Where the layout is in the list that was given, from 0.
    pub index: usize,
    /// Its figures.
    pub outcome: Outcome,
    /// The rule of the scenario that it breaks or the requirement that it misses, which ranks it after every legal layout.
    pub breach: Option<Breach>,
}

/// One for each row, kept in parts since a list may have millions.
#[derive(Debug)]
pub(crate) struct Placings {
    /// In the order of the list. Each row has one.
    pub outcomes: Vec<Option<Outcome>>,
    /// By row, its place in the list.
    pub indexes: Vec<usize>,
    /// Of the last rows. The others break no rule.
    pub breaches: Vec<Breach>,
}

impl Placings {
    pub fn get(&self, row: usize) -> Option<Placing> {
        let index = *self.indexes.get(row)?;
        Some(Placing { index, outcome: self.outcomes[index]?, breach: self.breach(row) })
    }

    pub fn breach(&self, row: usize) -> Option<Breach> {
        self.breaches.get((row + self.breaches.len()).checked_sub(self.indexes.len())?).copied()
    }
}

/// What a ranking keeps of the list that it was made from.
#[derive(Debug)]
pub(crate) struct Listed {
    pub scenario: Scenario,
    pub list: LayoutList,
    pub placings: Placings,
    pub top: Option<usize>,
    /// How many layouts the list had.
    pub length: usize,
    /// How many of the scored layouts break a rule, whether or not their rows were kept.
    pub broken: usize,
    /// How many have more points than the scenario.
    pub oversized: usize,
    pub looks_like_one_point_a_row: bool,
}
