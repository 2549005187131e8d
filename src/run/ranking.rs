//! The result of a search, a merge or the scoring of a list.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use super::checkpoint::{Part, Record};
use super::source::{Attempt, Listed, Placing, Placings, Source};
use super::target::Target;
use super::work::Work;
use crate::ants::Fate;
use crate::engine::Engine;
use crate::layout::Layout;
use crate::scenario::{Error, LayoutList, Scenario};
use crate::search::{Outcome, Row, Strategy};
use crate::stop::Stop;

/// What a search, a sweep or a [`merge`](crate::merge) found, or a
/// [scored list](Scenario::score_list).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ranking {
    /// The best layouts, best first. There are none if the search stopped before a game ended, or
    /// found none that meets the requirements.
    ///
    /// A sweep has the best layout of each count, by ascending count.
    pub rows: Vec<Row>,
    /// Whether every legal layout was accounted for, so that none beats the first row.
    pub proved: bool,
    /// How many layouts were scored. As [`evals`](crate::SearchBuilder::evals), it repeats this ranking.
    pub evaluated: u64,
    /// The seconds of play that were simulated.
    pub simulated_seconds: u64,
    /// The strategy that ran. It is [`Strategy::Auto`] for a list, and for a sweep whose counts
    /// differ in it.
    pub strategy: Strategy,
    /// The engine that ran, which is never [`Engine::Auto`].
    pub engine: Engine,
    /// What a command would have warned of, such as a missing shard or a failed save.
    pub warnings: Vec<String>,
    /// How many threads played.
    pub threads: usize,
    /// The time that it took, over all resumes and shards.
    pub elapsed: Duration,
    source: Arc<Source>,
}

/// What the rows are.
#[derive(Clone, Copy)]
pub(crate) enum RankingKind {
    Search,
    Sweep,
    List,
}

impl Ranking {
    pub(super) fn new(source: Source, rows: Vec<Row>, work: Work, warnings: Vec<String>) -> Self {
        let Work { engine, threads, evaluated, simulated_seconds, elapsed } = work;
        let (proved, strategy) = match &source {
            Source::Searched(record, _) | Source::Merged(record, _) => {
                (record.parts.iter().all(|part| record.proves(part)), record.strategy())
            }
            Source::Listed(_) => (false, Strategy::Auto),
        };
        Self {
            rows,
            proved,
            evaluated,
            simulated_seconds,
            strategy,
            engine,
            warnings,
            threads,
            elapsed,
            source: source.into(),
        }
    }

    /// The scenario that was played. [`merge`](crate::merge) has an example.
    pub fn scenario(&self) -> &Scenario {
        match self.source() {
            Source::Searched(record, _) | Source::Merged(record, _) => &record.scenario,
            Source::Listed(listed) => &listed.scenario,
        }
    }

    /// In a scored list, where a row was in the list and which rule it breaks. Rows count from 0.
    pub fn placing(&self, row: usize) -> Option<Placing> {
        self.placings()?.get(row)
    }

    pub(crate) fn placings(&self) -> Option<&Placings> {
        self.listed().map(|listed| &listed.placings)
    }

    /// In a scored list, the user's name for a row.
    pub fn name(&self, row: usize) -> Option<&str> {
        self.list()?.name(self.placing(row)?.index)
    }

    /// If a search found no layout that meets the requirements, the one that came nearest.
    pub fn nearest_miss(&self) -> Option<&Row> {
        let (goal, parts) = (self.scenario().goal(), &self.record()?.parts);
        let firsts = parts.iter().filter_map(|part| part.standing.rows.first());
        firsts
            .min_by_key(|row| Reverse(goal.key(row.outcome)))
            .filter(|row| !goal.is_met(row.outcome))
    }

    /// Why the checkpoint or the log could not be written to the end. The rows are whole anyway.
    pub fn failures(&self) -> &[Error] {
        self.attempt().map_or(&[], |attempt| &attempt.failures)
    }

    /// In a merge, a sentence on the shards that are missing, and one on those that are unfinished.
    pub(crate) fn gaps(&self) -> Vec<String> {
        match self.source() {
            Source::Merged(_, shards) => shards.gaps(),
            Source::Searched(..) | Source::Listed(_) => Vec::new(),
        }
    }

    pub(crate) fn source(&self) -> &Source {
        &self.source
    }

    pub(crate) fn record(&self) -> Option<&Record> {
        match self.source() {
            Source::Searched(record, _) | Source::Merged(record, _) => Some(record),
            Source::Listed(_) => None,
        }
    }

    fn attempt(&self) -> Option<&Attempt> {
        if let Source::Searched(_, attempt) = self.source() { Some(attempt) } else { None }
    }

    fn listed(&self) -> Option<&Listed> {
        if let Source::Listed(listed) = self.source() { Some(listed) } else { None }
    }

    /// It has the user's own columns. Its layouts have moved to the rows.
    pub(crate) fn list(&self) -> Option<&LayoutList> {
        self.listed().map(|listed| &listed.list)
    }

    /// The most rows that it may have.
    pub(crate) fn top(&self) -> Option<usize> {
        self.record().map(|record| record.recipe.top).or(self.listed().and_then(|it| it.top))
    }

    pub(crate) fn kind(&self) -> RankingKind {
        match self.record().map(|record| record.sweep) {
            Some(None) => RankingKind::Search,
            Some(Some(_)) => RankingKind::Sweep,
            None => RankingKind::List,
        }
    }

    pub(crate) fn is_sweep(&self) -> bool {
        matches!(self.kind(), RankingKind::Sweep)
    }

    pub(crate) fn work(&self) -> Work {
        let &Self { engine, threads, evaluated, simulated_seconds, elapsed, .. } = self;
        Work { engine, threads, evaluated, simulated_seconds, elapsed }
    }

    /// Requested once the user is waiting for the end: with `stop`, or when the time is up.
    pub(crate) fn hurry(&self, stop: &Stop) -> Stop {
        stop.or_at(self.attempt().and_then(|attempt| attempt.deadline))
    }

    pub(crate) fn layout(&self, row: usize) -> &Layout {
        &self.rows[row].layout
    }

    pub(crate) fn outcome(&self, row: usize) -> Outcome {
        self.rows[row].outcome
    }

    pub(crate) fn count_fate(&self, fate: Fate) -> usize {
        self.rows.iter().filter(|row| row.outcome.has_fate(fate)).count()
    }

    /// The search that gave a row.
    pub(crate) fn part(&self, row: usize) -> Option<&Part> {
        self.record()?.parts.iter().find(|part| part.count == self.layout(row).len())
    }

    /// Whether a row of a sweep is the proved best of its count.
    pub(crate) fn proves(&self, row: usize) -> bool {
        self.record().zip(self.part(row)).is_some_and(|(record, part)| record.proves(part))
    }

    /// The first row, except in a sweep, where the first of equals has the fewest points.
    pub(crate) fn best(&self) -> Option<usize> {
        let key = |&row: &usize| Reverse(self.scenario().goal().key(self.outcome(row)));
        let mut rows = 0..self.rows.len();
        if self.is_sweep() { rows.min_by_key(key) } else { rows.next() }
    }

    /// What a sweep asks of each count.
    pub(crate) fn target(&self) -> Option<Target> {
        Target::of(self.scenario()).filter(|_| self.is_sweep()).map(|(target, _)| target)
    }

    /// In a sweep, the first row that is enough, and what it is enough for.
    pub(crate) fn fewest_enough(&self) -> Option<(usize, Target)> {
        let target = self.target()?;
        let row = self.rows.iter().position(|row| target.is_met(self.scenario(), row.outcome))?;
        Some((row, target))
    }

    /// Whether a sweep's row of this count is enough.
    pub(crate) fn is_enough(&self, count: usize) -> bool {
        let row = self.rows.iter().find(|row| row.layout.len() == count);
        self.target()
            .zip(row)
            .is_some_and(|(target, row)| target.is_met(self.scenario(), row.outcome))
    }

    /// The row to draw and to open on: the fewest points that are enough, or else the best.
    pub(crate) fn answer(&self) -> Option<usize> {
        self.fewest_enough().map(|(row, _)| row).or_else(|| self.best())
    }
}
