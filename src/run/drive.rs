//! Advances a plan's searches while it watches the clock and the observer, and saves as it goes.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use serde_json::value::to_raw_value;

use super::checkpoint::{Part, Record, Saver};
use super::observer::Observer;
use super::plan::Plan;
use crate::scenario::{Error, Result, SearchOptions, counted};
use crate::search::{Effort, Ending, Problem, Progress, Search, Space, Strategy};

pub(super) struct Driver<'a> {
    record: &'a mut Record,
    problem: &'a dyn Problem,
    spaces: &'a [Space],
    options: SearchOptions,
    effort: Effort,
    began: Instant,
    earlier_time: Duration,
    saver: Option<Saver>,
    is_saving_broken: bool,
    observer: &'a mut dyn Observer,
}

impl<'a> Driver<'a> {
    pub fn new(
        plan: &'a mut Plan,
        options: SearchOptions,
        effort: Effort,
        began: Instant,
        saver: Option<Saver>,
        observer: &'a mut dyn Observer,
    ) -> Self {
        let Plan { record, problem, spaces } = plan;
        let (problem, earlier_time, is_saving_broken) = (&**problem, record.elapsed, false);
        Self {
            record,
            problem,
            spaces,
            options,
            effort,
            began,
            earlier_time,
            saver,
            is_saving_broken,
            observer,
        }
    }

    /// How each part ended, and whether the last save worked.
    pub fn work(mut self, is_new: bool) -> Result<(Vec<Ending>, Result)> {
        if is_new {
            self.save_or_warn(Instant::now());
        }
        let places = 0..self.spaces.len();
        let mut endings = places.clone().map(|at| self.ending(at)).collect::<Result<Vec<_>>>()?;
        for (part, &ending) in self.record.parts.iter_mut().zip(&endings) {
            part.budget_spent = ending != Ending::Stopped;
        }
        let deadline = self.options.time.and_then(|time| self.began.checked_add(time));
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
        Ok((endings, self.save(Instant::now())))
    }

    fn advance(&mut self, at: usize, most: Option<u64>, until: Option<Instant>) -> Result<Ending> {
        let search = self.open(at);
        let evals = most.or(self.budget(at)?);
        let objective = self.problem.objective();
        let look = || {
            let Progress { evaluated, best, share_done, .. } = search.progress();
            let spent = evals.map(|evals| evaluated as f64 / evals as f64);
            let share_done = share_done.into_iter().chain(spent).reduce(f64::max);
            Progress { evaluated, share_done, best }
        };
        self.observer.begin(self.label(at), look(), until);
        let ending = search.advance(&Effort { evals, ..self.effort }, &mut || {
            self.observer.progress(objective, &look);
            if self.must_stop(until) {
                return ControlFlow::Break(());
            }
            if self.saver.as_ref().is_some_and(Saver::is_due) {
                let began = Instant::now();
                store(&mut self.record.parts[at], &search);
                self.save_or_warn(began);
            }
            ControlFlow::Continue(())
        });
        let ending = ending.map_err(Error::failed)?;

        let may_go_on = self.saver.is_some() || (until.is_some() && self.spaces.len() > 1);
        match &mut self.record.parts[at] {
            part if may_go_on => store(part, &search),
            part => part.standing = search.standing(),
        }
        let ending = if ending == Ending::NothingNew { ending } else { self.ending(at)? };
        self.record.parts[at].budget_spent = ending != Ending::Stopped;
        // The watcher never runs in a sweep whose counts are all brief.
        if self.saver.as_ref().is_some_and(Saver::is_due) && !self.must_stop(until) {
            self.save_or_warn(Instant::now());
        }
        Ok(ending)
    }

    /// Goes on exactly where the stored method is this release's, and otherwise from the ranking.
    fn open(&mut self, at: usize) -> Search<'a> {
        let (problem, space) = (self.problem, &self.spaces[at]);
        let mut recipe = self.record.recipe_of(&self.record.parts[at]);
        let part = &mut self.record.parts[at];
        let stored = part.position.take().filter(|_| part.method == recipe.method());
        if let Some(position) = stored.and_then(|text| serde_json::from_str(text.get()).ok()) {
            return Search::resume(problem, space, &recipe, position);
        }
        if part.standing.evaluated == 0 {
            part.method = recipe.method().into();
            return Search::new(problem, space, &recipe);
        }
        if recipe.strategy == Strategy::Exhaustive {
            recipe.strategy = Strategy::Evolve;
        }
        self.observer.warn(
            format!(
                "this release cannot continue the checkpoint's method `{}` exactly,\n\
             so {} goes on from the stored ranking, and proves nothing",
                part.method, recipe.strategy
            )
            .into(),
        );
        (part.strategy, part.method, part.changed_method) =
            (recipe.strategy, recipe.method().into(), true);
        Search::carry_on(problem, space, &recipe, part.standing.clone())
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

    fn save(&mut self, began: Instant) -> Result {
        self.record.elapsed = self.earlier_time + self.began.elapsed();
        self.saver.as_mut().map_or(Ok(()), |saver| saver.save(self.record, began))
    }

    /// The search goes on, because the disk may have room again later.
    fn save_or_warn(&mut self, began: Instant) {
        let failure = self.save(began).err();
        let was_broken = std::mem::replace(&mut self.is_saving_broken, failure.is_some());
        if let Some(failure) = failure.filter(|_| !was_broken) {
            self.observer.warn(failure.message() + "\nThe search goes on, and will try again.");
        }
    }
}

fn store(part: &mut Part, search: &Search) {
    let (standing, position) = search.snapshot();
    let text = || to_raw_value(&position).expect("a position is plain data");
    part.position = (!standing.complete).then(text);
    part.standing = standing;
}
