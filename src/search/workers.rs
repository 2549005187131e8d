//! Threads that play while the calling thread reports on them.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::problem::{Player, Problem, Purpose};
use crate::engine::Engine;
use crate::stop::Stop;

const REPORT_EVERY: Duration = Duration::from_millis(50);

/// What plays the games. None of it changes which layouts are scored, or in what order they count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Machine {
    pub threads: usize,
    pub engine: Engine,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot start the threads: {0}")]
pub(crate) struct ThreadError(#[from] rayon::ThreadPoolBuildError);

pub(super) struct Worker<'a> {
    pub player: Box<dyn Player + 'a>,
    pub stop: &'a Stop,
}

/// Runs `work` on each thread, and `report` on this one about twenty times a second meanwhile.
pub(super) fn run(
    problem: &dyn Problem,
    machine: Machine,
    purpose: Purpose,
    stop: &Stop,
    report: &mut dyn FnMut(),
    work: &(dyn Fn(Worker<'_>) + Sync),
) -> Result<(), ThreadError> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(machine.threads.max(1)).build()?;
    pool.in_place_scope(|scope| {
        // Nothing is sent: the channel closes when the last worker drops its end.
        let (working, all_done) = mpsc::channel::<()>();
        for working in std::iter::repeat_n(working, pool.current_num_threads()) {
            scope.spawn(move |_| {
                work(Worker { player: problem.player(machine.engine, purpose), stop });
                drop(working);
            });
        }
        while all_done.recv_timeout(REPORT_EVERY) == Err(RecvTimeoutError::Timeout) {
            report();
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
