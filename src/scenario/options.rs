//! A search's options, from a scenario's `[search]` table, from flags or from a program.

use std::time::Duration;

use super::error::{Error, Result};
use super::limits::{DISTINCT, EVALS, THREADS, TOP};
use super::setting::Setting;
use super::wording::excerpt;
use crate::engine::Engine;
use crate::search::Strategy;

/// Each row is an option's key, its type and, if it has one, its setting and limit.
macro_rules! options {
    ($($key:ident: $type:ty $([$setting:ident within $limit:ident])?,)*) => {
        /// `None` is an option that was not given.
        #[derive(Clone, Copy, Debug, Default)]
        pub(crate) struct SearchOptions {
            $(pub $key: Option<$type>,)*
        }

        impl SearchOptions {
            pub(super) const KEYS: &[&str] = &[$(stringify!($key)),*];

            /// These options, and the scenario's where they are not given.
            pub fn or(self, mut file: Self) -> Self {
                // A count of evals repeats a run exactly, which the file's time could cut short.
                file.time = file.time.filter(|_| self.evals.is_none());
                Self { $($key: self.$key.or(file.$key),)* }
            }

            pub fn check_limits(self) -> Result {
                $($(if let Some(Err(cause)) = self.$key.map(|value| $limit.check(value as u64)) {
                    return Err(Error::new(cause).about(Setting::$setting));
                })?)*
                Ok(())
            }
        }
    };
}

options! {
    strategy: Strategy,
    evals: u64 [Evals within EVALS],
    time: Duration,
    seed: u64,
    top: usize [Top within TOP],
    distinct: usize [Distinct within DISTINCT],
    threads: usize [Threads within THREADS],
    engine: Engine,
}

/// A positive time such as `30s`, `1.5h` or `1h 30m`. A bare number is seconds.
pub(crate) fn parse_duration(text: &str) -> Result<Duration, String> {
    // In lower case, so that `5M` is minutes and not months.
    let lower = text.trim().to_lowercase();
    let duration = match lower.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(&lower).ok(),
    };
    duration.filter(|duration| !duration.is_zero()).ok_or_else(|| {
        format!("`{}` is not a length of time above zero, such as 30s, 5m or 2h", excerpt(text))
    })
}
