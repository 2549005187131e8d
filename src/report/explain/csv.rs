//! The variants as CSV.

use std::io::{self, Write};

use csv::{ByteRecord, WriterBuilder};

use super::row::{Entry, Sheet};
use crate::report::csv::{Separator, as_io_error};
use crate::run::explain::Explanation;

pub(crate) fn write(
    explanation: &Explanation,
    top: usize,
    separator: Separator,
    out: &mut dyn Write,
) -> io::Result<()> {
    let sheet = Sheet::new(explanation);
    let mut writer = WriterBuilder::new().delimiter(separator.byte()).from_writer(out);
    writer.write_record(&sheet.headers).map_err(as_io_error)?;
    let (mut record, mut text) = (ByteRecord::new(), String::new());
    for (rank, variant) in (1..).zip(explanation.variants.iter().take(top)) {
        record.clear();
        sheet.row(rank, variant, |entry| {
            text.clear();
            match entry {
                Entry::Cell(cell) => cell.append_to(&mut text),
                Entry::End(end) => text.extend(end.map(|point| point.to_string())),
            }
            record.push_field(text.as_bytes());
        });
        writer.write_byte_record(&record).map_err(as_io_error)?;
    }
    writer.flush()
}
