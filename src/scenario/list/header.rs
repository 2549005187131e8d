//! Finds a spreadsheet's header under any title, and with it the delimiter.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::columns::{Shape, find_coordinates, header_key, is_ranking};
use crate::parse::{is_space, narrow};
use crate::scenario::error::{Error, Result};
use crate::scenario::layout_text::is_opening;
use crate::scenario::text::Text;
use crate::wording::{excerpt, nearest};

const DELIMITERS: [u8; 3] = *b",;\t";
/// The header is among this many lines that are not empty, and within this many bytes.
const SEARCHED_LINES: usize = 50;
const SEARCHED_BYTES: usize = 1 << 16;

pub(super) struct Header {
    /// Where its line begins in the text.
    pub offset: usize,
    pub delimiter: u8,
    pub cells: StringRecord,
}

pub(super) fn reader(bytes: &[u8], delimiter: u8) -> Reader<&[u8]> {
    ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(bytes)
}

pub(super) fn is_blank(record: &StringRecord) -> bool {
    record.as_slice().chars().all(is_space)
}

/// A title may itself say "Layout", so a header with points right under it is preferred.
pub(super) fn find(text: &Text) -> Result<Header> {
    let content = text.content();
    let top = &content.as_bytes()[..content.len().min(SEARCHED_BYTES)];
    let delimiters = declared_delimiter(content).map_or(DELIMITERS.to_vec(), |own| vec![own]);
    let mut without_points = None;
    let mut other_cells = Vec::new();
    for offset in line_starts(content).take_while(|&offset| offset < top.len()).take(SEARCHED_LINES)
    {
        for &delimiter in &delimiters {
            let mut records =
                reader(&top[offset..], delimiter).into_records().map_while(Result::ok);
            let Some(cells) = records.next() else { continue };
            let keys: Vec<String> = cells.iter().map(header_key).collect();
            let Some(shape) = Shape::of(&keys) else {
                other_cells.extend(keys.into_iter().map(|key| (offset, key)));
                continue;
            };
            let header = Header { offset, delimiter, cells };
            let below = records.find(|row| !is_blank(row));
            if is_ranking(&keys) || below.is_some_and(|row| has_points(shape, &row)) {
                return Ok(header);
            }
            without_points.get_or_insert(header);
        }
    }
    without_points.ok_or_else(|| no_header(text, &other_cells))
}

/// Excel's first line `sep=|`.
fn declared_delimiter(content: &str) -> Option<u8> {
    let first = content.lines().next()?.trim_matches('"').to_lowercase();
    let [delimiter] = *first.strip_prefix("sep=")?.as_bytes() else { return None };
    Some(delimiter)
}

fn line_starts(content: &str) -> impl Iterator<Item = usize> {
    let is_filler = |character| is_space(character) || ",;\"".contains(character);
    let lines = content.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.len(), line))
    });
    lines.filter(move |(_, line)| !line.chars().all(is_filler)).map(|(start, _)| start)
}

fn has_points(shape: Shape, row: &StringRecord) -> bool {
    let (Shape::LayoutPerRow { layout: column } | Shape::PointPerRow { x: column, .. }) = shape;
    let is_drawn = |cell: &str| cell.contains(['\n', '/']) && cell.contains(['.', 'T', '#', 'S']);
    row.get(column).is_some_and(|cell| begins_like_points(cell) || is_drawn(cell))
}

pub(super) fn begins_like_points(cell: &str) -> bool {
    let start = cell.trim_start_matches(|first| is_space(first) || first == '"');
    start.starts_with(|first| is_opening(first) || narrow(first).is_ascii_digit())
}

fn no_header(text: &Text, keys: &[(usize, String)]) -> Error {
    const EXPECTED: &str = "expected a header with a `layout` column, or with `name`, `x` and `y`";
    if keys.iter().any(|(_, key)| key.starts_with("game=")) {
        return text.error("this looks like a scenario, and a list of layouts belongs here");
    }
    let find = |name: &str| keys.iter().find(|(_, key)| key == name);
    if let (Some(((offset, _), _)), None) = (find_coordinates(find), find("name")) {
        let cause = "there is no `name` column to say which points belong together";
        return text.error_at(*offset, format!("{EXPECTED}: {cause}"));
    }
    let is_near = |key: &str| key.len() < 12 && nearest(key, ["layout"]).is_some();
    match keys.iter().find(|(_, key)| is_near(key)) {
        Some((offset, key)) => {
            text.error_at(*offset, format!("{EXPECTED}: is `{}` meant as `layout`?", excerpt(key)))
        }
        None => text.error(format!("{EXPECTED}, between commas, semicolons or tabs")),
    }
}
