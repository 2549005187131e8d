//! Rows as CSV.

use std::hint::black_box;
use std::io::{self, Write};
use std::iter::from_fn;

use csv::{ByteRecord, ErrorKind, WriterBuilder};

use super::rows::{Cell, Column, RowView, Rows};
use crate::run::Ranking;
use crate::scenario::guard_formula;
use crate::wording::printable;

const ROWS_AHEAD: usize = 256;

/// Who will read a CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CsvTarget {
    /// Text that is not ASCII gets the byte-order mark without which Excel misreads it.
    Spreadsheet,
    /// Another program.
    Pipe,
    /// Users' text loses the characters that a terminal would obey.
    Terminal,
}

/// What stands between the cells of a CSV.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Separator {
    /// The usual one.
    #[default]
    #[cfg_attr(feature = "cli", value(alias = ","))]
    Comma,
    /// What a spreadsheet expects where the decimal mark is a comma.
    #[cfg_attr(feature = "cli", value(alias = ";"))]
    Semicolon,
}

impl Ranking {
    /// Writes the rows as `--format csv` does. No cell can run as a spreadsheet's formula.
    ///
    /// ```
    /// use antmill::{CsvTarget, Scenario, Separator};
    ///
    /// let ranking = Scenario::ants(3, 5).towers(1).damage(1).range(2).build()?.search().run()?;
    /// let mut csv = Vec::new();
    /// ranking.write_csv(Separator::Comma, CsvTarget::Pipe, &mut csv)?;
    /// assert!(csv.starts_with(b"rank,survival,"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_csv(
        &self,
        separator: Separator,
        target: CsvTarget,
        mut out: impl Write,
    ) -> io::Result<()> {
        let rows = Rows::of_ranking(self);
        if target == CsvTarget::Spreadsheet && !is_ascii(&rows) {
            out.write_all("\u{feff}".as_bytes())?;
        }
        Csv { separator, target, has_header: true }.write(&rows, &mut out)
    }
}

pub(super) struct Csv {
    pub separator: Separator,
    pub target: CsvTarget,
    pub has_header: bool,
}

impl Csv {
    /// For rows that hold no user's text.
    pub fn plain(separator: Separator) -> Self {
        Self { separator, target: CsvTarget::Pipe, has_header: true }
    }

    pub fn write(self, rows: &Rows, out: &mut dyn Write) -> io::Result<()> {
        let delimiter = match self.separator {
            Separator::Comma => b',',
            Separator::Semicolon => b';',
        };
        let mut writer = WriterBuilder::new().delimiter(delimiter).from_writer(out);
        let (mut record, mut text) = (ByteRecord::new(), String::new());
        let mut write_row = |row: Option<&RowView>| {
            record.clear();
            for &column in &rows.columns {
                let cell = match row {
                    Some(row) => rows.cell(row, column),
                    None => Cell::Text(rows.header(column)),
                };
                text.clear();
                match (cell, self.target) {
                    (Cell::Text(""), _) => {}
                    (Cell::Text(cell), CsvTarget::Terminal) => {
                        text.push_str(&printable(&guard_formula(cell, delimiter)));
                    }
                    (Cell::Text(cell), _) => text.push_str(&guard_formula(cell, delimiter)),
                    (cell, _) => cell.append_to(&mut text),
                }
                record.push_field(text.as_bytes());
            }
            writer.write_byte_record(&record).map_err(as_io_error)
        };
        if self.has_header {
            write_row(None)?;
        }
        let mut rest = rows.iter();
        let chunks = from_fn(|| Some(Vec::from_iter(rest.by_ref().take(ROWS_AHEAD))));
        for chunk in chunks.take_while(|chunk| !chunk.is_empty()) {
            // Ranked layouts lie all over memory. Fetched together, their cache misses overlap.
            for row in &chunk {
                black_box(row.layout.points().first().copied());
            }
            chunk.iter().map(Some).try_for_each(&mut write_row)?;
        }
        writer.flush()
    }
}

fn is_ascii(rows: &Rows) -> bool {
    rows.columns.iter().filter(|column| matches!(column, Column::Users(_))).all(|&column| {
        let is_other = |row| matches!(rows.cell(&row, column), Cell::Text(t) if !t.is_ascii());
        rows.header(column).is_ascii() && !rows.iter().any(is_other)
    })
}

/// The crate's own conversion hides that a pipe was closed.
fn as_io_error(error: csv::Error) -> io::Error {
    let ErrorKind::Io(cause) = error.kind() else { return error.into() };
    io::Error::new(cause.kind(), error)
}
