//! SIGINT, SIGTERM and SIGHUP end the process at once, until there is work that would be lost.

#[cfg(unix)]
mod unix;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use super::error::STOPPED;
use crate::Stop;

/// `timeout` signals a process and then its group, which is not a second Ctrl-C.
const ECHO: Duration = Duration::from_millis(50);

type Flag = LazyLock<Arc<AtomicBool>>;
static STOP_IS_ASKED: Flag = LazyLock::new(Arc::default);
static CTRL_C_WAS_TYPED: AtomicBool = AtomicBool::new(false);
static SIGINT_EXITS: Flag = LazyLock::new(|| Arc::new(true.into()));
static SIGTERM_EXITS: Flag = LazyLock::new(|| Arc::new(true.into()));

/// Where a handler cannot be installed, the signal keeps its usual effect.
pub(super) fn install() {
    handle(SIGTERM, &SIGTERM_EXITS);
    #[cfg(unix)]
    unix::install();
    #[cfg(not(unix))]
    handle(SIGINT, &SIGINT_EXITS);
}

fn handle(signal: i32, exits: &Flag) {
    let _ = flag::register_conditional_shutdown(signal, STOPPED.into(), Arc::clone(exits));
    let _ = flag::register(signal, Arc::clone(&STOP_IS_ASKED));
}

/// A shell leaves its loop or script only if the command dies of the Ctrl-C that was typed.
pub(super) fn end_if_ctrl_c_was_typed() {
    if CTRL_C_WAS_TYPED.load(Ordering::SeqCst) {
        let _ = low_level::emulate_default_handler(SIGINT);
    }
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
