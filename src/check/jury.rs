//! Tries a solution on many inputs at once, with results that do not depend on the threads.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use super::compare::agree;
use super::plan::Timeout;
use super::solution::{Ending, Run, Solution, input_file};
use crate::judge::inputs::Input;
use crate::stop::Stop;

/// Hears of each step, from any thread.
pub(super) type Report<'a> = &'a (dyn Fn(Step) + Sync);

#[derive(Clone, Copy)]
pub(crate) enum Step {
    Testing { passed: u64 },
    Failed { case: u64 },
    Shrinking { tried: u64, bytes: usize },
    Diagnosing,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}")]
    Start(io::Error),
    #[error("cannot write an input to the temporary folder: {0}")]
    InputFile(io::Error),
    #[error("cannot start the threads: {0}")]
    Threads(#[from] ThreadPoolBuildError),
}

/// Why there is no result.
pub(super) enum Halt {
    CalledOff,
    Error(Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    WrongAnswer,
    Crash,
    Timeout,
    Flood,
    Memory,
}

/// What a solution made of one input.
#[derive(Clone)]
pub(crate) struct Trial<I> {
    pub input: I,
    pub expected: Vec<u8>,
    pub run: Run,
}

impl<I> Trial<I> {
    pub fn fault(&self) -> Option<Fault> {
        match self.run.ending {
            Ending::TimedOut => Some(Fault::Timeout),
            Ending::OutOfMemory(_) => Some(Fault::Memory),
            Ending::Flooded => Some(Fault::Flood),
            Ending::Exited(status) if !status.success() => Some(Fault::Crash),
            Ending::Exited(_) if agree(&self.expected, &self.run.stdout) => None,
            Ending::Exited(_) => Some(Fault::WrongAnswer),
        }
    }

    /// The output of a run that ended well.
    pub(super) fn output(&self) -> Option<&[u8]> {
        matches!(self.fault(), None | Some(Fault::WrongAnswer)).then_some(&self.run.stdout)
    }
}

pub(super) struct Jury<'a> {
    solution: &'a Solution,
    pub stop: &'a Stop,
    pub report: Report<'a>,
    pool: ThreadPool,
}

/// One thread's turn at one of the numbers that `Jury::first` hands out.
pub(super) struct Turn<'a> {
    pub index: u64,
    jury: &'a Jury<'a>,
    /// No turn from here on matters any more.
    end: &'a AtomicU64,
}

impl<'a> Jury<'a> {
    pub fn new(
        solution: &'a Solution,
        stop: &'a Stop,
        report: Report<'a>,
        threads: usize,
    ) -> Result<Self, Error> {
        Ok(Self {
            solution,
            stop,
            report,
            pool: ThreadPoolBuilder::new().num_threads(threads).build()?,
        })
    }

    /// The lowest index below `count` at which `find` gives something. Every lower one has had its
    /// whole turn, and some higher ones may have.
    pub fn first<T: Send>(
        &self,
        count: u64,
        find: impl Fn(&Turn) -> Result<Option<T>, Halt> + Sync,
    ) -> Result<Option<(u64, T)>, Halt> {
        let (next, end) = (AtomicU64::new(0), &AtomicU64::new(count));
        let finds = self.pool.broadcast(|_| {
            loop {
                let index = next.fetch_add(1, Ordering::SeqCst);
                if index >= end.load(Ordering::SeqCst) {
                    return None;
                }
                if let Some(found) = find(&Turn { index, jury: self, end }).transpose() {
                    end.fetch_min(index, Ordering::SeqCst);
                    return Some((index, found));
                }
            }
        });
        let first = finds.into_iter().flatten().min_by_key(|(index, _)| *index);
        first.map(|(index, found)| Ok((index, found?))).transpose()
    }

    pub fn try_alone<I: Input>(&self, input: I, timeout: Timeout) -> Result<Trial<I>, Halt> {
        Turn { index: 0, jury: self, end: &AtomicU64::new(1) }.try_on(input, timeout)
    }
}

impl Turn<'_> {
    pub fn try_on<I: Input>(&self, input: I, timeout: Timeout) -> Result<Trial<I>, Halt> {
        let is_called_off =
            || self.index >= self.end.load(Ordering::SeqCst) || self.jury.stop.is_requested();
        if is_called_off() {
            return Err(Halt::CalledOff);
        }
        let file =
            input_file(&input.text()).map_err(|error| Halt::Error(Error::InputFile(error)))?;
        match self.jury.solution.run(file, timeout.of(&input), &is_called_off) {
            Ok(Some(run)) => Ok(Trial { expected: input.answer(), input, run }),
            Ok(None) => Err(Halt::CalledOff),
            Err(error) => Err(Halt::Error(Error::Start(error))),
        }
    }
}
