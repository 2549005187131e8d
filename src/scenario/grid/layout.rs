//! A layout that is drawn on its scenario's map.

use std::collections::BTreeSet;

use super::drawing::Drawing;
use super::find;
use super::frame::Frame;
use super::lines::{Fault, Line, lines};
use super::marks::{self, Legend};
use crate::layout::{Layout, Point};
use crate::scenario::checked::Scenario;
use crate::scenario::layout_text;
use crate::wording::excerpt;

/// Where the drawing in this text begins, if it has one.
pub(in crate::scenario) fn start(text: &str, scenario: &Scenario) -> Option<usize> {
    let lines = lines(text);
    find::first(&lines, Frame::of(scenario)).map(|drawing| lines[drawing.lines.start].offset)
}

/// The layout that this text draws, if it has a drawing.
pub(in crate::scenario) fn read(text: &str, scenario: &Scenario) -> Option<Result<Layout, Fault>> {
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
        find::check_alone(self.lines, &self.drawing, self.frame)?;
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
        let legend = Legend {
            scenario: self.scenario,
            has_axes: self.drawing.rows[0].label.is_some(),
            has_ants: self.drawing.has_grid_beside
                || self.lines.iter().any(|line| marks::tells_of_ants(&line.text)),
        };
        let mut points = Vec::new();
        self.drawing.read(self.lines, self.frame, |mark, point| {
            legend.is_piece(mark, point).map(|is_piece| points.extend(is_piece.then_some(point)))
        })?;
        Ok(points.into())
    }

    /// A large board's drawing only says in which blocks the starts are.
    fn behind_blocks(
        &self,
        [high, wide]: [usize; 2],
        written: Option<(&Line, Layout)>,
    ) -> Result<Layout, Fault> {
        let Some((line, written)) = written else {
            return Err(self.drawing.fault(
                self.lines,
                format!(
                    "each mark of this grid is a block of {high}×{wide} cells, so it does not say \
                 where the starts are: give their coordinates, which `show` prints above the grid"
                ),
            ));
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
}
