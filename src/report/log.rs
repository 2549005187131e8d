//! The log of a search: a CSV row for every layout, in the order counted.

use csv::Writer;

use super::columns::Column;
use crate::run::{Findings, Row};
use crate::scenario::Scenario;

pub(crate) fn header(scenario: &Scenario) -> Vec<u8> {
    let findings = Findings::of_rows(scenario, &[]);
    let name = |column| if column == Column::Rank { "eval" } else { findings.header(column) };
    written(|writer| writer.write_record(findings.columns().into_iter().map(name)))
}

/// `first` is the number of the first row.
pub(crate) fn rows(scenario: &Scenario, first: u64, rows: &[Row]) -> Vec<u8> {
    let findings = Findings::of_rows(scenario, rows);
    let (columns, mut text) = (findings.columns(), String::new());
    written(|writer| {
        (0..rows.len()).try_for_each(|row| {
            writer.write_field(itoa::Buffer::new().format(first + row as u64))?;
            for &column in columns.iter().filter(|&&column| column != Column::Rank) {
                text.clear();
                findings.cell(row, column).append_to(&mut text);
                writer.write_field(&text)?;
            }
            writer.write_record(None::<&[u8]>)
        })
    })
}

fn written(write: impl FnOnce(&mut Writer<Vec<u8>>) -> csv::Result<()>) -> Vec<u8> {
    let mut writer = Writer::from_writer(Vec::new());
    write(&mut writer).expect("rows of one length go into memory");
    writer.into_inner().expect("memory takes every byte")
}
