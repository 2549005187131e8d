//! What a command found, ready for any output format.

use std::time::Duration;

use crate::engine::Engine;
use crate::layout::Layout;
use crate::scenario::{Breach, LayoutList, Scenario};
use crate::search::{Improvement, Outcome, Row, Shard, Strategy};

pub(crate) struct Findings<'a> {
    /// A sweep's has no count.
    pub scenario: &'a Scenario,
    pub rows: Rows<'a>,
    /// `None` for the user's own layouts.
    pub method: Option<Method>,
    pub work: Work,
    pub proved: bool,
    /// A command line that gives these rows again.
    pub command: String,
}

pub(crate) enum Rows<'a> {
    /// From `search`, best first.
    Searched { rows: Vec<Row>, history: &'a [Improvement] },
    /// From `sweep`, by ascending count.
    Swept(Vec<BestOfCount<'a>>),
    /// From `score`, best first.
    Scored { list: &'a LayoutList, rows: Vec<Scored> },
}

pub(crate) struct BestOfCount<'a> {
    pub row: &'a Row,
    pub strategy: Strategy,
    pub evaluated: u64,
    pub proved: bool,
}

pub(crate) struct Scored {
    /// Its place in the list.
    pub index: u32,
    pub outcome: Outcome,
    pub breach: Option<Breach>,
}

#[derive(Clone, Copy)]
pub(crate) struct Method {
    /// `Auto` only for a sweep whose counts differ in strategy.
    pub strategy: Strategy,
    pub seed: u64,
    pub shard: Shard,
}

/// The totals cover a whole run: all its resumes, and all its shards in a merge.
#[derive(Clone, Copy)]
pub(crate) struct Work {
    /// The one that ran.
    pub engine: Engine,
    pub threads: usize,
    pub evaluated: u64,
    pub simulated_seconds: u64,
    pub elapsed: Duration,
}

impl Findings<'_> {
    pub fn len(&self) -> usize {
        match &self.rows {
            Rows::Searched { rows, .. } => rows.len(),
            Rows::Swept(counts) => counts.len(),
            Rows::Scored { rows, .. } => rows.len(),
        }
    }

    /// `row` counts from 0, in the order of the output.
    pub fn layout(&self, row: usize) -> &Layout {
        match &self.rows {
            Rows::Searched { rows, .. } => &rows[row].layout,
            Rows::Swept(counts) => &counts[row].row.layout,
            Rows::Scored { list, rows } => &list.layouts()[rows[row].index as usize],
        }
    }

    pub fn outcome(&self, row: usize) -> Outcome {
        match &self.rows {
            Rows::Searched { rows, .. } => rows[row].outcome,
            Rows::Swept(counts) => counts[row].row.outcome,
            Rows::Scored { rows, .. } => rows[row].outcome,
        }
    }

    pub fn name(&self, row: usize) -> Option<&str> {
        let Rows::Scored { list, rows } = &self.rows else { return None };
        list.name(rows[row].index as usize).filter(|name| !name.is_empty())
    }

    /// The first row, except in a sweep. `None` if work was stopped before any layout was scored.
    pub fn best(&self) -> Option<usize> {
        let Rows::Swept(counts) = &self.rows else { return (self.len() > 0).then_some(0) };
        let objective = self.scenario.objective();
        (0..counts.len()).min_by(|&a, &b| objective.compare(counts[a].row, counts[b].row))
    }
}
