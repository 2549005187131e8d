//! A solution runs in a group of its own, so a signal that ended antmill would leave it running.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::cli::signals;

pub(super) struct Stop {
    has_hung_up: Arc<AtomicBool>,
}

impl Stop {
    pub fn on_any_signal() -> Self {
        signals::stop_gently();
        let has_hung_up = Arc::default();
        #[cfg(unix)]
        for signal in [signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT] {
            let _ = signal_hook::flag::register(signal, Arc::clone(&has_hung_up));
        }
        Self { has_hung_up }
    }

    pub fn is_asked(&self) -> bool {
        signals::stop_is_asked() || self.has_hung_up.load(Ordering::SeqCst)
    }
}
