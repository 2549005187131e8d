//! Finds a grid among its titles, its legend and whatever else was pasted with it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::drawing::{Drawing, Row};
use super::frame::Frame;
use super::lines::{Fault, Line};
use crate::scenario::field::GameName;
use crate::scenario::layout_text::is_opening;

pub(super) fn first(lines: &[Line], frame: Frame) -> Option<Drawing<'_>> {
    (0..lines.len()).find_map(|at| with_axes(lines, at, frame)).or_else(|| {
        let is_whole_row = |line: &Line| has_width(line, frame) && is_plainly_a_row(line);
        // On a narrow map, no row need be plainly one: `N.` over `.C`.
        let could_be_row = |line: &Line| {
            lines.len() >= frame.rows && has_width(line, frame) && is_mostly_marks(line)
        };
        let at = (lines.iter().position(is_whole_row))
            .or_else(|| lines.iter().position(is_plainly_a_row))
            .or_else(|| lines.iter().position(could_be_row))?;
        Some(with_row_numbers(lines, at, frame).unwrap_or_else(|| plain(lines, at, frame)))
    })
}

/// A grid of any size. Without axes it has every line from the first row to the last, so that a
/// faulty row is never taken for a title.
pub(super) fn of_any_size(lines: &[Line]) -> Option<Drawing<'_>> {
    let under_axes = |at: usize| {
        let (header, below) = (&lines[at], lines.get(at + 1)?);
        let drawing = numbered(lines, at, below.words().count() - 1)?;
        // Rows of digits can begin like axes.
        let is_plain_row = header.words().skip(1).all(|word| word.len() == 1)
            && (characters(header).count() == characters(below).count()
                || lines[..at].last().is_some_and(is_row_of_a_map));
        let is_whole = !drawing.has_grid_beside || header.words().count() == 2 * drawing.columns;
        (is_whole && !is_plain_row && !drawing.rows[0].marks.is_empty()).then_some(drawing)
    };
    (0..lines.len()).find_map(under_axes).or_else(|| {
        let mut widths = BTreeMap::new();
        for (at, line) in lines.iter().enumerate().filter(|(_, line)| is_row_of_a_map(line)) {
            widths.entry(tokens(line).len()).or_insert((0, Reverse(at))).0 += 1;
        }
        let (columns, _) = widths.into_iter().max_by_key(|&(_, votes)| votes)?;
        let could_be_row = |line: &Line| {
            let is_alike = tokens(line).len() == columns && characters(line).count() == columns;
            is_row_of_a_map(line) || (is_alike && !line.text.starts_with("```"))
        };
        let (start, last) =
            (lines.iter().position(could_be_row)?, lines.iter().rposition(could_be_row)?);
        Some(unnumbered(lines, start..last + 1, columns))
    })
}

/// Refuses a text that has a further grid, or only the second of those that `show` prints.
pub(super) fn check_alone(lines: &[Line], own: &Drawing, frame: Frame) -> Result<(), Fault> {
    if let Some(line) = another(lines, own, frame) {
        return Err(line.fault("a second grid begins here: give one at a time, or a list"));
    }
    if own.is_companion(lines, frame.game) {
        return Err(
            own.fault(lines, "this grid shows the game, and not its layout: give the first")
        );
    }
    Ok(())
}

/// The first line of a further layout's drawing.
fn another<'a>(lines: &'a [Line], own: &Drawing, frame: Frame) -> Option<&'a Line> {
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        let is_whole_row = || is_plainly_a_row(line) && has_width(line, frame);
        at = match with_axes(lines, at, frame) {
            _ if own.lines.contains(&at) => own.lines.end,
            Some(other) if other.is_companion(lines, frame.game) => other.lines.end,
            Some(_) => return Some(line),
            None if is_whole_row() => return Some(line),
            None => at + 1,
        };
    }
    None
}

fn with_axes(lines: &[Line], at: usize, frame: Frame) -> Option<Drawing<'_>> {
    let drawing = numbered(lines, at, frame.columns)?;
    // Waterdrops in a plain grid, and layouts in a list, can look like numbered rows too.
    let is_plain_row = has_width(&lines[at], frame) && has_width(&lines[at + 1], frame);
    let is_drawn = |row: &Row| {
        row.marks.iter().any(|mark| number(mark).is_none()) && !row.line.text.contains(is_opening)
    };
    (!is_plain_row && drawing.rows.iter().any(is_drawn)).then_some(drawing)
}

/// Column numbers on the line `at`, over numbered rows. If some are left out, it has `columns`.
fn numbered(lines: &[Line], at: usize, columns: usize) -> Option<Drawing<'_>> {
    let numbers: Vec<usize> = lines[at].words().map(number).collect::<Option<_>>()?;
    let origin = *numbers.first().filter(|&&first| first <= 1)?;
    // A second grid's numbers begin again.
    let own = 1 + numbers[1..].iter().take_while(|&&next| next != origin).count();
    let column_step = if own > 1 { numbers[1].checked_sub(origin)? } else { 1 };
    if numbers[..own].windows(2).any(|two| two[1].checked_sub(two[0]) != Some(column_step)) {
        return None;
    }
    let has_grid_beside = own < numbers.len();
    let columns = if column_step == 1 { own } else { columns };
    lines.get(at + 1)?.words().next().and_then(number).filter(|&label| label == origin)?;
    let rows = numbered_rows(&lines[at + 1..], columns, has_grid_beside);
    Some(Drawing { lines: at..at + 1 + rows.len(), rows, columns, has_grid_beside, column_step })
}

/// Numbered rows round the line `at`, whose column numbers were left behind.
fn with_row_numbers(lines: &[Line], at: usize, frame: Frame) -> Option<Drawing<'_>> {
    let is_numbered = |line: &&Line| line.words().next().and_then(number).is_some();
    let words = lines[at].words().count();
    if !is_numbered(&&lines[at]) || words < 2 || has_width(&lines[at], frame) {
        return None;
    }
    let is_alike = |line: &&Line| is_numbered(line) && line.words().count() == words;
    let start = at - lines[..at].iter().rev().take_while(is_alike).count();
    let has_grid_beside = words == 2 * (frame.columns + 1);
    let rows = numbered_rows(&lines[start..], frame.columns, has_grid_beside);
    let is_counted = rows.first()?.label == Some(frame.origin)
        && rows.is_sorted_by(|above, below| above.label < below.label);
    let lines = start..start + rows.len();
    is_counted.then_some(Drawing {
        lines,
        rows,
        columns: frame.columns,
        has_grid_beside,
        column_step: 1,
    })
}

/// Up to the first that is out of order, so that a long file of numbers is not read over and over.
fn numbered_rows(lines: &[Line], width: usize, has_grid_beside: bool) -> Vec<Row<'_>> {
    let row = |line| {
        let mut words: Vec<&str> = Line::words(line).collect();
        let label = words.remove(0);
        if has_grid_beside {
            // Counted from the right, the second grid is found even if a mark of the first is lost.
            let ends = [words.len().saturating_sub(width + 1), width].into_iter();
            let mut ends = ends.filter(|&end| end > 0 && words.get(end) == Some(&label));
            words.truncate(ends.next().unwrap_or(words.len()));
        }
        Some(Row { line, label: Some(number(label)?), marks: marks(words, width) })
    };
    let mut rows: Vec<Row> = Vec::new();
    for row in lines.iter().map_while(row) {
        let is_in_order = rows.last().is_none_or(|above| above.label < row.label);
        rows.push(row);
        if !is_in_order {
            break;
        }
    }
    rows
}

/// The rows round the line `at`.
fn plain(lines: &[Line], at: usize, frame: Frame) -> Drawing<'_> {
    let is_wet = |line: &Line| {
        frame.game == GameName::Drops && characters(line).all(|mark| matches!(mark, '1'..='4'))
    };
    let is_row = |line: &&Line| match has_width(line, frame) {
        true => is_mostly_marks(line) || is_wet(line),
        false => is_plainly_a_row(line),
    };
    let mut start = at - lines[..at].iter().rev().take_while(is_row).count();
    let mut end = at + 1 + lines[at + 1..].iter().take_while(is_row).count();
    // While rows are missing, a neighbour is more likely a faulty row than a title or a legend.
    let could_be_row = |line: &Line| has_width(line, frame) || is_mostly_marks(line);
    while end - start < frame.rows {
        if lines.get(end).is_some_and(could_be_row) {
            end += 1;
        } else if lines[..start].last().is_some_and(could_be_row) {
            start -= 1;
        } else {
            break;
        }
    }
    unnumbered(lines, start..end, frame.columns)
}

fn unnumbered(lines: &[Line], own: Range<usize>, columns: usize) -> Drawing<'_> {
    let row = |line| Row { line, label: None, marks: marks(line.words().collect(), columns) };
    let rows = lines[own.clone()].iter().map(row).collect();
    Drawing { lines: own, rows, columns, has_grid_beside: false, column_step: 1 }
}

/// A word to a mark if that fits, or else a character to a mark.
fn marks(words: Vec<&str>, width: usize) -> Vec<&str> {
    if words.len() == width && width > 1 {
        return words;
    }
    words.into_iter().flat_map(|word| word.split_inclusive(|_| true)).collect()
}

fn number(word: &str) -> Option<usize> {
    word.parse().ok()
}

fn characters(line: &Line) -> impl Iterator<Item = char> {
    line.words().flat_map(str::chars)
}

fn has_width(line: &Line, frame: Frame) -> bool {
    characters(line).count() == frame.columns
}

/// Marks, but for a slip or two, or for one other character throughout, as in `__T_`.
fn is_mostly_marks(line: &Line) -> bool {
    let is_mark = |next: &char| ".T#SNCRx1234".contains(*next);
    let others: Vec<char> = characters(line).filter(|next| !is_mark(next)).collect();
    let is_one_other = others.windows(2).all(|two| two[0] == two[1]);
    characters(line).any(|next| ".T#SNCR".contains(next))
        && !line.text.contains(is_opening)
        && (is_one_other || 2 * others.len() < characters(line).count())
}

/// Not a title such as `T2` or `# 1`, the end of a sentence, or a number such as `1.5`.
fn is_plainly_a_row(line: &Line) -> bool {
    let has_piece = line.text.contains(['T', '#', 'S'])
        && (characters(line).count() > 3 || characters(line).all(|next| ".T#SNCR".contains(next)));
    let has_dots = line.text.contains("..") || line.words().any(|word| word == ".");
    is_mostly_marks(line) && (has_dots || has_piece)
}

/// A line's words, or the characters of its only one.
fn tokens(line: &Line) -> Vec<&str> {
    let words: Vec<&str> = line.words().collect();
    let width = words.len();
    marks(words, width)
}

/// More than half marks, or half if one is a dot: a title may have digits too.
fn is_row_of_a_map(line: &Line) -> bool {
    let is_mark = |next: char| ".TSNCRx01234".contains(next);
    let has_dot = line.words().any(|word| word.contains('.') && word.len() <= 2);
    let is_mostly = |marks: usize, all: usize| 2 * marks + usize::from(has_dot) > all;
    let by_word = line.words().filter(|word| word.chars().all(is_mark)).count();
    let by_character = characters(line).filter(|&next| is_mark(next)).count();
    !line.text.contains(is_opening)
        && (is_mostly(by_word, line.words().count())
            || is_mostly(by_character, characters(line).count())
            || line.text.starts_with(".."))
}
