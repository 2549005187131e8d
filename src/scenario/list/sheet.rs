//! The rows of a CSV file, as spreadsheets save one or people type one.

use csv::StringRecord;

use super::columns::{Columns, Shape, header_key};
use super::header::{self, Header, begins_like_points, is_blank};
use super::rows::Rows;
use super::{LayoutList, MAX_ROWS, too_many_rows};
use crate::scenario::checked::Scenario;
use crate::scenario::error::Result;
use crate::scenario::layout_text::{is_closing, is_opening};
use crate::scenario::text::{Text, is_space};

pub(super) fn read(text: &Text, scenario: &Scenario) -> Result<LayoutList> {
    let header = header::find(text)?;
    let columns = Columns::new(&header.cells.iter().collect::<Vec<_>>(), scenario);
    let columns = columns.map_err(|cause| text.error_at(header.offset, cause))?;
    let shape = columns.shape;
    refuse_too_many_rows(text, &header)?;

    let mut rows = Rows::new(text, scenario, columns);
    let width = header.cells.len();
    each_row(text, &header, |offset, record| {
        if is_header_again(record, &header.cells) {
            return;
        }
        if let Shape::LayoutPerRow { layout } = shape {
            join_layout_cells(record, layout, &header);
        }
        if record.len() > width && !record.iter().skip(width).all(|cell| cell.chars().all(is_space))
        {
            let cause = format!(
                "the row has {} cells and the header {width}: a cell that holds `{}` needs quotes",
                record.len(),
                char::from(header.delimiter).escape_default()
            );
            return rows.refuse(offset, record, &cause);
        }
        rows.add(offset, record);
    })?;
    rows.finish()
}

/// Visits each row under the header that is not blank, with its offset in the text.
fn each_row(
    text: &Text,
    header: &Header,
    mut visit: impl FnMut(usize, &mut StringRecord),
) -> Result<()> {
    let bytes = text.content().as_bytes();
    let mut reader = header::reader(&bytes[header.offset..], header.delimiter);
    let mut record = StringRecord::new();
    let mut end = header.offset;
    while reader.read_record(&mut record).map_err(|error| text.error(error))? {
        let start = end + bytes[end..].iter().take_while(|&&byte| byte == b'\n').count();
        end = header.offset + reader.position().byte() as usize;
        if end == bytes.len() && has_swallowed_lines(&bytes[start..]) {
            return Err(text.error_at(start, "a quote opens in this row and is never closed"));
        }
        if start > header.offset && !is_blank(&record) {
            visit(start, &mut record);
        }
    }
    Ok(())
}

/// The CSV reader takes all that follows an unclosed quote for one cell of a last row.
fn has_swallowed_lines(last_row: &[u8]) -> bool {
    last_row.trim_ascii_end().contains(&b'\n')
        && last_row.iter().filter(|&&byte| byte == b'"').count() % 2 == 1
}

fn refuse_too_many_rows(text: &Text, header: &Header) -> Result<()> {
    let content = text.content();
    if content.len() > MAX_ROWS && text.line_at(content.len()) > MAX_ROWS {
        let mut rows = 0;
        each_row(text, header, |_, _| rows += 1)?;
        if rows > MAX_ROWS {
            return Err(text.error(too_many_rows()));
        }
    }
    Ok(())
}

/// Files that were joined end to end repeat their header.
fn is_header_again(record: &StringRecord, header: &StringRecord) -> bool {
    !record.as_slice().contains(|character: char| character.is_ascii_digit() || character == '[')
        && record.iter().map(header_key).eq(header.iter().map(header_key))
        || record == header
}

/// A layout typed without quotes falls apart at its own commas, and one typed a point to a cell
/// runs on into the columns that have no header.
fn join_layout_cells(record: &mut StringRecord, column: usize, header: &Header) {
    let Some(first) = record.get(column) else { return };
    let width = header.cells.len();
    if record.len() <= width && first.ends_with("]]") {
        return;
    }
    let is_unnamed = |header: &&str| header.chars().all(is_space);
    let unnamed = header.cells.iter().skip(column + 1).take_while(is_unnamed).count();
    let depth = |cell: &str| {
        cell.matches(is_opening).count() as isize - cell.matches(is_closing).count() as isize
    };
    let (mut end, mut open) = (column + 1, depth(first));
    while let Some(next) = record.get(end) {
        let has_surplus = record.len() - (end - column - 1) > width;
        let runs_on = end <= column + unnamed && begins_alike(first, next);
        if open <= 0 && !(has_surplus && begins_like_points(next)) && !runs_on {
            break;
        }
        open += depth(next);
        end += 1;
    }
    if end > column + 1 {
        let cells: Vec<&str> = record.iter().collect();
        let layout = cells[column..end].join(&char::from(header.delimiter).to_string());
        // Later cells stay under their headers: only a row that was too long gets shorter.
        let taken = (end - column - 1).saturating_sub(cells.len().saturating_sub(width));
        let emptied = vec![""; unnamed.min(taken)];
        *record = [&cells[..column], &[&layout], &emptied, &cells[end..]].concat().into();
    }
}

/// Whether both cells begin with a number, behind the same brackets.
fn begins_alike(first: &str, next: &str) -> bool {
    let opening = |cell: &str| {
        let (before, _) = cell.split_once(char::is_numeric)?;
        Some(before.replace(is_space, ""))
    };
    begins_like_points(next) && opening(next).is_some_and(|own| Some(own) == opening(first))
}
