//! The leading `'` that keeps a spreadsheet from running a user's text as a formula.

use std::borrow::Cow;

use crate::scenario::text::is_space;

/// A cell as it is written to CSV.
pub(crate) fn guard_formula(cell: &str) -> Cow<'_, str> {
    if looks_like_formula(cell) && !is_negative_number(cell) {
        format!("'{cell}").into()
    } else {
        cell.into()
    }
}

/// Undoes `guard_formula`.
pub(super) fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
}

/// Text that already has quotes before a formula gains another, so that it too reads back.
fn looks_like_formula(cell: &str) -> bool {
    let start = cell.trim_start_matches(|first| first == '\'' || is_space(first));
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

fn is_negative_number(cell: &str) -> bool {
    let is_plain = |rest: &str| rest.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    cell.strip_prefix('-').is_some_and(is_plain) && cell.parse::<f64>().is_ok()
}
