//! Pasted text as plain lines of words.

use crate::parse::{is_space, narrow};

/// Why a text is no layout.
pub(in crate::scenario) struct Fault {
    /// The byte where the line at fault begins.
    pub offset: usize,
    pub cause: String,
}

/// A line that is not blank, without its colour codes and padding.
pub(super) struct Line {
    /// The byte where it begins in the pasted text.
    pub offset: usize,
    pub text: String,
}

impl Line {
    /// A grid from a spreadsheet or a Markdown table has more than spaces between its marks.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let is_between = |next| is_space(next) || ",;:|".contains(next);
        self.text.split(is_between).filter(|word| !word.is_empty())
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { offset: self.offset, cause: cause.into() }
    }
}

/// A text of one line may have `/` between its rows.
pub(super) fn lines(text: &str) -> Vec<Line> {
    let is_one_line = !text.trim_matches(is_space).contains(['\n', '\r']);
    let ends: &[char] = if is_one_line { &['/'] } else { &['\n', '\r'] };
    let separator = sheet_separator(text, ends);
    let lines = text.split(ends).scan(0, |next, line| {
        let offset = std::mem::replace(next, *next + line.len() + 1);
        let filled = separator.filter(|&it| line.contains(it)).map(|it| with_dots(line, it));
        Some(Line { offset, text: plain(filled.as_deref().unwrap_or(line)) })
    });
    lines.filter(|line| line.words().next().is_some()).collect()
}

/// What stands between the cells, if this is a block of a spreadsheet whose free points are empty.
fn sheet_separator(text: &str, ends: &[char]) -> Option<char> {
    let is_mark =
        |cell: &str| cell.trim_matches(is_space).chars().count() <= 2 && !cell.contains('.');
    let rows = || text.split(ends).filter(|line| !line.is_empty());
    ['\t', ',', ';'].into_iter().find(|&separator| {
        rows().all(|row| row.contains(separator) && row.split(separator).all(is_mark))
            && text.contains(|it: char| it.is_alphabetic() || it == '#')
    })
}

/// The empty corner before a row of column numbers is no point.
fn with_dots(row: &str, separator: char) -> String {
    let cells: Vec<_> = row.split(separator).map(|cell| cell.trim_matches(is_space)).collect();
    let is_axis = matches!(cells[..], ["", "0", "1", ..] | ["", "1", "2", "3", "4", "5", ..]);
    let marks = cells[is_axis.into()..].iter().map(|cell| if cell.is_empty() { "." } else { cell });
    marks.collect::<Vec<_>>().join(" ")
}

fn plain(line: &str) -> String {
    let mut plain = String::new();
    let mut characters = line.chars();
    while let Some(next) = characters.next() {
        match narrow(next) {
            // A colour code runs from the escape to a letter.
            '\u{1b}' => _ = characters.find(char::is_ascii_alphabetic),
            '·' | '。' => plain.push('.'),
            // What a word processor makes of three dots.
            '…' => plain.push_str("..."),
            other => plain.push(other),
        }
    }
    plain.trim_matches(|edge| is_space(edge) || "\"'“”".contains(edge)).into()
}
