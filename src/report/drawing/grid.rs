//! A rectangle of short marks with labelled axes, and the legend that explains them.

use std::fmt::Write;

use anstyle::Style;

use crate::wording::BOLD;

/// Drawings fit a terminal of this many columns.
pub(crate) const WIDTH: usize = 80;
const GUTTER: usize = 4;
pub(super) const FAINT: Style = Style::new().dimmed();

/// What one cell shows: a few ASCII characters.
#[derive(Clone, PartialEq)]
pub(super) struct Mark {
    text: String,
    style: Style,
}

impl Mark {
    pub fn new(text: impl ToString, style: Style) -> Self {
        Self { text: text.to_string(), style }
    }

    pub fn empty() -> Self {
        Self::new('.', FAINT)
    }
}

/// The labels of the rows or of the columns: `count` of them, `step` apart.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub first: usize,
    pub step: usize,
    pub count: usize,
}

impl Axis {
    fn label(self, index: usize) -> usize {
        self.first + index * self.step
    }

    /// The row or column that holds a coordinate.
    pub fn index(self, coordinate: u16) -> usize {
        (usize::from(coordinate) - self.first) / self.step
    }

    fn digits(self) -> usize {
        self.label(self.count - 1).to_string().len()
    }
}

pub(super) struct Grid {
    pub title: String,
    pub rows: Axis,
    pub columns: Axis,
    /// The characters of a cell, the space before it included.
    pub pitch: usize,
    /// Row by row.
    pub marks: Vec<Mark>,
}

/// Styled text, and the columns that it takes.
type Line = (String, usize);

impl Grid {
    fn lines(&self) -> Vec<Line> {
        let (margin, pitch) = (self.rows.digits() + 1, self.pitch);
        let mut lines = Vec::new();
        if !self.title.is_empty() {
            lines.push((format!("{BOLD}{}{BOLD:#}", self.title), self.title.chars().count()));
        }
        let header = self.header(margin);
        lines.push((format!("{FAINT}{header}{FAINT:#}"), header.len()));
        for (row, marks) in self.marks.chunks(self.columns.count).enumerate() {
            let mut line = format!("{FAINT}{:margin$}{FAINT:#}", self.rows.label(row));
            for Mark { text, style } in marks {
                let _ = write!(line, "{style}{text:>pitch$}{style:#}");
            }
            lines.push((line, margin + pitch * marks.len()));
        }
        lines
    }

    /// Each label ends above its column. Where they would touch, every fifth is kept.
    fn header(&self, margin: usize) -> String {
        let every = if self.columns.digits() < self.pitch { 1 } else { 5 };
        let mut header = String::new();
        for column in (0..self.columns.count).step_by(every) {
            let room = margin + self.pitch * (column + 1) - header.len();
            let _ = write!(header, "{:room$}", self.columns.label(column));
        }
        header
    }
}

/// One grid, or two: side by side if they fit.
pub(super) fn arrange(first: &Grid, second: Option<&Grid>) -> String {
    let width = |lines: &[Line]| lines.iter().map(|line| line.1).max().unwrap_or(0);
    let stacked =
        |lines: Vec<Line>| lines.into_iter().map(|line| line.0 + "\n").collect::<String>();
    let left = first.lines();
    let Some(right) = second.map(Grid::lines) else { return stacked(left) };
    let offset = width(&left) + GUTTER;
    if offset + width(&right) > WIDTH {
        return stacked(left) + "\n" + &stacked(right);
    }
    let joined = |((left, taken), (right, _)): (Line, Line)| {
        left + &" ".repeat(offset - taken) + &right + "\n"
    };
    left.into_iter().zip(right).map(joined).collect()
}

/// The marks with their meanings, on as few lines as fit.
pub(super) fn legend(entries: impl IntoIterator<Item = (Mark, &'static str)>) -> String {
    let mut legend = String::new();
    let mut taken = 0;
    for (Mark { text, style }, meaning) in entries {
        let needed = 3 + text.len() + meaning.len();
        if taken + needed > WIDTH {
            legend.push('\n');
            taken = 0;
        }
        let _ = write!(legend, "  {style}{text}{style:#} {meaning}");
        taken += needed;
    }
    legend + "\n"
}
