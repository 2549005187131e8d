//! Advances a plan's searches while it watches the clock and the observer, and saves as it goes.

use std::mem::take;
use std::ops::ControlFlow;
use std::time::Instant;

use serde_json::value::to_raw_value;

use super::checkpoint::{Part, Record};
use super::keeper::Keeper;
use super::observer::Observer;
use crate::scenario::{Error, Result, SearchOptions, counted};
use crate::search::{
    Ahead, Machine, Ending, Position, Problem, Progress, Search, Space, Strategy, Task,
};

/// With more rows than this waiting for the log, the search waits too.
const LOG_BACKLOG: usize = 100_000;

pub(super) struct Driver<'a, 'log> {
    pub record: &'a mut Record,
    pub problem: &'a dyn Problem,
    /// Like `ahead`, one for each of the record's parts.
    pub spaces: &'a [Space],
    pub ahead: &'a mut [Ahead],
    pub options: SearchOptions,
    pub effort: Machine,
    pub keeper: &'a mut Keeper<'log>,
    pub observer: &'a mut dyn Observer,
}

impl Driver<'_, '_> {
    /// How each part ended.
    pub fn work(mut self, deadline: Option<Instant>) -> Result<Vec<Ending>> {
        let places = 0..self.spaces.len();
        let mut endings = places.clone().map(|at| self.ending(at)).collect::<Result<Vec<_>>>()?;
        for (part, &ending) in self.record.parts.iter_mut().zip(&endings) {
            part.budget_spent = ending != Ending::Stopped;
        }
        // However short the time, every count of a sweep should get a row.
        for at in places.clone().filter(|_| deadline.is_some() && self.spaces.len() > 1) {
            if self.record.parts[at].standing.evaluated == 0 && !self.must_stop(deadline) {
                endings[at] = self.advance(at, Some(1), deadline)?;
            }
        }
        // Each count gets an equal share of the time left, and what it does not use passes on.
        while endings.contains(&Ending::Stopped) && !self.must_stop(deadline) {
            let open: Vec<_> =
                places.clone().filter(|&at| endings[at] == Ending::Stopped).collect();
            for (&at, sharers) in open.iter().zip((1..=open.len() as u32).rev()) {
                let now = Instant::now();
                let until = deadline.map(|end| now + end.saturating_duration_since(now) / sharers);
                if !self.must_stop(deadline) {
                    endings[at] = self.advance(at, None, until)?;
                }
            }
        }
        if !self.observer.must_stop() {
            self.record.parts.iter_mut().for_each(|part| part.budget_spent = true);
        }
        Ok(endings)
    }

    /// Each save halts the search, so that the checkpoint gets the games that are under way.
    fn advance(&mut self, at: usize, most: Option<u64>, until: Option<Instant>) -> Result<Ending> {
        let (effort, mut is_first) = (most.or(self.budget(at)?), true);
        loop {
            let position = self.position(at);
            let recipe = self.record.recipe_of(&self.record.parts[at]);
            let (problem, space, logged) = (self.problem, &self.spaces[at], self.keeper.has_log());
            let search = open(
                Task { problem, space, recipe: &recipe, logged },
                position,
                &mut self.record.parts[at],
            );
            if take(&mut is_first) {
                self.observer.begin(self.label(at), look(&search, &effort), until);
            }
            let ending = self.search_until_a_save(&search, &effort, until)?;

            let paused = Instant::now();
            let may_go_on =
                self.keeper.has_checkpoint() || (until.is_some() && self.spaces.len() > 1);
            let (standing, position, ahead) = search.finish();
            let part = &mut self.record.parts[at];
            let text = || to_raw_value(&position).expect("a position is plain data");
            part.position = (may_go_on && !standing.complete).then(text);
            (part.standing, self.ahead[at]) = (standing, ahead);

            let overall = if ending == Ending::NothingNew { ending } else { self.ending(at)? };
            self.record.parts[at].budget_spent = overall != Ending::Stopped;
            if self.keeper.is_save_due() && !self.must_stop(until) {
                self.keeper.save_or_warn(self.record, paused, self.observer);
            }
            if ending != Ending::Stopped || self.must_stop(until) {
                return Ok(overall);
            }
        }
    }

    fn search_until_a_save(
        &mut self,
        search: &Search,
        effort: &Option<u64>,
        until: Option<Instant>,
    ) -> Result<Ending> {
        let mut logged = search.progress().evaluated;
        let mut log = |driver: &mut Self, rows: &[_]| {
            logged += rows.len() as u64;
            driver.keeper.log(&driver.record.scenario, logged, rows);
        };
        loop {
            let mut backlog = Vec::new();
            let ending = { let halt = crate::Stop::new(); search.advance(effort.unwrap_or(u64::MAX), self.effort, &halt, &mut || {
                self.observer.progress(self.problem.objective(), &|| look(search, effort));
                backlog = search.take_log();
                if backlog.len() > LOG_BACKLOG || self.must_stop(until) || self.keeper.is_save_due()
                {
                    log(self, &take(&mut backlog)); return halt.request();
                }
                log(self, &take(&mut backlog));
})};
            backlog.extend(search.take_log());
            log(self, &backlog);
            let ending = ending.map_err(Error::failed)?;
            if ending != Ending::Stopped || self.must_stop(until) || self.keeper.is_save_due() {
                return Ok(ending);
            }
        }
    }

    /// A part whose position this release cannot use goes on as a heuristic, from its ranking.
    fn position(&mut self, at: usize) -> Option<Position> {
        let mut recipe = self.record.recipe_of(&self.record.parts[at]);
        let part = &mut self.record.parts[at];
        let stored = part.position.take().filter(|_| part.method == recipe.method());
        if let Some(position) = stored.and_then(|text| serde_json::from_str(text.get()).ok()) {
            return Some(position);
        }
        if part.standing.evaluated > 0 {
            if recipe.strategy == Strategy::Exhaustive {
                recipe.strategy = Strategy::Evolve;
            }
            let warning = format!(
                "this release cannot continue the checkpoint's method `{}` exactly,\n\
                 so {} goes on from the stored ranking, and proves nothing",
                part.method, recipe.strategy
            );
            self.observer.warn(warning.into());
            part.changed_method = true;
        }
        (part.strategy, part.method) = (recipe.strategy, recipe.method().into());
        None
    }

    fn budget(&self, at: usize) -> Result<Option<u64>> {
        let (strategy, shard) = (self.record.parts[at].strategy, self.record.recipe.shard);
        self.options.budget(self.problem, &self.spaces[at], strategy, shard)
    }

    fn must_stop(&self, deadline: Option<Instant>) -> bool {
        self.observer.must_stop() || deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// `Stopped` for as long as there is work left.
    fn ending(&self, at: usize) -> Result<Ending> {
        let standing = &self.record.parts[at].standing;
        let is_spent = self.budget(at)?.is_some_and(|evals| standing.evaluated >= evals);
        Ok(match (standing.complete, is_spent) {
            (true, _) => Ending::Complete,
            (false, true) => Ending::Budget,
            (false, false) => Ending::Stopped,
        })
    }

    fn label(&self, at: usize) -> String {
        let Part { count, strategy, .. } = self.record.parts[at];
        let pieces = counted(count as u64, self.record.scenario.game().piece());
        match (self.record.sweep, self.record.recipe.shard) {
            (Some(_), _) => format!("{pieces}, {strategy}"),
            (None, shard) if shard.count > 1 => format!("{strategy} {shard}"),
            (None, _) => strategy.to_string(),
        }
    }
}

/// The search has the part's standing until it finishes.
fn open<'a>(task: Task<'a>, position: Option<Position>, part: &mut Part) -> Search<'a> {
    match position {
        Some(position) => Search::resume(task, take(&mut part.standing), position),
        None => Search::new(task, take(&mut part.standing), None),
    }
}

fn look(search: &Search, effort: &Option<u64>) -> Progress {
    let progress = search.progress();
    let spent = effort.map(|evals| progress.evaluated as f64 / evals as f64);
    Progress {
        share_done: progress.share_done.into_iter().chain(spent).reduce(f64::max),
        ..progress
    }
}
