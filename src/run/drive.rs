//! Advances a plan's searches while it watches the clock and the stop, and saves as it goes.

use std::mem::take;
use std::time::Instant;

use serde_json::value::RawValue;

use super::checkpoint::{Part, Record, to_text};
use super::control::{Control, Stage};
use super::keeper::Keeper;
use super::options::grown_budget;
use crate::scenario::{Error, Result, SearchOptions};
use crate::search::{
    Ahead, Ending, Machine, Position, Problem, Search, Space, Status, Strategy, Task,
};
use crate::wording::counted;

/// With more rows than this waiting for the log, the search waits too.
const LOG_BACKLOG: usize = 100_000;

pub(super) struct Driver<'a, 'log, 'control> {
    pub record: &'a mut Record,
    pub problem: &'a dyn Problem,
    /// Like `ahead`, one for each of the record's parts.
    pub spaces: &'a [Space],
    pub ahead: &'a mut [Ahead],
    pub options: SearchOptions,
    pub machine: Machine,
    pub keeper: &'a mut Keeper<'log>,
    pub control: &'a mut Control<'control>,
}

impl Driver<'_, '_, '_> {
    /// How each part ended.
    pub fn work(mut self, deadline: Option<Instant>) -> Result<Vec<Ending>> {
        let mut endings: Vec<_> = (0..self.spaces.len()).map(|at| self.ending(at)).collect();
        let order = self.record.work_order();
        for (part, &ending) in self.record.parts.iter_mut().zip(&endings) {
            part.budget_spent = ending != Ending::Stopped;
        }
        // However short the time, every count of a sweep should get a row.
        let is_timed_sweep = deadline.is_some() && self.record.sweep.is_some() && order.len() > 1;
        for &at in order.iter().filter(|_| is_timed_sweep) {
            if self.record.parts[at].standing.evaluated == 0 && !self.must_stop(deadline) {
                endings[at] = self.advance(at, Some(1), deadline)?;
            }
        }
        // Each count gets a share of the time left, and what it does not use passes on.
        while endings.contains(&Ending::Stopped) && !self.must_stop(deadline) {
            let open: Vec<_> =
                order.iter().copied().filter(|&at| endings[at] == Ending::Stopped).collect();
            for (place, &at) in open.iter().enumerate() {
                let (now, sharers) = (Instant::now(), self.sharers(&open[place..]));
                let until = deadline.map(|end| now + end.saturating_duration_since(now) / sharers);
                if self.record.can_skip(&self.record.parts[at]) {
                    endings[at] = Ending::Skipped;
                } else if !self.must_stop(deadline) {
                    endings[at] = self.advance(at, None, until)?;
                }
            }
        }
        if !self.control.stop.is_requested() {
            self.record.parts.iter_mut().for_each(|part| part.budget_spent = true);
        }
        Ok(endings)
    }

    /// Into how many shares the time is cut for the first of these parts. In a range, an enumeration
    /// leaves half to the heuristics, and nothing to later enumerations.
    fn sharers(&self, open: &[usize]) -> u32 {
        let is_exhaustive = |&at: &usize| self.record.parts[at].is_exhaustive();
        match self.record.range().filter(|_| is_exhaustive(&open[0])) {
            Some(_) if open.iter().all(is_exhaustive) => 1,
            Some(_) => 2,
            None => open.len() as u32,
        }
    }

    /// Each save halts the search, so that the checkpoint gets the games that are under way.
    fn advance(&mut self, at: usize, most: Option<u64>, until: Option<Instant>) -> Result<Ending> {
        let (mut resume_from, mut stage) = (self.take_position(at), None);
        // A count of a timed sweep has a first layout before the count below has searched.
        let has_only_its_first = self.record.sweep.is_some()
            && until.is_some()
            && self.record.parts[at].standing.evaluated <= 1;
        let begins = most.is_none() && (resume_from.is_none() || has_only_its_first);
        let mut seeds = begins.then(|| self.record.seeds(at, self.options.evals.is_some()));
        loop {
            let budget = most.or(self.budget(at));
            let recipe = self.record.recipe_of(&self.record.parts[at]);
            let (problem, space, logged) = (self.problem, &self.spaces[at], self.keeper.has_log());
            let task = Task { problem, space, recipe: &recipe, logged };
            // The search has the part's standing until it finishes.
            let part = &mut self.record.parts[at];
            let standing = take(&mut part.standing);
            let search = match resume_from {
                Some(position) => Search::resume(task, standing, position),
                None => {
                    Search::new(task, standing, part.position.take().as_deref().map(RawValue::get))
                }
            };
            search.add_seeds(seeds.take().unwrap_or_default());
            let stage = stage.get_or_insert_with(|| {
                let mut stage = Stage::begin(self.label(at), problem.goal());
                (stage.first, stage.deadline) = (status(&search, budget), until);
                stage
            });
            let ending = self.search_until_a_save(&search, budget, stage)?;

            let paused = Instant::now();
            let may_go_on =
                self.keeper.has_checkpoint() || (until.is_some() && self.spaces.len() > 1);
            let (standing, position, ahead) = search.finish();
            let part = &mut self.record.parts[at];
            let text = || to_text(&position).expect("a position is plain data");
            part.position = (may_go_on && !standing.complete).then(text);
            (part.standing, self.ahead[at]) = (standing, ahead);

            let overall = if ending == Ending::NothingNew { ending } else { self.ending(at) };
            self.record.parts[at].budget_spent = overall != Ending::Stopped;
            if self.keeper.is_save_due() && !self.must_stop(until) {
                self.keeper.save_or_warn(self.record, paused, self.control);
            }
            let is_over =
                overall != Ending::Stopped || (most.is_some() && ending != Ending::Stopped);
            if is_over || self.must_stop(until) {
                return Ok(overall);
            }
            (self.record.parts[at].position, resume_from) = (None, Some(position));
        }
    }

    fn search_until_a_save(
        &mut self,
        search: &Search,
        budget: Option<u64>,
        stage: &Stage,
    ) -> Result<Ending> {
        // The counts of a range are numbered as one search. This one's standing is with `search`.
        let others = self.record.range().map_or(0, |_| self.record.evaluated());
        let mut logged = others + search.status().evaluated;
        // Gives the number of rows that were waiting.
        let mut write_log = |driver: &mut Self| {
            let rows = search.take_log();
            logged += rows.len() as u64;
            driver.keeper.log(&driver.record.scenario, logged, &rows);
            rows.len()
        };
        loop {
            let halt = self.control.stop.or_at(stage.deadline);
            let ending =
                search.advance(budget.unwrap_or(u64::MAX), self.machine, &halt, &mut || {
                    self.control.report(stage, status(search, budget));
                    if self.keeper.is_save_due() || write_log(self) > LOG_BACKLOG {
                        halt.request();
                    }
                });
            write_log(self);
            let ending = ending.map_err(Error::failed)?;
            let is_over = ending != Ending::Stopped || self.must_stop(stage.deadline);
            if is_over || self.keeper.is_save_due() {
                return Ok(ending);
            }
        }
    }

    /// Where the part stands. A part keeps a position that this release cannot use, and goes on as
    /// a heuristic, from its ranking.
    fn take_position(&mut self, at: usize) -> Option<Position> {
        let mut recipe = self.record.recipe_of(&self.record.parts[at]);
        let part = &mut self.record.parts[at];
        let usable = part.position.as_ref().filter(|_| part.method == recipe.method());
        if let Some(position) = usable.and_then(|text| serde_json::from_str(text.get()).ok()) {
            part.position = None;
            return Some(position);
        }
        // A heuristic may have finished layouts that it had not counted yet.
        if part.standing.evaluated > 0
            || (part.position.is_some() && recipe.strategy.heuristic().is_some())
        {
            if recipe.strategy == Strategy::Exhaustive {
                recipe.strategy = Strategy::Evolve;
            }
            let warning = format!(
                "this release cannot continue the checkpoint's method `{}` exactly,\n\
                 so {} goes on from the stored ranking, and proves nothing",
                part.method, recipe.strategy
            );
            self.control.warn(warning);
            part.changed_method = true;
        }
        (part.strategy, part.method) = (recipe.strategy, recipe.method().into());
        None
    }

    fn budget(&self, at: usize) -> Option<u64> {
        let part = &self.record.parts[at];
        match (self.options.evals, self.record.range()) {
            (Some(evals), Some(_)) => Some(self.record.share_of(evals, at, self.spaces)),
            (Some(evals), None) => Some(evals),
            (None, _) if self.options.time.is_some() || part.is_exhaustive() => None,
            (None, _) if self.spaces.len() > 1 => Some(self.problem.default_evals()),
            (None, _) => Some(grown_budget(self.problem, &part.standing)),
        }
    }

    fn must_stop(&self, deadline: Option<Instant>) -> bool {
        self.control.stop.or_at(deadline).is_requested()
    }

    /// `Stopped` for as long as there is work left.
    fn ending(&self, at: usize) -> Ending {
        let standing = &self.record.parts[at].standing;
        let is_spent = self.budget(at).is_some_and(|evals| standing.evaluated >= evals);
        match (standing.complete, is_spent) {
            (true, _) => Ending::Complete,
            (false, true) => Ending::Budget,
            (false, false) => Ending::Stopped,
        }
    }

    fn label(&self, at: usize) -> String {
        let Part { count, strategy, .. } = self.record.parts[at];
        let pieces = counted(count as u64, self.record.scenario.game().piece());
        match (self.record.sweep_or_range(), self.record.recipe.shard) {
            (Some(_), _) => format!("{pieces}, {strategy}"),
            (None, shard) if shard.count > 1 => format!("{strategy} {shard}"),
            (None, _) => strategy.to_string(),
        }
    }
}

fn status(search: &Search, budget: Option<u64>) -> Status {
    let status = search.status();
    let spent = budget.map(|evals| status.evaluated as f64 / evals as f64);
    Status { share_done: status.share_done.into_iter().chain(spent).reduce(f64::max), ..status }
}
