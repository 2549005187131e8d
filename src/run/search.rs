//! A search or a sweep, from its request to its result. A search is a sweep of one count.

use std::path::Path;
use std::time::Instant;

use super::checkpoint::{CheckpointFile, Part, Record, Saver};
use super::control::Control;
use super::drive::Driver;
use super::keeper::Keeper;
use super::log::{Log, LogFile};
use super::plan::{Plan, Request};
use super::ranking::Ranking;
use super::source::{Attempt, Source};
use crate::scenario::message::text;
use crate::scenario::{Error, Result, Setting};
use crate::search::{Ahead, Strategy};
use crate::wording::{counted, grouped};

/// Neither the checkpoint nor the log may be one of `inputs`.
pub(super) fn search(
    request: Request,
    inputs: &[&Path],
    checkpoint: Option<&CheckpointFile>,
    log: Option<&LogFile>,
    mut control: Control,
) -> Result<Ranking> {
    let (options, began, control) = (request.options, control.began, &mut control);
    let mut deadline = options.time.and_then(|time| began.checked_add(time));
    let path = checkpoint.map(|file| file.path.as_path());
    options.check_limits()?;
    log.map(|log| log.check(&[inputs, path.as_slice()].concat())).transpose()?;
    let machine = control.machine(options)?;
    let opened = checkpoint.map(|file| Saver::open(file, inputs, control));
    let (saver, stored) = opened.transpose()?.unzip();
    let (mut plan, resumed_at) = match stored.flatten().zip(path) {
        Some((stored, path)) => {
            if let Some(time) = options.time.filter(|_| request.is_time_cumulative) {
                deadline = began.checked_add(time.saturating_sub(stored.elapsed));
            }
            let plan = request.resume(stored, path)?;
            let evaluated = plan.record.evaluated();
            let (path, layouts) = (path.display(), counted(evaluated, "layout"));
            control.note(format!("Resuming {path} after {layouts}."));
            (plan, Some(evaluated))
        }
        None => (request.start(&control.stop.or_at(deadline), control)?, None),
    };
    (plan.record.engine, plan.record.threads) =
        (plan.problem.engine(machine.engine), machine.threads);

    let Plan { mut record, problem, spaces } = plan;
    let is_untouched =
        record.evaluated() == 0 && record.parts.iter().all(|it| it.position.is_none());
    let log = match log {
        Some(file) if is_untouched => {
            if let Some(resumed) = checkpoint.filter(|it| it.resume && record.log.is_none()) {
                file.refuse_if_it_has_rows(&resumed.path)?;
            }
            Some(Log::create(file, &record.scenario)?)
        }
        Some(file) => Some(Log::reopen(file, record.log, record.evaluated())?),
        None => {
            if record.log.take().is_some() {
                control.warn(text("without ") + Setting::Log + ", this run's log ends here");
            }
            None
        }
    };
    let mut keeper = Keeper::new(saver, log, &record, began);
    if resumed_at.is_none() {
        keeper.save_or_warn(&mut record, Instant::now(), control);
    }
    let mut ahead = vec![Ahead::default(); spaces.len()];
    let driver = Driver {
        record: &mut record,
        problem: &*problem,
        spaces: &spaces,
        ahead: &mut ahead,
        options,
        machine,
        keeper: &mut keeper,
        control,
    };
    let endings = driver.work(deadline)?;
    warn_of_unscored_starts(&record, &ahead, control);
    let unsaved = keeper.save(&mut record, Instant::now(), control).err();
    let attempt = Attempt {
        endings,
        ahead,
        deadline,
        evals: options.evals,
        was_stopped: control.stop.is_requested(),
        resumed_at,
        saved_in: path.filter(|_| unsaved.is_none()).map(Path::to_owned),
        failures: unsaved.into_iter().chain(keeper.log_failure).collect(),
    };
    let failures = attempt.failures.iter().map(Error::to_string);
    let warnings = control.warnings.drain(..).chain(failures).collect();
    record.parts.iter_mut().for_each(|part| part.position = None);
    let (rows, work) = (record.rows(), record.work());
    Ok(Ranking::new(Source::Searched(record, attempt), rows, work, warnings))
}

fn warn_of_unscored_starts(record: &Record, ahead: &[Ahead], control: &mut Control) {
    let all = record.recipe.from.len() as u64;
    let unscored = |(part, ahead): (&Part, &Ahead)| match part.standing.evaluated {
        0 if part.strategy != Strategy::Exhaustive => all,
        _ => ahead.given,
    };
    if let Some(unscored @ 1..) = record.parts.iter().zip(ahead).map(unscored).max() {
        let (unscored, all) = (grouped(unscored), counted(all, "row"));
        let cause =
            format!(": {unscored} of {all} went unscored, so the list may hold a better layout");
        control.warn(
            text(Setting::From) + cause + "; raise " + Setting::Evals + " or " + Setting::Time,
        );
    }
}
