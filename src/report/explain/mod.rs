//! What `explain` prints: an account for people, or every variant as CSV or JSON.

mod json;
mod sentences;
mod terminal;

use std::io::{self, Write};

use super::csv::{Csv, Separator};
use super::rows::Rows;
use crate::run::explain::Explanation;

const MOVES_FOR_PEOPLE: usize = 5;

impl Explanation {
    /// Writes an account for people, with ANSI styles, under the layout's `name` if it has one. It
    /// lists `top` moves, or five.
    pub fn write_table(
        &self,
        name: Option<&str>,
        top: Option<usize>,
        mut out: impl Write,
    ) -> io::Result<()> {
        out.write_all(terminal::text(self, name, top.unwrap_or(MOVES_FOR_PEOPLE)).as_bytes())
    }

    /// Writes the `top` variants, or all of them, with the columns of a ranking.
    pub fn write_csv(
        &self,
        top: Option<usize>,
        separator: Separator,
        mut out: impl Write,
    ) -> io::Result<()> {
        Csv::plain(separator).write(&Rows::of_variants(self, top), &mut out)
    }

    /// Writes the layout's figures, what each point is worth, and the `top` variants or all.
    pub fn write_json(&self, top: Option<usize>, mut out: impl Write) -> io::Result<()> {
        json::write(self, top, &mut out)
    }
}
