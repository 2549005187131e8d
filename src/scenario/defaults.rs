//! A scenario's `[search]` table.

use std::time::Duration;

use super::wording::excerpt;
use crate::engine::Engine;
use crate::search::Strategy;

/// Defaults for the flags of the same name, each within its limit.
#[derive(Clone, Debug, Default)]
pub(crate) struct SearchDefaults {
    pub strategy: Option<Strategy>,
    pub evals: Option<u64>,
    pub time: Option<Duration>,
    pub seed: Option<u64>,
    pub top: Option<usize>,
    pub distinct: Option<usize>,
    pub threads: Option<usize>,
    pub engine: Option<Engine>,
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
