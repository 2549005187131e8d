//! The `'` that keeps a spreadsheet from running a user's text as a formula.
//!
//! A spreadsheet that expects another separator than the file's does not honour its quotes. It
//! begins a cell after each such separator and each line break, so those places are guarded too.

use std::borrow::Cow;

use crate::parse::is_space;

const CURRENCIES: [char; 4] = ['$', '€', '£', '¥'];

/// A cell as it is written to a CSV file that has this delimiter.
pub(crate) fn guard_formula(cell: &str, delimiter: u8) -> Cow<'_, str> {
    let is_number_cell = |at: usize| match cell[..at].chars().next_back() {
        None => is_number(cell),
        Some('\n' | '\r') => false,
        // Without a second separator, the rest of the line would join the number.
        Some(before) => cell[at..].split_once(before).is_some_and(|(piece, _)| is_number(piece)),
    };
    let places = formula_starts(cell, delimiter).filter(|&at| !is_number_cell(at));
    spliced(cell, places, 0, "'")
}

/// Undoes `guard_formula`.
pub(super) fn unguard(cell: &str, delimiter: u8) -> Cow<'_, str> {
    if !cell.contains('\'') {
        return cell.into();
    }
    let places = formula_starts(cell, delimiter).filter(|&at| cell[at..].starts_with('\''));
    spliced(cell, places, 1, "")
}

/// Text that already has guards before a formula gains another, so that it too reads back.
fn formula_starts(cell: &str, delimiter: u8) -> impl Iterator<Item = usize> {
    let splits = move |byte: u8| byte != delimiter && b",;\t\n\r".contains(&byte);
    let is_passed_over = move |next: char| {
        matches!(next, '\'' | '"') || (is_space(next) && !u8::try_from(next).is_ok_and(splits))
    };
    let first = cell.trim_start_matches(|next| next == '\'' || is_space(next));
    let later = (1..).zip(cell.bytes()).filter(move |&(at, before)| {
        splits(before) && is_formula(cell[at..].trim_start_matches(is_passed_over))
    });
    is_formula(first).then_some(0).into_iter().chain(later.map(|(at, _)| at))
}

fn is_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// With `inserted` for the `removed` bytes at each place.
fn spliced<'a>(
    cell: &'a str,
    places: impl Iterator<Item = usize>,
    removed: usize,
    inserted: &str,
) -> Cow<'a, str> {
    let mut places = places.peekable();
    if places.peek().is_none() {
        return cell.into();
    }
    let (mut text, mut copied) = (String::new(), 0);
    for at in places {
        text.extend([&cell[copied..at], inserted]);
        copied = at + removed;
    }
    (text + &cell[copied..]).into()
}

/// A signed number as a spreadsheet shows one: `+3`, `-1e-3`, `-5%`, `-1,5`, `-$1,200.50`.
fn is_number(text: &str) -> bool {
    let Some(rest) = text.trim_matches(' ').strip_prefix(['+', '-']) else { return false };
    let is_unit = |last| last == '%' || CURRENCIES.contains(&last);
    let rest = (rest.strip_prefix(CURRENCIES))
        .or_else(|| Some(rest.strip_suffix(is_unit)?.trim_end_matches([' ', '\u{a0}', '\u{202f}'])))
        .unwrap_or(rest);
    let (digits, exponent) = rest.split_once(['e', 'E']).unwrap_or((rest, "0"));
    let runs: Vec<&str> = digits.split(['.', ',']).collect();
    let is_grouped = runs.iter().skip(1).rev().skip(1).all(|thousands| thousands.len() == 3);
    runs.iter().all(|run| run.bytes().all(|byte| byte.is_ascii_digit()))
        && runs.iter().any(|run| !run.is_empty())
        && is_grouped
        && exponent.parse::<i16>().is_ok()
}
