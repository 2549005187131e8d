//! Checks a CSV file's quotes. The `csv` crate has no strict mode: it makes some sense of any quote,
//! even if whole rows then vanish into one cell. Its `trim` does not see a quote after a space.

use std::borrow::Cow;
use std::ops::Range;

use crate::parse::is_space;
use crate::scenario::error::Result;
use crate::scenario::text::Text;

const NEVER_CLOSED: &str = "a quote opens in this row and is never closed: \
                            the file is cut short, or the quote is a stray one";
const UNPAIRED: &str = "a quote in this row has no partner\n\
                        Put the whole cell in quotes, and write each quote inside it twice.";

pub(super) struct Quoted<'a> {
    /// The whole text, with each quote that opens a cell moved in front of the spaces before it.
    pub bytes: Cow<'a, [u8]>,
    /// A quote that is only text, as in `5" wide`, if there is an odd number of those.
    pub unpaired: Option<usize>,
    /// The insides of the cells that have several lines.
    pub tall_cells: Vec<Range<usize>>,
}

impl Quoted<'_> {
    /// For a file that a program wrote, where a lone quote means that another one was lost.
    pub fn refuse_unpaired(&self, text: &Text) -> Result<()> {
        self.unpaired.map_or(Ok(()), |at| Err(text.error_at(at, UNPAIRED)))
    }
}

/// Checks the rows from the offset `start` on.
pub(super) fn check(text: &Text, start: usize, delimiter: u8) -> Result<Quoted<'_>> {
    let content = text.content();
    let ends_cell = |next| next == '\n' || next == char::from(delimiter);
    let is_padding = |next| is_space(next) && !ends_cell(next);
    let mut quoted =
        Quoted { bytes: content.as_bytes().into(), unpaired: None, tall_cells: Vec::new() };
    let mut at = start;
    while let Some(open) = next_quote(content, at) {
        let before = content[..open].trim_end_matches(is_padding);
        if !before.chars().next_back().is_none_or(ends_cell) {
            // This may be the true end of a cell whose opening quote seemed to close a stray one.
            if let Some(tall) = quoted.tall_cells.last().filter(|tall| tall.end + 1 == at)
                && !content[at..open].contains('\n')
            {
                return Err(text.error_at(tall.start, runs_on(text, tall.end)));
            }
            quoted.unpaired = quoted.unpaired.xor(Some(open));
            at = open + 1;
            continue;
        }
        let close =
            closing_quote(content, open + 1).ok_or_else(|| text.error_at(open, NEVER_CLOSED))?;
        let inside = &content[open + 1..close];
        let after = content[close + 1..].trim_start_matches(is_padding);
        let is_whole_cell = after.chars().next().is_none_or(ends_cell);
        match (is_whole_cell, inside.contains('\n')) {
            (false, true) => return Err(text.error_at(open, runs_on(text, close))),
            (false, false) if inside.contains(ends_cell) => {
                return Err(text.error_at(open, UNPAIRED));
            }
            (true, true) => quoted.tall_cells.push(open + 1..close),
            (_, false) => {}
        }
        if is_whole_cell && before.len() < open {
            quoted.bytes.to_mut()[before.len()..=open].rotate_right(1);
        }
        at = close + 1;
    }
    Ok(quoted)
}

fn next_quote(content: &str, from: usize) -> Option<usize> {
    content[from..].find('"').map(|ahead| from + ahead)
}

/// The first quote that is not doubled.
fn closing_quote(content: &str, mut from: usize) -> Option<usize> {
    loop {
        let quote = next_quote(content, from)?;
        if !content[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        from = quote + 2;
    }
}

fn runs_on(text: &Text, close: usize) -> String {
    format!(
        "a quote opens in this row, and its cell would run on to a quote in the middle of line {}\n\
         Close the quote or remove it. A quote inside a quoted cell is written twice.",
        text.line_at(close)
    )
}
