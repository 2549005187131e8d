//! A search or a sweep, from its request to its result. A search is a sweep of one count.

use super::checkpoint::{Record, Saver};
use super::drive::Driver;
use super::observer::Observer;
use super::plan::{Request, Scope};
use crate::scenario::{Result, counted};
use crate::search::{Effort, Ending, Problem, Space};

/// A run as one request left it.
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "some fields are for summaries"))]
pub(crate) struct Searched {
    pub record: Record,
    /// One for each of the record's parts.
    pub endings: Vec<Ending>,
    /// How many layouts the checkpoint had, if there was one to resume.
    pub resumed_at: Option<u64>,
    /// How the last save went. The record is whole either way.
    pub saved: Result,
    pub(super) problem: Box<dyn Problem>,
    pub(super) spaces: Vec<Space>,
    pub(super) effort: Effort,
}

pub(crate) fn search(mut request: Request, observer: &mut dyn Observer) -> Result<Searched> {
    if let Some(scenario) = &mut request.scenario {
        request.options = request.options.or(scenario.defaults());
        if !matches!(request.scope, Scope::Search) {
            *scenario = scenario.without_count();
        }
    }
    let Request { began, options, checkpoint, .. } = request;
    options.check_limits()?;
    let effort = options.effort()?;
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

    let driver = Driver::new(&mut plan, options, effort, began, saver, observer);
    let (endings, saved) = driver.work(resumed_at.is_none())?;
    let (record, problem, spaces) = (plan.record, plan.problem, plan.spaces);
    Ok(Searched { record, endings, resumed_at, saved, problem, spaces, effort })
}
