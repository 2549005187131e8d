//! The rows of a CSV file, as spreadsheets save one or people type one.

use csv::StringRecord;

use super::columns::{Columns, Shape, header_key, is_ranking};
use super::header::{self, Header, begins_like_points, is_blank};
use super::quotes::{self, Quoted};
use super::rows::Rows;
use super::{LayoutList, MAX_ROWS, too_many_rows};
use crate::parse::is_space;
use crate::scenario::checked::Scenario;
use crate::scenario::error::{Error, Result};
use crate::scenario::layout_text::{self, is_closing, is_opening};
use crate::scenario::text::Text;

pub(super) fn read(text: &Text, mut header: Header, scenario: &Scenario) -> Result<LayoutList> {
    let quoted = quotes::check(text, header.offset, header.delimiter)?;
    let bytes = &*quoted.bytes;
    // The header too may have spaces before its quotes.
    let mut reader = header::reader(&bytes[header.offset..], header.delimiter);
    reader.read_record(&mut header.cells).map_err(|error| text.error(error))?;
    let is_ranking = is_ranking(&header.cells.iter().map(header_key).collect::<Vec<_>>());
    if is_ranking {
        quoted.refuse_unpaired(text)?;
    }
    let headers: Vec<_> = header.cells.iter().collect();
    let columns = Columns::new(&headers, header.delimiter, scenario);
    let columns = columns.map_err(|cause| text.error_at(header.offset, cause))?;
    let shape = columns.shape;
    refuse_too_many_rows(text, bytes, &header)?;

    let mut rows = Rows::new(text, scenario, columns);
    let width = header.cells.len();
    each_row(text, bytes, &header, |offset, has_line_end, record| {
        if is_header_again(record, &header.cells) {
            return;
        }
        if is_ranking && !has_line_end && record.len() < width {
            return rows.refuse(offset, record, "the file is cut short in the middle of this row");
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
    Ok(LayoutList { doubt: row_in_a_cell(text, &quoted, &header, shape), ..rows.finish()? })
}

/// Visits each row under the header that is not blank, with its offset in the text and whether
/// its last line is ended.
fn each_row(
    text: &Text,
    bytes: &[u8],
    header: &Header,
    mut visit: impl FnMut(usize, bool, &mut StringRecord),
) -> Result<()> {
    let mut reader = header::reader(&bytes[header.offset..], header.delimiter);
    let mut record = StringRecord::new();
    let mut end = header.offset;
    while reader.read_record(&mut record).map_err(|error| text.error(error))? {
        let start = end + bytes[end..].iter().take_while(|&&byte| byte == b'\n').count();
        end = header.offset + reader.position().byte() as usize;
        if start > header.offset && !is_blank(&record) {
            visit(start, bytes[..end].ends_with(b"\n"), &mut record);
        }
    }
    Ok(())
}

/// Two stray quotes, such as ditto marks, make one well-formed cell of the rows between them.
fn row_in_a_cell(text: &Text, quoted: &Quoted, header: &Header, shape: Shape) -> Option<Error> {
    let is_row = |line: &str| {
        let mut cells: StringRecord = line.split(char::from(header.delimiter)).collect();
        let has_points = match shape {
            Shape::LayoutPerRow { layout } => {
                join_layout_cells(&mut cells, layout, header);
                cells.get(layout).is_some_and(|cell| layout_text::parse(cell, &mut vec![]).is_ok())
            }
            Shape::PointPerRow { x, y, .. } => {
                [x, y].iter().all(|&at| cells.get(at).is_some_and(begins_like_points))
            }
        };
        has_points && cells.len() == header.cells.len() && cells.len() > 1
    };
    let mut cells = quoted.tall_cells.iter();
    let cell = cells.find(|&cell| text.content()[cell.clone()].split('\n').skip(1).any(is_row))?;
    let cause = format!(
        "the quoted cell that runs from here to line {} holds what looks like a row, \
         and is read as text",
        text.line_at(cell.end)
    );
    Some(text.error_at(cell.start, cause))
}

fn refuse_too_many_rows(text: &Text, bytes: &[u8], header: &Header) -> Result<()> {
    if bytes.len() > MAX_ROWS && text.line_at(bytes.len()) > MAX_ROWS {
        let mut rows = 0;
        each_row(text, bytes, header, |_, _, _| rows += 1)?;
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
