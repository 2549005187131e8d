//! A ranking as CSV.

use std::hint::black_box;
use std::io::{self, Write};

use csv::{ByteRecord, ErrorKind, WriterBuilder};

use super::columns::{Cell, Column};
use super::text::printable;
use crate::run::Findings;
use crate::scenario::guard_formula;

const ROWS_AHEAD: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reader {
    /// Excel takes a file for UTF-8 only if it has a byte-order mark.
    Spreadsheet,
    Pipe,
    /// Users' text must not steer it.
    Terminal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Separator {
    #[value(alias = ",")]
    Comma,
    // What a spreadsheet expects where the decimal mark is a comma.
    #[value(alias = ";")]
    Semicolon,
}

impl Separator {
    pub fn byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
        }
    }
}

pub(crate) fn write(
    findings: &Findings,
    reader: Reader,
    separator: Separator,
    out: &mut dyn Write,
) -> io::Result<()> {
    let delimiter = separator.byte();
    let columns = findings.columns();
    if reader == Reader::Spreadsheet && !is_ascii(findings, &columns) {
        out.write_all("\u{feff}".as_bytes())?;
    }
    let mut writer = WriterBuilder::new().delimiter(delimiter).from_writer(out);
    let (mut record, mut text) = (ByteRecord::new(), String::new());
    let mut write_row = |row: Option<usize>| {
        record.clear();
        for &column in &columns {
            let header = || Cell::Text(findings.header(column));
            match row.map_or_else(header, |row| findings.cell(row, column)) {
                Cell::Text(cell) if reader == Reader::Terminal => {
                    record.push_field(printable(&guard_formula(cell, delimiter)).as_bytes());
                }
                Cell::Text(cell) => record.push_field(guard_formula(cell, delimiter).as_bytes()),
                cell @ (Cell::Number(_) | Cell::Flag(_) | Cell::Layout(_) | Cell::Breach(_)) => {
                    text.clear();
                    cell.append_to(&mut text);
                    record.push_field(text.as_bytes());
                }
            }
        }
        writer.write_byte_record(&record).map_err(as_io_error)
    };
    write_row(None)?;
    for first in (0..findings.len()).step_by(ROWS_AHEAD) {
        let rows = first..findings.len().min(first + ROWS_AHEAD);
        // Ranked layouts lie all over memory. Fetched together, their cache misses overlap.
        for row in rows.clone() {
            black_box(findings.layout(row).points().first().copied());
        }
        rows.map(Some).try_for_each(&mut write_row)?;
    }
    writer.flush()
}

fn is_ascii(findings: &Findings, columns: &[Column]) -> bool {
    columns.iter().filter(|column| matches!(column, Column::Users(_))).all(|&column| {
        let is_other = |row| matches!(findings.cell(row, column), Cell::Text(t) if !t.is_ascii());
        findings.header(column).is_ascii() && !(0..findings.len()).any(is_other)
    })
}

/// The crate's own conversion hides that a pipe was closed.
fn as_io_error(error: csv::Error) -> io::Error {
    let ErrorKind::Io(cause) = error.kind() else { return error.into() };
    io::Error::new(cause.kind(), error)
}
