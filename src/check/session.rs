//! A whole check: test until a failure, shrink it, and explain it.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use super::compare::{agree, has_trailing_blanks};
use super::diagnose::diagnose;
use super::jury::{Error, Fault, Halt, Jury, Report, Step, Trial};
use super::plan::{Plan, Timeout};
use super::shrink::{Shrinker, USUAL_EFFORT};
use super::solution::Solution;
use crate::judge::inputs::{Input, Misreading};
use crate::stop::Stop;

/// A hang is shrunk with this share of the timeout, since each step waits for all of it.
const HANG_SHARE: u32 = 20;

pub(crate) enum Conclusion<I> {
    /// No case failed before the plan ended or was stopped.
    Passed {
        cases: u64,
        had_trailing_blanks: bool,
    },
    Failed(Box<Failure<I>>),
}

pub(crate) struct Failure<I> {
    /// The first case that failed, from 1.
    pub case: u64,
    pub fault: Fault,
    /// On the smallest input found.
    pub trial: Trial<I>,
    /// Whether every simpler input was tried.
    pub is_minimal: bool,
    /// Whether a second run on the same input went another way.
    pub is_erratic: bool,
    pub misreading: Option<Misreading>,
}

pub(crate) fn check<I: Input>(
    solution: &Solution,
    plan: &Plan,
    stop: &Stop,
    report: Report,
) -> Result<Conclusion<I>, Error> {
    // More runs than cores would only slow each other into timeouts.
    let cores = available_parallelism().map_or(1, NonZero::get);
    let jury = Jury::new(solution, stop, report, plan.threads.unwrap_or(cores).min(cores))?;
    let blanks = AtomicBool::new(false);
    let (began, passed, micros) = (Instant::now(), AtomicU64::new(0), AtomicU64::new(0));
    let first = jury.first(plan.cases.unwrap_or(u64::MAX), |turn| {
        if turn.index > 0 && plan.time.is_some_and(|time| began.elapsed() >= time) {
            return Ok(Some(None));
        }
        let trial = turn.try_on(plan.input::<I>(turn.index), plan.timeout)?;
        if let Some(fault) = trial.fault() {
            return Ok(Some(Some((fault, trial))));
        }
        blanks.fetch_or(has_trailing_blanks(&trial.run.stdout), Ordering::Relaxed);
        micros.fetch_add(trial.run.time.as_micros() as u64, Ordering::Relaxed);
        report(Step::Testing { passed: passed.fetch_add(1, Ordering::Relaxed) + 1 });
        Ok(None)
    });
    let passed = passed.into_inner();
    let (index, (fault, trial)) = match first {
        Ok(Some((index, Some(failure)))) => (index, failure),
        Ok(_) | Err(Halt::CalledOff) => {
            return Ok(Conclusion::Passed {
                cases: passed,
                had_trailing_blanks: blanks.into_inner(),
            });
        }
        Err(Halt::Error(error)) => return Err(error),
    };
    report(Step::Failed { case: index + 1 });
    let usual_time = Duration::from_micros(micros.into_inner() / passed.max(1));
    let mut failure = Failure {
        case: index + 1,
        fault,
        trial,
        is_minimal: false,
        is_erratic: false,
        misreading: None,
    };
    match failure.examine(&jury, plan, usual_time) {
        Ok(()) | Err(Halt::CalledOff) => Ok(Conclusion::Failed(Box::new(failure))),
        Err(Halt::Error(error)) => Err(error),
    }
}

impl<I: Input> Failure<I> {
    /// What it has found stays true wherever it is called off.
    fn examine(&mut self, jury: &Jury, plan: &Plan, usual_time: Duration) -> Result<(), Halt> {
        let patience = match self.fault {
            Fault::Timeout => {
                let most = plan.timeout.base;
                Timeout { base: (usual_time * 4).clamp(most / HANG_SHARE, most), grows: false }
            }
            Fault::WrongAnswer | Fault::Crash | Fault::Flood | Fault::Memory => plan.timeout,
        };
        let effort = if plan.shrinks_fully { u64::MAX } else { USUAL_EFFORT };
        let mut shrinker = Shrinker::new(jury, self.trial.clone(), patience, effort);
        let shrunk = shrinker.shrink();
        if patience == plan.timeout {
            self.trial = shrinker.smallest.clone();
        }
        let is_minimal = shrunk?;

        let again = jury.try_alone(shrinker.smallest.input.clone(), plan.timeout)?;
        let is_repeated = again.fault() == Some(self.fault)
            && again.output().is_none_or(|output| agree(output, &self.trial.run.stdout));
        if !is_repeated {
            // Or it was only slow on the smaller input, and the first one stands.
            self.is_erratic = again.input == self.trial.input;
            return Ok(());
        }
        (self.trial, self.is_minimal) = (again, is_minimal);
        if self.fault == Fault::WrongAnswer {
            self.misreading = diagnose(jury, plan, self.case - 1, &shrinker.outputs)?;
        }
        Ok(())
    }
}
