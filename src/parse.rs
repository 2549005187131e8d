//! Numbers, times and spaces as people type them.

use std::borrow::Cow;
use std::time::Duration;

use crate::wording::excerpt;

/// White space, with the invisible characters that text copied from a web page brings along, and
/// the end-of-file mark of old judge data.
pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}

/// The ASCII twin of a full-width character, which a Chinese or Japanese keyboard types by default.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (u32::from(character) - u32::from('！')) as u8),
        _ => character,
    }
}

pub(crate) fn narrowed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}

/// A whole number, also as spreadsheets write one: `3`, `3.0`, `2e5`.
pub(crate) fn whole_number(text: &str) -> Result<i128, String> {
    let plain = narrowed(text);
    if let Ok(number) = plain.parse() {
        return Ok(number);
    }
    match plain.parse::<f64>() {
        Ok(number) if number.abs() > 1e15 => Err(format!("`{}` is too large", excerpt(text))),
        // `200.000` may as well mean two hundred thousand.
        Ok(number) if number.fract() == 0.0 && !plain.ends_with(".000") => Ok(number as i128),
        _ => Err(format!("`{}` is not a whole number", excerpt(text))),
    }
}

/// A whole number from 0 as a setting takes one: also `1_000_000`.
pub(crate) fn whole<T: TryFrom<i128>>(text: &str) -> Result<T, String> {
    match whole_number(&text.trim().replace('_', ""))? {
        ..0 => Err("it cannot be negative".into()),
        number => number.try_into().map_err(|_| "it is too large".into()),
    }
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
