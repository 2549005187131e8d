//! The log of a search: a CSV row for every layout, in the order counted.

use std::path::PathBuf;

use super::csv::{Csv, Separator};
use super::rows::{Column, Rows};
use crate::run::{LogFile, SearchBuilder};
use crate::scenario::Scenario;
use crate::search::Row;

impl SearchBuilder<'_> {
    /// Writes a CSV row to this file for every layout that is scored, in the order counted. A run
    /// that is resumed continues its log with no gap and no repeat.
    pub fn log(mut self, path: impl Into<PathBuf>) -> Self {
        self.log = Some(LogFile {
            path: path.into(),
            header: |scenario| text(scenario, true, 1, &[]),
            rows: |scenario, first, rows| text(scenario, false, first, rows),
        });
        self
    }
}

fn text(scenario: &Scenario, has_header: bool, first: u64, rows: &[Row]) -> Vec<u8> {
    let (rows, mut text) = (Rows::numbered(scenario, Column::Eval, first, rows), Vec::new());
    let csv = Csv { has_header, ..Csv::plain(Separator::Comma) };
    csv.write(&rows, &mut text).expect("memory takes every byte");
    text
}
