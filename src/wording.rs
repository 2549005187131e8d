//! Numbers and users' text, as they appear in messages.

use std::borrow::Cow;
use std::fmt::Display;
use std::time::Duration;

pub(crate) const BOLD: anstyle::Style = anstyle::Style::new().bold();
const EXCERPT_LENGTH: usize = 40;

/// The text with every character that a terminal would obey turned into a visible escape.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_command) {
        return text.into();
    }
    let mut escaped = String::new();
    for character in text.chars() {
        if is_command(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped.into()
}

/// Control characters, line separators and the marks that reverse the direction of text.
fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Enough of the text to recognise it by.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text).into(),
    }
}

/// The text's words, on as few lines of this width as they fit.
pub(crate) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= width => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// `1,238,077`
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1_000), number % 1_000),
    }
}

/// `1 tower`, `6 towers`
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `` `a`, `b` or `c` ``
pub(crate) fn alternatives(names: &[&str]) -> String {
    listed(names.iter().map(|name| format!("`{name}`")), "or")
}

/// The name that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let short = |text: &str| text.chars().nth(EXCERPT_LENGTH).is_none();
    let names = names.into_iter().filter(|name| short(name) && short(typed));
    let likeness = names.map(|name| (strsim::jaro_winkler(typed, name), name));
    let (likeness, name) = likeness.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.75).then_some(name)
}

/// The end of a message about a word that is none of `names`.
pub(crate) fn suggestion(typed: &str, names: &[&str]) -> String {
    match nearest(typed, names.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("expected {}", alternatives(names)),
    }
}

pub(crate) fn texts(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// `a, b and c`, or with another conjunction.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items = texts(items);
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// `2, 3 or 4 towers` or `1 or 4 to 9 towers`, if there is any count. They ascend.
pub(crate) fn any_of(counts: impl Iterator<Item = usize>, noun: &str) -> Option<String> {
    let counts: Vec<_> = counts.collect();
    let plural = if *counts.last()? == 1 { "" } else { "s" };
    let runs = counts.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{first} to {last}")],
        _ => texts(run),
    });
    Some(format!("{} {noun}{plural}", listed(runs, "or")))
}

/// `35 ms`, `1.2 s`, `3m 20s`.
pub(crate) fn exact_time(time: Duration) -> String {
    match time.as_secs() {
        0 => format!("{} ms", time.as_millis().max(1)),
        1..60 => format!("{:.1} s", time.as_secs_f64()),
        seconds => humantime::format_duration(Duration::from_secs(seconds)).to_string(),
    }
}

/// `40 seconds`, `3 hours`.
pub(crate) fn rough_time(seconds: f64) -> String {
    const UNITS: [(f64, &str); 4] =
        [(31_557_600.0, "year"), (86_400.0, "day"), (3_600.0, "hour"), (60.0, "minute")];
    let unit = UNITS.into_iter().find(|(length, _)| seconds >= 2.0 * length);
    let (length, name) = unit.unwrap_or((1.0, "second"));
    counted((seconds / length).round().max(1.0) as u64, name)
}

/// `0.4`, `12,345`, `2.7e18`.
pub(crate) fn rounded(number: f64) -> String {
    match number {
        ..10.0 if number.fract() != 0.0 => format!("{number:.1}"),
        ..1e13 => grouped(number.round() as u64),
        _ => format!("{number:.1e}"),
    }
}
