//! Scenarios, outcomes and times in words.

use std::time::Duration;

pub(in crate::cli) use crate::report::text::figures;
use crate::report::text::{counted, grouped, listed};
use crate::scenario::{AntsField, Field, Scenario};

/// `5x5, 6 towers, damage 10, range 3`, with `pieces` in the middle if there is any.
pub(super) fn setting(scenario: &Scenario, pieces: Option<String>) -> String {
    let pieces = pieces.map_or_else(String::new, |pieces| format!(", {pieces}"));
    match scenario.field() {
        Field::Ants(AntsField { rules, robust, .. }) => {
            let [damage, range] = match robust {
                Some(robust) => [&robust.damage, &robust.range].map(|values| span(values)),
                None => [rules.damage, rules.range].map(|value| value.to_string()),
            };
            format!("{}x{}{pieces}, damage {damage}, range {range}", rules.map.n, rules.map.m)
        }
        Field::Drops(board) => {
            let waterdrops = counted(board.waterdrops().len() as u64, "waterdrop");
            format!("{}x{} with {waterdrops}{pieces}", board.rows(), board.columns())
        }
    }
}

fn span(values: &[u32]) -> String {
    match values {
        [first, _, _, .., last] => format!("{first} to {last}"),
        _ => listed(values, "or"),
    }
}

/// `35 ms`, `1.2 s`, `3m 20s`.
pub(super) fn exact_time(time: Duration) -> String {
    match time.as_secs() {
        0 => format!("{} ms", time.as_millis().max(1)),
        1..60 => format!("{:.1} s", time.as_secs_f64()),
        seconds => humantime::format_duration(Duration::from_secs(seconds)).to_string(),
    }
}

/// `40 seconds`, `3 hours`.
pub(in crate::cli) fn rough_time(seconds: f64) -> String {
    const UNITS: [(f64, &str); 4] =
        [(31_557_600.0, "year"), (86_400.0, "day"), (3_600.0, "hour"), (60.0, "minute")];
    let unit = UNITS.into_iter().find(|(length, _)| seconds >= 2.0 * length);
    let (length, name) = unit.unwrap_or((1.0, "second"));
    counted((seconds / length).round().max(1.0) as u64, name)
}

/// `0.4`, `12,345`, `2.7e18`.
pub(in crate::cli) fn rounded(number: f64) -> String {
    match number {
        ..10.0 if number.fract() != 0.0 => format!("{number:.1}"),
        ..1e13 => grouped(number.round() as u64),
        _ => format!("{number:.1e}"),
    }
}
