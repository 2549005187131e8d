//! A grid that has been found, read mark by mark.

use std::ops::Range;

use super::frame::Frame;
use super::lines::{Fault, Line};
use crate::layout::Point;
use crate::scenario::field::GameName;
use crate::wording::counted;

/// Where column numbers would touch, a drawing keeps one in this many.
const SPARSE: usize = 5;

pub(super) struct Drawing<'a> {
    /// Its lines, the column numbers included.
    pub lines: Range<usize>,
    /// At least one.
    pub rows: Vec<Row<'a>>,
    /// The marks that each row should have.
    pub columns: usize,
    pub has_grid_beside: bool,
    /// The difference between two column numbers.
    pub column_step: usize,
}

pub(super) struct Row<'a> {
    pub line: &'a Line,
    pub label: Option<usize>,
    pub marks: Vec<&'a str>,
}

impl Drawing<'_> {
    /// The rows and columns that a mark stands for, if that is more than one cell.
    pub fn block_size(&self) -> Option<[usize; 2]> {
        let labels = self.rows.iter().map(|row| row.label).collect::<Option<Vec<_>>>()?;
        let high = labels.get(1).map_or(1, |second| second.saturating_sub(labels[0]));
        // A drawing that has lost its second row has no blocks.
        let is_even = labels.len() > 2
            && labels.windows(2).all(|two| two[1].checked_sub(two[0]) == Some(high));
        let size = [if is_even { high.max(1) } else { 1 }, (self.column_step / SPARSE).max(1)];
        (size != [1, 1]).then_some(size)
    }

    /// Whether its title makes it the second of the two grids that `show` prints.
    pub fn is_companion(&self, lines: &[Line], game: GameName) -> bool {
        let titles: &[&str] = match game {
            GameName::Ants => &["Where the ants were", "Pheromone"],
            GameName::Drops => &["After second"],
        };
        let title = lines[..self.lines.start].last();
        title.is_some_and(|line| titles.iter().any(|title| line.text.starts_with(title)))
    }

    /// Gives `take` each mark with its point, if the grid fills the frame. `lines` are all of the text's.
    pub fn read(
        &self,
        lines: &[Line],
        frame: Frame,
        mut take: impl FnMut(&str, Point) -> Result<(), String>,
    ) -> Result<(), Fault> {
        self.check_size(lines, frame)?;
        let origin = frame.origin;
        for (row, drawn) in (origin..).zip(&self.rows) {
            for (column, mark) in (origin..).zip(&drawn.marks) {
                take(mark, Point::new(row as u16, column as u16)).map_err(|cause| {
                    let place = format!("in row {row}, column {column} of the grid");
                    drawn.line.fault(format!("{place} (counting from {origin}), {cause}"))
                })?;
            }
        }
        Ok(())
    }

    pub fn fault(&self, lines: &[Line], cause: impl Into<String>) -> Fault {
        lines[self.lines.start].fault(cause)
    }

    fn check_size(&self, lines: &[Line], frame: Frame) -> Result<(), Fault> {
        let Frame { origin, rows, columns, .. } = frame;
        let (drawn, wanted) = (&self.rows, frame.described());
        for (row, own) in (origin..).zip(drawn) {
            if let Some(label) = own.label.filter(|&label| label != row) {
                let cause = format!("the grid has row {label} where row {row} belongs: {wanted}");
                return Err(own.line.fault(cause));
            }
        }
        let width = drawn[0].marks.len();
        if drawn.iter().all(|own| own.marks.len() == width)
            && (drawn.len(), width) != (rows, columns)
        {
            let size = [(drawn.len(), "row"), (width, "column")];
            let [high, wide] = size.map(|(count, noun)| counted(count as u64, noun));
            let [row, column] = size.map(|(count, _)| (origin + count).saturating_sub(1));
            return Err(self.fault(
                lines,
                format!(
                    "the grid has {high} and {wide}, so it ends at row {row}, column {column}, \
                 but {wanted}"
                ),
            ));
        }
        let mut odd = (origin..).zip(drawn).filter(|(_, own)| own.marks.len() != columns);
        odd.next().map_or(Ok(()), |(row, own)| {
            let marks = counted(own.marks.len() as u64, "mark");
            let last = (origin + own.marks.len()).saturating_sub(1);
            Err(own.line.fault(format!(
                "row {row} of the grid has {marks}, so it ends at column {last}, but {wanted}"
            )))
        })
    }
}
