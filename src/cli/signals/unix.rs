//! Signals that may have been inherited as ignored, and who sent a SIGINT.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::{fs, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGXFSZ};
use signal_hook::iterator::SignalsInfo;
use signal_hook::iterator::exfiltrator::WithOrigin;
use signal_hook::{flag, low_level};

use super::{
    CTRL_C_WAS_TYPED, SIGINT_EXITS, SIGTERM_EXITS, STOP_IS_ASKED, STOPPED, end_if_ctrl_c_was_typed,
    handle,
};

pub(super) fn install() {
    // `nohup` leaves no output on a terminal.
    let looks_like_nohup = || !io::stdout().is_terminal() && !io::stderr().is_terminal();
    if !is_ignored(SIGHUP).unwrap_or_else(looks_like_nohup) {
        handle(SIGHUP, &SIGTERM_EXITS);
    }
    if is_ignored(SIGINT) != Some(true) && listen_for_sigint().is_err() {
        handle(SIGINT, &SIGINT_EXITS);
    }
    // A write past `ulimit -f` then fails as on a full disk, and does not kill the search.
    let _ = flag::register(SIGXFSZ, Arc::default());
}

/// Only Linux tells this to safe code.
fn is_ignored(signal: i32) -> Option<bool> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(mask.trim(), 16).ok()? >> (signal - 1) & 1 == 1)
}

fn listen_for_sigint() -> io::Result<()> {
    let mut signals = SignalsInfo::<WithOrigin>::new([SIGINT])?;
    let listen = move || {
        for origin in signals.forever() {
            // The terminal's comes from no process.
            CTRL_C_WAS_TYPED.fetch_or(origin.process.is_none(), SeqCst);
            if SIGINT_EXITS.load(SeqCst) {
                end_if_ctrl_c_was_typed();
                low_level::exit(STOPPED.into());
            }
            STOP_IS_ASKED.store(true, SeqCst);
        }
    };
    thread::Builder::new().spawn(listen).map(drop)
}
