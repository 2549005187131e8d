//! Threads that play while the calling thread watches.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::problem::{Player, Problem, Purpose};
use crate::engine::Engine;

const WATCH_EVERY: Duration = Duration::from_millis(50);

/// How hard to work. None of it changes which layouts are scored, or in what order they count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// The most layouts to score, counted across resumes.
    pub evals: Option<u64>,
    pub threads: usize,
    pub engine: Engine,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot start the threads: {0}")]
pub(crate) struct ThreadError(#[from] rayon::ThreadPoolBuildError);

/// One thread's means.
pub(super) struct Worker<'a> {
    /// From 0.
    pub number: usize,
    /// How many workers there are.
    pub team: usize,
    pub player: Box<dyn Player + 'a>,
    stop: &'a AtomicBool,
}

impl Worker<'_> {
    pub fn must_stop(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

/// Runs `work` on each thread, and returns when all have.
pub(super) fn run(
    problem: &dyn Problem,
    effort: &Effort,
    purpose: Purpose,
    watcher: &mut dyn FnMut() -> ControlFlow<()>,
    work: impl Fn(Worker<'_>) + Sync,
) -> Result<(), ThreadError> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(effort.threads.max(1)).build()?;
    let (stop, work) = (&AtomicBool::new(false), &work);
    pool.in_place_scope(|scope| {
        // Nothing is sent: the channel closes when the last worker drops its end.
        let (working, all_done) = mpsc::channel::<()>();
        let team = pool.current_num_threads();
        for number in 0..team {
            let working = working.clone();
            scope.spawn(move |_| {
                work(Worker { number, team, player: problem.player(effort.engine, purpose), stop });
                drop(working);
            });
        }
        drop(working);
        while all_done.recv_timeout(WATCH_EVERY) == Err(RecvTimeoutError::Timeout) {
            if watcher().is_break() {
                stop.store(true, Ordering::Relaxed);
                break;
            }
        }
    });
    Ok(())
}

pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no worker panics")
}

pub(super) fn unlocked<T>(shared: Mutex<T>) -> T {
    shared.into_inner().expect("no worker panics")
}
