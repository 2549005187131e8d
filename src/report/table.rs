//! A ranking for people: aligned columns, and the best layout on its map.

use std::io::{self, Write};
use std::iter::repeat_n;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::columns::{Cell, Column};
use super::drawing;
use super::text::{counted, printable};
use crate::replay::Stage;
use crate::run::{Findings, Rows};
use crate::scenario::Field;

const BOLD: Style = Style::new().bold();
const GAP: &str = "  ";
/// One long remark must not widen every row. CSV and JSON have the whole text.
const WIDEST_TEXT: usize = 60;

/// A column as it is laid out.
struct Slot {
    column: Column,
    width: usize,
    is_numeric: bool,
}

pub(crate) fn write(findings: &Findings, out: &mut dyn Write) -> io::Result<()> {
    let slots = slots(findings);
    let (mut line, mut text) = (String::new(), String::new());
    fill(&mut line, &mut text, &slots, |column| Cell::Text(findings.header(column)));
    writeln!(out, "{BOLD}{line}{BOLD:#}")?;
    for row in 0..findings.len() {
        fill(&mut line, &mut text, &slots, |column| findings.cell(row, column));
        line.push('\n');
        out.write_all(line.as_bytes())?;
    }
    findings.answer().map_or(Ok(()), |row| draw(findings, row, out))
}

/// What names a row goes first, and the layout, which may outgrow the terminal, last.
fn slots(findings: &Findings) -> Vec<Slot> {
    let is_sweep = matches!(findings.rows, Rows::Swept(_));
    let mut columns = findings.columns();
    columns.sort_by_key(|&column| match column {
        Column::Rank => 0,
        Column::Count if is_sweep => 0,
        Column::Users(_) if findings.header(column) == "name" => 1,
        Column::Layout => 3,
        Column::Figure(_) | Column::Count | Column::Users(_) | Column::Breaks | Column::Proved => 2,
    });
    let mut text = String::new();
    let slot = |column| {
        let (mut width, mut is_numeric) = (0, false);
        // The last column needs no padding, so it is not measured.
        for row in (0..findings.len()).take_while(|_| column != Column::Layout) {
            let cell = findings.cell(row, column);
            is_numeric = matches!(cell, Cell::Number(_));
            width = width.max(show(cell, &mut text));
        }
        let header = show(Cell::Text(findings.header(column)), &mut text);
        let is_needed = column != Column::Breaks || width > 0;
        is_needed.then_some(Slot { column, width: width.max(header), is_numeric })
    };
    columns.into_iter().filter_map(slot).collect()
}

fn fill<'a>(
    line: &mut String,
    text: &mut String,
    slots: &[Slot],
    cell: impl Fn(Column) -> Cell<'a>,
) {
    line.clear();
    for slot in slots {
        let padding = slot.width.saturating_sub(show(cell(slot.column), text));
        let (before, after) = if slot.is_numeric { (padding, 0) } else { (0, padding) };
        line.extend(repeat_n(' ', before));
        line.push_str(text);
        line.extend(repeat_n(' ', after));
        line.push_str(GAP);
    }
    line.truncate(line.trim_end().len());
}

/// Puts the cell into `text`, and returns how many of a terminal's columns it takes.
fn show(cell: Cell, text: &mut String) -> usize {
    text.clear();
    let Cell::Text(users) = cell else {
        cell.append_to(text);
        return text.len();
    };
    text.push_str(&printable(users));
    if text.width() > WIDEST_TEXT {
        let mut ends = text.char_indices().map(|(end, _)| end).take(4 * WIDEST_TEXT);
        let fitting = ends.by_ref().take_while(|&end| text[..end].width() < WIDEST_TEXT).last();
        text.truncate(fitting.unwrap_or(0));
        text.push('…');
    }
    text.width()
}

fn draw(findings: &Findings, row: usize, out: &mut dyn Write) -> io::Result<()> {
    let (scenario, layout) = (findings.scenario, findings.layout(row));
    let stage = match scenario.field() {
        Field::Ants(ants) => Stage::Ants(ants.rules),
        Field::Drops(board) => Stage::Drops(board),
    };
    let mut title = String::new();
    if let Some(name) = findings.name(row) {
        show(Cell::Text(name), &mut title);
        title.insert_str(0, ": ");
    } else if let Rows::Swept(_) = findings.rows {
        title = format!(": {}", counted(layout.len() as u64, scenario.game().piece()));
    }
    let heading = match findings.fewest_enough().filter(|_| findings.best() != Some(row)) {
        Some((_, goal)) => format!("Fewest that {}", goal.phrase()),
        None => "Best layout".into(),
    };
    writeln!(out, "\n{BOLD}{heading}{title}{BOLD:#}")?;
    write!(out, "{}", drawing::layout(stage, layout, scenario.forbidden().points()))
}
