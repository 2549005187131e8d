//! A layout that is drawn: antmill's own drawing pasted back, or plain rows such as `..T.`.

mod find;
mod frame;
mod lines;
mod marks;

use std::collections::BTreeSet;

use self::find::Drawing;
use self::frame::Frame;
pub(super) use self::lines::Fault;
use self::lines::{Line, lines};
use self::marks::Legend;
use super::checked::Scenario;
use super::layout_text;
use crate::layout::{Layout, Point};
use crate::wording::{counted, excerpt};

/// Where the drawing in this text begins, if it has one.
pub(super) fn start(text: &str, scenario: &Scenario) -> Option<usize> {
    let lines = lines(text);
    find::first(&lines, Frame::of(scenario)).map(|drawing| lines[drawing.lines.start].offset)
}

/// The layout that this text draws, if it has a drawing.
pub(super) fn read(text: &str, scenario: &Scenario) -> Option<Result<Layout, Fault>> {
    let (lines, frame) = (lines(text), Frame::of(scenario));
    let drawing = find::first(&lines, frame)?;
    Some(Pasted { scenario, frame, lines: &lines, drawing }.layout())
}

/// A drawing with the text around it.
struct Pasted<'a> {
    scenario: &'a Scenario,
    frame: Frame,
    lines: &'a [Line],
    drawing: Drawing<'a>,
}

impl Pasted<'_> {
    fn layout(&self) -> Result<Layout, Fault> {
        if let Some(line) = find::another(self.lines, &self.drawing, self.frame) {
            return Err(line.fault("a second grid begins here: give one at a time, or a list"));
        }
        if self.drawing.is_companion(self.lines, self.frame.game) {
            return Err(self.fault("this grid shows the game, and not its layout: give the first"));
        }
        let written = self.written();
        if let Some(block) = self.drawing.block_size() {
            return self.behind_blocks(block, written);
        }
        let drawn = self.drawn()?;
        match written {
            Some((line, written)) if written != drawn => Err(line.fault(format!(
                "the grid shows {drawn}, but the line above it says `{}`: \
                 remove that line to use the grid",
                excerpt(&line.text)
            ))),
            _ => Ok(drawn),
        }
    }

    /// The line of coordinates that `show` prints above its drawing.
    fn written(&self) -> Option<(&Line, Layout)> {
        let above = self.lines[..self.drawing.lines.start].iter().rev();
        let mut bracketed = above.filter(|line| line.text.starts_with('['));
        bracketed.find_map(|line| Some((line, layout_text::parse(&line.text, &mut vec![]).ok()?)))
    }

    fn drawn(&self) -> Result<Layout, Fault> {
        let Frame { origin, rows, columns, .. } = self.frame;
        self.check_size()?;
        let legend = Legend {
            scenario: self.scenario,
            has_axes: self.drawing.rows[0].label.is_some(),
            has_ants: self.drawing.has_grid_beside
                || self.lines.iter().any(|line| marks::tells_of_ants(&line.text)),
        };
        let mut points = Vec::new();
        for (row, drawn) in (origin..origin + rows).zip(&self.drawing.rows) {
            for (column, mark) in (origin..origin + columns).zip(&drawn.marks) {
                let point = Point::new(row as u16, column as u16);
                let fault = |cause| {
                    let place = format!("in row {row}, column {column} of the grid");
                    drawn.line.fault(format!("{place} (counting from {origin}), {cause}"))
                };
                points.extend(legend.is_piece(mark, point).map_err(fault)?.then_some(point));
            }
        }
        Ok(points.into())
    }

    fn check_size(&self) -> Result<(), Fault> {
        let Frame { origin, rows, columns, .. } = self.frame;
        let (drawn, wanted) = (&self.drawing.rows, self.frame.described());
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
            return Err(self.fault(format!(
                "the grid has {high} and {wide}, so it ends at row {row}, column {column}, \
                 but {wanted}"
            )));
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

    /// A large board's drawing only says in which blocks the starts are.
    fn behind_blocks(
        &self,
        [high, wide]: [usize; 2],
        written: Option<(&Line, Layout)>,
    ) -> Result<Layout, Fault> {
        let Some((line, written)) = written else {
            return Err(self.fault(format!(
                "each mark of this grid is a block of {high}×{wide} cells, so it does not say \
                 where the starts are: give their coordinates, which `show` prints above the grid"
            )));
        };
        let block = |point: &Point| {
            let from_origin = |at: u16| usize::from(at).saturating_sub(self.frame.origin);
            (from_origin(point.row) / high, from_origin(point.column) / wide)
        };
        let marked = self.drawing.rows.iter().enumerate().flat_map(|(row, drawn)| {
            let starts = drawn.marks.iter().enumerate().filter(|(_, mark)| **mark == "S");
            starts.map(move |(column, _)| (row, column))
        });
        if marked.collect::<BTreeSet<_>>() != written.points().iter().map(block).collect() {
            return Err(line.fault(format!(
                "the grid does not agree with `{}`, and each of its marks is a block of \
                 {high}×{wide} cells: give the coordinates alone",
                excerpt(&line.text)
            )));
        }
        Ok(written)
    }

    fn fault(&self, cause: impl Into<String>) -> Fault {
        self.lines[self.drawing.lines.start].fault(cause)
    }
}
