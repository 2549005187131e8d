//! A search of a range of counts: which goes first, what each may spend, and which can be skipped.

use std::cmp::Reverse;

use super::checkpoint::{Part, Record};
use crate::layout::Layout;
use crate::scenario::Counts;
use crate::search::{Front, Improvement, Shard, Space, Strategy};

const SEEDS: usize = 64;

impl Record {
    /// Its counts, if it is a search of several.
    pub fn range(&self) -> Option<Counts> {
        self.scenario.counts().filter(|counts| counts.is_range())
    }

    /// Its counts, if it is a sweep or a search of several.
    pub fn sweep_or_range(&self) -> Option<Counts> {
        self.sweep.or(self.range())
    }

    /// The places of the parts. In a range, enumerations go first, since they may spare the rest.
    pub(super) fn work_order(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.parts.len());
        order.sort_by_key(|&at| self.range().is_some() && !self.parts[at].is_exhaustive());
        order
    }

    /// A part's share of the `evals` of a range. Enumerations take what they need, in turn, and
    /// heuristics share what they are sure to leave.
    pub(super) fn share_of(&self, evals: u64, at: usize, spaces: &[Space]) -> u64 {
        let (exact, sampled): (Vec<_>, Vec<_>) =
            (0..self.parts.len()).partition(|&at| self.parts[at].is_exhaustive());
        match sampled.iter().position(|&other| other == at) {
            None => {
                let earlier = exact.iter().filter(|&&other| other < at);
                evals.saturating_sub(earlier.map(|&it| self.parts[it].standing.evaluated).sum())
            }
            Some(place) => {
                let left = evals
                    .saturating_sub(exact.iter().map(|&it| spaces[it].ways()).sum::<f64>() as u64);
                left.saturating_sub(place as u64).div_ceil(sampled.len() as u64)
            }
        }
    }

    /// What a heuristic begins from if it is given nothing: the best of the nearest smaller count, since
    /// many a point can be added to a layout and change nothing. Where a range `has_evals`, only a
    /// finished enumeration will do, or a resumed run would differ from a whole one.
    pub(super) fn seeds(&self, at: usize, has_evals: bool) -> Vec<Layout> {
        let share_evals = has_evals && self.range().is_some();
        let smaller = self.parts[..at].iter().filter(|_| self.recipe.from.is_empty());
        let nearest = smaller.rev().find(|part| part.standing.complete || !share_evals);
        let best = nearest.and_then(|part| part.standing.rows.first());
        best.map_or_else(Vec::new, |row| vec![row.layout.clone(); SEEDS])
    }

    /// Whether the other counts keep every layout of this one out of the ranking.
    pub fn can_skip(&self, part: &Part) -> bool {
        // Another shard's row may displace several distinct rows of this one.
        let is_settled = self.recipe.distinct == 1 || self.recipe.shard == Shard::WHOLE;
        is_settled && self.keeps_out(part, self.recipe.top)
    }

    /// Whether the other counts keep every layout of this one out of the first `rows`, or off the front.
    pub(super) fn keeps_out(&self, part: &Part, rows: usize) -> bool {
        let goal = self.scenario.goal();
        if self.range().is_none() || !goal.counts_points() {
            return false;
        }
        let (problem, others) =
            (self.scenario.problem(), self.parts.iter().filter(|it| it.count != part.count));
        let limits = problem.limits(part.count);
        if !goal.may_be_met(&limits) {
            return others.clone().any(|other| goal.may_be_met(&problem.limits(other.count)));
        }
        let ranked = self.recipe.select(goal, others.map(|other| &other.standing));
        if goal.front.is_empty() {
            let best = (goal.best_key(&limits), Reverse(part.count));
            return ranked
                .get(rows - 1)
                .is_some_and(|it| (goal.key(it.outcome), Reverse(it.layout.len())) > best);
        }
        let mut front = Front::default();
        for row in ranked {
            front.offer(goal, row.outcome, row.layout.len());
        }
        front.excludes(goal, &limits, &part.count)
    }

    /// Each layout that beat all before it, with the counts one after another.
    pub fn history(&self) -> Vec<Improvement> {
        let (goal, mut before, mut history) = (self.scenario.goal(), 0, Vec::<Improvement>::new());
        for Part { standing, .. } in self.work_order().into_iter().map(|at| &self.parts[at]) {
            let best = history.last().map(|news| goal.key(news.outcome));
            let gains = standing.history.iter().filter(|it| Some(goal.key(it.outcome)) > best);
            history.extend(gains.map(|&news| Improvement { evals: before + news.evals, ..news }));
            before += standing.evaluated;
        }
        history
    }
}

/// What `auto` chooses for each count of a range that has these `evals` in all. Unless they cover
/// everything, an enumeration may take half of what is left.
pub(super) fn strategies(spaces: &[Space], evals: u64) -> Vec<Strategy> {
    let covers_all = spaces.iter().map(Space::ways).sum::<f64>() <= evals as f64;
    let mut left = evals;
    let choose = |space: &Space| {
        let strategy = Strategy::Auto.resolve(space, if covers_all { left } else { left / 2 });
        left -= if strategy == Strategy::Exhaustive { space.ways() as u64 } else { 0 };
        strategy
    };
    spaces.iter().map(choose).collect()
}
