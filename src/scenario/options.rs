//! A search's options, from a scenario's `[search]` table, from flags or from a program.

use std::time::Duration;

use super::error::{Error, Result};
use super::limits::{DISTINCT, EVALS, THREADS, TOP};
use super::setting::Setting;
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
                let check = |setting: Setting, value| {
                    setting.check_limit(value).map_err(|cause| Error::at_setting(setting, cause))
                };
                $($(self.$key.map(|it| check(Setting::$setting, it as u64)).transpose()?;)?)*
                Ok(())
            }
        }

        impl Setting {
            /// Refuses a value past the limit that this setting has as an option of a search.
            pub(crate) fn check_limit(self, value: u64) -> Result<(), String> {
                $($(if self == Self::$setting { $limit.check(value)?; })?)*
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

impl SearchOptions {
    /// Each key that is set, with a value that reads back as it.
    pub(super) fn texts(self) -> Vec<(&'static str, String)> {
        let Self { strategy, evals, time, seed, top, distinct, threads, engine } = self;
        let time = time.map(humantime::format_duration);
        let values = [
            text(strategy),
            text(evals),
            text(time),
            text(seed),
            text(top),
            text(distinct),
            text(threads),
            text(engine),
        ];
        Self::KEYS.iter().zip(values).filter_map(|(&key, value)| Some((key, value?))).collect()
    }
}

fn text(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}
