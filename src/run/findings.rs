//! What a run found, ready for any output format.

use std::cmp::Reverse;

use super::checkpoint::{Part, Record};
use super::goal::{Goal, goal};
use super::rank::Scored;
use super::work::Work;
use crate::layout::Layout;
use crate::scenario::{Scenario, UsersList};
use crate::search::{Improvement, Outcome, Recipe, Row, Shard, Strategy};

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
    /// The counts that a sweep was to search, of which a stop may leave some without a row.
    pub counts: usize,
    /// A sentence on the shards that a merge lacks, and one on those that are unfinished.
    pub gaps: Vec<String>,
}

pub(crate) enum Rows<'a> {
    /// From `search`, best first.
    Searched { rows: Vec<&'a Row>, history: &'a [Improvement] },
    /// From `sweep`, by ascending count.
    Swept(Vec<BestOfCount<'a>>),
    /// From `score`, best first.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only commands read lists"))]
    Scored { list: &'a dyn UsersList, rows: Vec<Scored> },
}

#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "some fields are for other outputs"))]
pub(crate) struct BestOfCount<'a> {
    pub row: &'a Row,
    pub strategy: Strategy,
    pub evaluated: u64,
    pub proved: bool,
}

#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "some fields are for other outputs"))]
pub(crate) struct Method {
    /// `Auto` only for a sweep whose counts differ in strategy.
    pub strategy: Strategy,
    pub seed: u64,
    pub shard: Shard,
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

    /// The headers of the user's own columns.
    pub fn users_headers(&self) -> &[String] {
        if let Rows::Scored { list, .. } = &self.rows { list.columns() } else { &[] }
    }

    /// `place` is among `users_headers`.
    pub fn users_cell(&self, row: usize, place: usize) -> &str {
        let Rows::Scored { list, rows } = &self.rows else { return "" };
        list.cell(rows[row].index as usize, place)
    }

    /// The rule that one of the user's own layouts breaks.
    #[cfg(feature = "cli")]
    pub fn breach(&self, row: usize) -> Option<crate::scenario::Breach> {
        if let Rows::Scored { rows, .. } = &self.rows { rows[row].breach } else { None }
    }

    /// Whether a row of a sweep is the proved best of its count.
    pub fn proves(&self, row: usize) -> bool {
        matches!(&self.rows, Rows::Swept(counts) if counts[row].proved)
    }

    /// The first row, except in a sweep. `None` if work was stopped before any layout was scored.
    pub fn best(&self) -> Option<usize> {
        let Rows::Swept(counts) = &self.rows else { return (self.len() > 0).then_some(0) };
        // The first of equals has the fewest points.
        let key = |&row: &usize| Reverse(self.scenario.objective().key(counts[row].row.outcome));
        (0..counts.len()).min_by_key(key)
    }

    /// In a sweep, the first row that is enough, and what it is enough for.
    pub fn fewest_enough(&self) -> Option<(usize, Goal)> {
        let Rows::Swept(counts) = &self.rows else { return None };
        let (goal, _) = goal(self.scenario)?;
        let row = counts.iter().position(|count| goal.is_met(self.scenario, count.row.outcome))?;
        Some((row, goal))
    }

    /// The row to draw and to open on: the fewest points that are enough, or else the best.
    pub fn answer(&self) -> Option<usize> {
        self.fewest_enough().map(|(row, _)| row).or_else(|| self.best())
    }
}

impl Record {
    pub fn findings(&self, command: String) -> Findings<'_> {
        let rows = match (self.sweep, &self.parts[..]) {
            (None, [part]) => Rows::Searched { rows: self.rows(), history: &part.standing.history },
            (_, parts) => Rows::Swept(parts.iter().filter_map(|part| self.best_of(part)).collect()),
        };
        let Recipe { seed, shard, .. } = self.recipe;
        Findings {
            scenario: &self.scenario,
            rows,
            method: Some(Method { strategy: self.strategy(), seed, shard }),
            work: Work {
                engine: self.engine,
                threads: self.threads,
                evaluated: self.evaluated(),
                simulated_seconds: self.simulated_seconds(),
                elapsed: self.elapsed,
            },
            proved: self.is_proved(),
            command,
            counts: self.sweep.map_or(0, |_| self.parts.len()),
            gaps: Vec::new(),
        }
    }

    fn best_of<'a>(&self, part: &'a Part) -> Option<BestOfCount<'a>> {
        Some(BestOfCount {
            row: part.standing.rows.first()?,
            strategy: part.strategy,
            evaluated: part.standing.evaluated,
            proved: self.proves(part),
        })
    }
}

#[cfg(feature = "cli")]
impl<'a> Findings<'a> {
    /// The ranking of the user's own list.
    pub fn of_list(
        scenario: &'a Scenario,
        list: &'a dyn UsersList,
        ranked: super::rank::Ranked,
        command: String,
    ) -> Self {
        let (rows, work) = (Rows::Scored { list, rows: ranked.rows }, ranked.work);
        Self { rows, work, command, ..Self::of_rows(scenario, &[]) }
    }

    /// Rows that were played elsewhere, as they stand.
    pub fn of_rows(scenario: &'a Scenario, rows: &'a [Row]) -> Self {
        let rows = Rows::Searched { rows: rows.iter().collect(), history: &[] };
        let (work, command, gaps) = (Work::default(), String::new(), Vec::new());
        Self { scenario, rows, method: None, work, proved: false, command, counts: 0, gaps }
    }
}
