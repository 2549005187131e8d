//! SIGINT, SIGTERM and SIGHUP end the process at once, until there is work that would be lost.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::error::STOPPED;
use crate::Stop;

/// `timeout` signals a process and then its group, which is not a second Ctrl-C.
const ECHO: Duration = Duration::from_millis(50);

type Flag = LazyLock<Arc<AtomicBool>>;
static STOP_IS_ASKED: Flag = LazyLock::new(Arc::default);
static SIGINT_EXITS: Flag = LazyLock::new(|| Arc::new(true.into()));
static SIGTERM_EXITS: Flag = LazyLock::new(|| Arc::new(true.into()));

/// Where a handler cannot be installed, the signal keeps its usual effect.
pub(super) fn install() {
    let hang_up = hang_up().map(|signal| (signal, &SIGTERM_EXITS));
    for (signal, exits) in
        [(SIGINT, &SIGINT_EXITS), (SIGTERM, &SIGTERM_EXITS)].into_iter().chain(hang_up)
    {
        let _ = flag::register_conditional_shutdown(signal, STOPPED.into(), Arc::clone(exits));
        let _ = flag::register(signal, Arc::clone(&STOP_IS_ASKED));
    }
    // A write past `ulimit -f` then fails as on a full disk, and does not kill the search.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

/// SIGHUP, unless it is being ignored, as under `nohup`.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    use std::io::{self, IsTerminal};

    use signal_hook::consts::SIGHUP;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let is_ignored = match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (SIGHUP - 1) & 1 == 1,
        // Only Linux tells this to safe code. Elsewhere, `nohup` leaves no output on a terminal.
        None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
    };
    (!is_ignored).then_some(SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}

/// From now on a signal only asks for a stop, and it takes a second Ctrl-C to exit at once.
pub(super) fn stop_gently() -> Stop {
    let stop = || Stop::from(Arc::clone(&STOP_IS_ASKED));
    SIGINT_EXITS.store(false, Ordering::SeqCst);
    SIGTERM_EXITS.store(false, Ordering::SeqCst);
    // On a thread of its own, because the main one may be stuck on a disk or a pipe.
    let _ = thread::Builder::new().spawn(move || {
        while !stop().is_requested() {
            thread::sleep(ECHO);
        }
        thread::sleep(ECHO);
        SIGINT_EXITS.store(true, Ordering::SeqCst);
    });
    stop()
}

/// For `check`: a solution runs in a group of its own, so a signal that ended antmill would leave
/// it running.
pub(super) fn stop_gently_on_any() -> Stop {
    #[cfg(unix)]
    for signal in [signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT] {
        let _ = flag::register(signal, Arc::clone(&STOP_IS_ASKED));
    }
    stop_gently()
}
