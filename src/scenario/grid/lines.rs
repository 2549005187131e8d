//! Pasted text as plain lines of words.

use crate::parse::{is_space, narrow};

/// Why a text is no layout, or no map.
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
        let is_between = |next| is_space(next) || ",;:|\"".contains(next);
        self.text.split(is_between).filter(|word| !word.is_empty())
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { offset: self.offset, cause: cause.into() }
    }
}

/// Cells that are all numbers or empty are a list, and not a grid.
pub(super) fn lines(text: &str) -> Vec<Line> {
    split(text, text.contains(|it: char| it.is_alphabetic() || it == '#'))
}

/// A text of one line may have `/` between its rows.
pub(super) fn split(text: &str, may_be_sheet: bool) -> Vec<Line> {
    let is_one_line = !text.trim_matches(is_space).contains(['\n', '\r']);
    let ends: &[char] = if is_one_line { &['/'] } else { &['\n', '\r'] };
    let separator = sheet_separator(text, ends).filter(|_| may_be_sheet);
    let corner = separator.and_then(|separator| axes_corner(text, separator));
    // Where a zero is an empty cell, a cell with nothing in it is none.
    let separator = separator.filter(|_| corner.is_some() || !text.contains('0'));
    let lines = text.split(ends).scan(0, |next, line| {
        let offset = std::mem::replace(next, *next + line.len() + 1);
        let line = if corner == Some(offset) { &line[1..] } else { line };
        let filled = separator.filter(|&it| line.contains(it)).map(|it| with_dots(line, it));
        Some(Line { offset, text: plain(filled.as_deref().unwrap_or(line)) })
    });
    lines.filter(|line| line.words().next().is_some()).collect()
}

/// What stands between the cells, if this is a block of a spreadsheet whose free points are empty.
fn sheet_separator(text: &str, ends: &[char]) -> Option<char> {
    let is_mark = |cell: &str| trimmed(cell).chars().count() <= 2 && !cell.contains('.');
    let rows = || text.split(ends).filter(|line| !line.trim_matches(' ').is_empty());
    ['\t', ',', ';'].into_iter().find(|&separator| {
        rows().all(|row| row.contains(separator) && row.split(separator).all(is_mark))
    })
}

/// Where the empty corner of a spreadsheet's row and column numbers is. It is no point.
fn axes_corner(text: &str, separator: char) -> Option<usize> {
    let table = text.trim_start_matches(['\n', '\r']);
    let mut rows = table.lines();
    let header = rows.next()?.strip_prefix(separator)?.split(separator);
    let labels = rows.filter_map(|row| Some(row.split_once(separator)?.0));
    let count_from = |origin: usize| {
        let is_next = |(cell, number): (&str, usize)| trimmed(cell).parse() == Ok(number);
        header.clone().zip(origin..).all(is_next)
            && labels.clone().take(3).zip(origin..).all(is_next)
    };
    (count_from(0) || count_from(1)).then_some(text.len() - table.len())
}

fn with_dots(row: &str, separator: char) -> String {
    let marks =
        row.split(separator).map(trimmed).map(|cell| if cell.is_empty() { "." } else { cell });
    marks.collect::<Vec<_>>().join(" ")
}

fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|edge| is_space(edge) || edge == '"')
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
