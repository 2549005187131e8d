//! A program's output, cut to a few lines and safe to show on a terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::BOLD;
use crate::check::compare::lines;
use crate::wording::printable;

const MOST_LINES: usize = 12;
const MOST_BYTES: usize = 160;
const MARKED: Style = AnsiColor::Red.on_default().bold();

pub(super) struct Listing<'a> {
    lines: Vec<&'a [u8]>,
    first: usize,
    marked: Option<usize>,
}

impl<'a> Listing<'a> {
    /// The lines around the marked one, or else the first.
    pub fn around(output: &'a [u8], marked: Option<usize>) -> Self {
        let first = marked.map_or(0, |line| (line + 3).saturating_sub(MOST_LINES));
        Self { lines: lines(output), first, marked }
    }

    pub fn end_of(output: &'a [u8]) -> Self {
        let lines = lines(output);
        Self { first: lines.len().saturating_sub(MOST_LINES), lines, marked: None }
    }

    pub fn write(&self, title: &str, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\n{BOLD}{title}{BOLD:#}")?;
        if self.lines.is_empty() {
            return writeln!(out, "  (nothing)");
        }
        if self.first > 0 {
            writeln!(out, "  (from line {})", self.first + 1)?;
        }
        for (number, line) in self.lines.iter().enumerate().skip(self.first).take(MOST_LINES) {
            if self.marked == Some(number) {
                writeln!(out, "{MARKED}> {}{MARKED:#}", in_ascii(&shown(line)))?;
            } else {
                writeln!(out, "  {}", shown(line))?;
            }
        }
        if self.lines.len() > self.first + MOST_LINES {
            writeln!(out, "  (and more)")?;
        } else if self.marked == Some(self.lines.len()) {
            writeln!(out, "{MARKED}> (the end){MARKED:#}")?;
        }
        Ok(())
    }
}

fn shown(line: &[u8]) -> String {
    let mut text = String::new();
    for chunk in line[..line.len().min(MOST_BYTES)].utf8_chunks() {
        text += &printable(chunk.valid());
        text += &chunk.invalid().escape_ascii().to_string();
    }
    if line.len() > MOST_BYTES { text + "..." } else { text }
}

/// A no-break space, a byte-order mark or a look-alike letter would make a wrong line look right.
fn in_ascii(text: &str) -> String {
    let escaped =
        |it: char| if it.is_ascii() { it.to_string() } else { it.escape_unicode().to_string() };
    text.chars().map(escaped).collect()
}
