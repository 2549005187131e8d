//! A search or a sweep, from its request to its result. A search is a sweep of one count.

use std::time::Instant;

use super::checkpoint::{Part, Record, Saver};
use super::drive::Driver;
use super::keeper::Keeper;
use super::log::Log;
use super::observer::Observer;
use super::plan::{Plan, Request, Scope};
use crate::scenario::message::text;
use crate::scenario::{Result, Setting, counted, grouped};
use crate::search::{Ahead, Machine, Ending, Problem, Space, Strategy};

/// A run as one request left it.
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "some fields are for summaries"))]
pub(crate) struct Searched {
    pub record: Record,
    /// Like `ahead`, one for each of the record's parts.
    pub endings: Vec<Ending>,
    pub ahead: Vec<Ahead>,
    /// When the limit on time runs out, or ran out.
    pub deadline: Option<Instant>,
    /// How many layouts the checkpoint had, if there was one to resume.
    pub resumed_at: Option<u64>,
    /// How the last save went. The record is whole either way.
    pub saved: Result,
    /// Whether the log, if there is one, has every row.
    pub logged: Result,
    pub(super) problem: Box<dyn Problem>,
    pub(super) spaces: Vec<Space>,
    pub(super) effort: Machine,
}

pub(crate) fn search(mut request: Request, observer: &mut dyn Observer) -> Result<Searched> {
    if let Some(scenario) = &mut request.scenario {
        request.options = request.options.or(scenario.defaults());
        if !matches!(request.scope, Scope::Search) {
            *scenario = scenario.without_count();
        }
    }
    let Request { began, options, checkpoint, log, .. } = request;
    let deadline = request.deadline();
    options.check_limits()?;
    let effort = options.effort(observer)?;
    let (saver, stored) = checkpoint.map(|file| Saver::open(file, observer)).transpose()?.unzip();
    let (mut plan, resumed_at) = match stored.flatten().zip(checkpoint) {
        Some((stored, file)) => {
            let plan = request.resume(stored, file.path)?;
            let evaluated = plan.record.evaluated();
            let (path, layouts) = (file.path.display(), counted(evaluated, "layout"));
            observer.note(format!("Resuming {path} after {layouts}.").into());
            (plan, Some(evaluated))
        }
        None => (request.start(observer)?, None),
    };
    (plan.record.engine, plan.record.threads) =
        (plan.problem.engine(effort.engine), effort.threads);

    let Plan { mut record, problem, spaces } = plan;
    let is_untouched =
        record.evaluated() == 0 && record.parts.iter().all(|it| it.position.is_none());
    let log = match log {
        Some(file) if is_untouched => Some(Log::create(file, &record.scenario)?),
        Some(file) => Some(Log::reopen(file, record.log, record.evaluated())?),
        None => {
            if record.log.take().is_some() {
                observer.warn(text("without ") + Setting::Log + ", this run's log ends here");
            }
            None
        }
    };
    let mut keeper = Keeper::new(saver, log, &record, began);
    if resumed_at.is_none() {
        keeper.save_or_warn(&mut record, Instant::now(), observer);
    }
    let mut ahead = vec![Ahead::default(); spaces.len()];
    let driver = Driver {
        record: &mut record,
        problem: &*problem,
        spaces: &spaces,
        ahead: &mut ahead,
        options,
        effort,
        keeper: &mut keeper,
        observer,
    };
    let endings = driver.work(deadline)?;
    warn_of_unscored_starts(&record, &ahead, observer);
    let saved = keeper.save(&mut record, Instant::now(), observer);
    let logged = keeper.log_failure.map_or(Ok(()), Err);
    Ok(Searched {
        record,
        endings,
        ahead,
        resumed_at,
        deadline,
        saved,
        logged,
        problem,
        spaces,
        effort,
    })
}

fn warn_of_unscored_starts(record: &Record, ahead: &[Ahead], observer: &mut dyn Observer) {
    let all = record.recipe.from.len() as u64;
    let unscored = |(part, ahead): (&Part, &Ahead)| match part.standing.evaluated {
        0 if part.strategy != Strategy::Exhaustive => all,
        _ => ahead.given,
    };
    if let Some(unscored @ 1..) = record.parts.iter().zip(ahead).map(unscored).max() {
        let (unscored, all) = (grouped(unscored), counted(all, "row"));
        let cause =
            format!(": {unscored} of {all} went unscored, so the list may hold a better layout");
        observer.warn(
            text(Setting::From) + cause + "; raise " + Setting::Evals + " or " + Setting::Time,
        );
    }
}
