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
    let lines = text.split(ends).scan(0, |next, line| {
        let offset = std::mem::replace(next, *next + line.len() + 1);
        Some(Line { offset, text: plain(line) })
    });
    lines.filter(|line| line.words().next().is_some()).collect()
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
