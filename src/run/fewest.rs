//! A sweep's answer: how few towers or starts are enough.

use super::checkpoint::{Part, Record};
use super::target::Target;
use crate::ants::Fate;
use crate::scenario::Scenario;

/// Every count below `least` is proved to fall short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fewest {
    /// No row is enough. `proved` says that no layout of these sizes is.
    NoCount { least: Option<usize>, proved: bool },
    /// The fixed points are enough by themselves, even if there are none.
    OnlyFixed,
    /// A row of this count is enough.
    Count { least: usize, count: usize },
}

impl Record {
    /// `None` if the objective sets no target.
    pub(super) fn fewest(&self) -> Option<(Target, Fewest)> {
        let scenario = &self.scenario;
        let (target, best_decides) = Target::of(scenario)?;
        // A layout that outlasts the last second may hold for ever, though nothing proves it.
        let settles = |part: &Part| {
            let outlasts = part
                .standing
                .rows
                .first()
                .is_some_and(|best| best.outcome.has_fate(Fate::Outlasts));
            best_decides && self.proves(part) && !outlasts
        };
        let enough = self
            .parts
            .iter()
            .filter_map(|part| part.standing.rows.first())
            .find(|row| target.is_met(scenario, row.outcome));
        let fixed = scenario.fixed();
        let falls_short = |fewer: usize| {
            self.parts.iter().any(|part| part.count == fewer && settles(part))
                || !has_layouts(scenario, fewer)
        };
        let first_open = |end| (fixed.len() + 1..end).find(|&it| !falls_short(it)).unwrap_or(end);
        let Some(count) = enough.map(|row| row.layout.len()) else {
            let least =
                Some(first_open(self.parts.last()?.count + 1)).filter(|&it| it > fixed.len() + 1);
            return Some((
                target,
                Fewest::NoCount { least, proved: self.parts.iter().all(settles) },
            ));
        };
        if count > fixed.len()
            && has_layouts(scenario, fixed.len())
            && target.is_met(scenario, scenario.problem().play(fixed))
        {
            return Some((target, Fewest::OnlyFixed));
        }
        Some((target, Fewest::Count { least: first_open(count), count }))
    }
}

fn has_layouts(scenario: &Scenario, count: usize) -> bool {
    scenario.with_count(count as u64).and_then(|resized| resized.space()).is_ok()
}
