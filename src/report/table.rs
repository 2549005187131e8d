//! A ranking for people: aligned columns, and the best layout on its map.

use std::io::{self, Write};
use std::iter::repeat_n;

use unicode_width::UnicodeWidthStr;

use super::drawing::drops::Scale;
use super::rows::{Cell, Column, Rows};
use crate::run::Ranking;
use crate::wording::{BOLD, counted, printable};

const GAP: &str = "  ";
/// One long remark must not widen every row. CSV and JSON have the whole text.
const WIDEST_TEXT: usize = 60;

/// A column as it is laid out.
struct Slot {
    column: Column,
    width: usize,
    is_numeric: bool,
}

impl Ranking {
    /// Writes the rows for people, with the best layout on its map. The text has ANSI styles.
    pub fn write_table(&self, mut out: impl Write) -> io::Result<()> {
        write(self, &mut out)
    }
}

fn write(ranking: &Ranking, out: &mut dyn Write) -> io::Result<()> {
    let rows = &Rows::of_ranking(ranking);
    let slots = slots(rows, ranking.is_sweep());
    let (mut line, mut text) = (String::new(), String::new());
    fill(&mut line, &mut text, &slots, |column| Cell::Text(rows.header(column)));
    writeln!(out, "{BOLD}{line}{BOLD:#}")?;
    for row in rows.iter() {
        fill(&mut line, &mut text, &slots, |column| rows.cell(&row, column));
        line.push('\n');
        out.write_all(line.as_bytes())?;
    }
    ranking.answer().map_or(Ok(()), |row| draw(ranking, row, out))
}

/// What names a row goes first, and the layout, which may outgrow the terminal, last.
fn slots(rows: &Rows, is_sweep: bool) -> Vec<Slot> {
    let mut columns = rows.columns.clone();
    columns.sort_by_key(|&column| match column {
        Column::Rank | Column::Eval | Column::From | Column::To => 0,
        Column::Count if is_sweep => 0,
        Column::Users(_) if rows.header(column) == "name" => 1,
        Column::Layout => 3,
        Column::Figure(_) | Column::Count | Column::Users(_) | Column::Breaks | Column::Proved => 2,
    });
    let mut slots = Vec::from_iter(columns.into_iter().map(|column| Slot {
        column,
        width: 0,
        is_numeric: false,
    }));
    let mut text = String::new();
    for row in rows.iter() {
        // The last column needs no padding, so it is not measured.
        for slot in slots.iter_mut().filter(|slot| !matches!(slot.column, Column::Layout)) {
            let cell = rows.cell(&row, slot.column);
            slot.is_numeric = matches!(cell, Cell::Number(_));
            slot.width = slot.width.max(show(cell, &mut text));
        }
    }
    slots.retain(|slot| slot.column != Column::Breaks || slot.width > 0);
    for slot in &mut slots {
        slot.width = slot.width.max(show(Cell::Text(rows.header(slot.column)), &mut text));
    }
    slots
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
#[inline]
fn show(cell: Cell, text: &mut String) -> usize {
    text.clear();
    if let Cell::Text(users) = cell
        && !users.is_empty()
    {
        return show_text(users, text);
    }
    cell.append_to(text);
    text.len()
}

fn show_text(users: &str, text: &mut String) -> usize {
    text.push_str(&printable(users));
    if text.width() > WIDEST_TEXT {
        let mut ends = text.char_indices().map(|(end, _)| end).take(4 * WIDEST_TEXT);
        let fitting = ends.by_ref().take_while(|&end| text[..end].width() < WIDEST_TEXT).last();
        text.truncate(fitting.unwrap_or(0));
        text.push('…');
    }
    text.width()
}

fn draw(ranking: &Ranking, row: usize, out: &mut dyn Write) -> io::Result<()> {
    let (scenario, layout) = (ranking.scenario(), ranking.layout(row));
    let mut title = String::new();
    if let Some(name) = ranking.name(row) {
        show(Cell::Text(name), &mut title);
        title.insert_str(0, ": ");
    } else if ranking.is_sweep() {
        title = format!(": {}", counted(layout.len() as u64, scenario.game().piece()));
    }
    let heading = match ranking.fewest_enough().filter(|_| ranking.best() != Some(row)) {
        Some((_, target)) => format!("Fewest that {}", target.phrase()),
        None => "Best layout".into(),
    };
    writeln!(out, "\n{BOLD}{heading}{title}{BOLD:#}")?;
    write!(out, "{}", scenario.drawing(layout, Scale::Fitted))
}
