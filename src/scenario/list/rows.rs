//! Turns rows of cells into a list, or into one error about all the bad ones.

use std::borrow::Cow;

use csv::StringRecord;

use super::LayoutList;
use super::cells::Cells;
use super::columns::{Columns, Shape, tidy, unique_headers};
use super::plans::Plans;
use crate::layout::{Layout, Point};
use crate::parse::whole_number;
use crate::scenario::checked::Scenario;
use crate::scenario::error::{Error, Result};
use crate::scenario::text::Text;
use crate::scenario::{limits, typed_layout};
use crate::wording::{counted, excerpt, grouped};

const SCREENFUL: usize = 15;

pub(super) struct Rows<'a> {
    text: &'a Text,
    scenario: &'a Scenario,
    columns: Columns,
    layouts: Vec<Layout>,
    cells: Cells,
    ranks: Vec<u32>,
    scratch: Vec<Point>,
    plans: Plans,
    /// The offset and the cause of the first bad rows.
    faults: Vec<(usize, String)>,
    bad_rows: u64,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a Text, scenario: &'a Scenario, columns: Columns) -> Self {
        Self {
            text,
            scenario,
            columns,
            layouts: Vec::new(),
            cells: Cells::default(),
            ranks: Vec::new(),
            scratch: Vec::new(),
            plans: Plans::default(),
            faults: Vec::new(),
            bad_rows: 0,
        }
    }

    /// The row begins at `offset` in the text.
    pub fn add(&mut self, offset: usize, record: &StringRecord) {
        let cell = |column| record.get(column).unwrap_or_default();
        let added = match self.columns.shape {
            Shape::LayoutPerRow { layout } => self.add_layout(cell(layout), record),
            Shape::PointPerRow { name, x, y } => {
                let [name, x, y] = [name, x, y].map(|at| tidy(cell(at), self.columns.delimiter));
                self.add_point(&name, [&x, &y], record)
            }
        };
        if let Err(cause) = added {
            self.refuse(offset, record, &cause);
        }
    }

    fn add_layout(&mut self, text: &str, record: &StringRecord) -> Result<(), String> {
        let layout = typed_layout::parse(text, self.scenario, &mut self.scratch);
        let layout = layout.map_err(|fault| fault.cause)?;
        self.layouts.push(layout);
        self.cells.push_row(carried_cells(&self.columns, record));
        if let Some(rank) = self.columns.rank {
            let rank = record.get(rank).and_then(|cell| whole_number(cell.trim()).ok());
            self.ranks.push(rank.and_then(|rank| rank.try_into().ok()).unwrap_or(0));
        }
        Ok(())
    }

    fn add_point(
        &mut self,
        name: &str,
        [x, y]: [&str; 2],
        record: &StringRecord,
    ) -> Result<(), String> {
        let plan = self.plans.named(name)?;
        if x.is_empty() || y.is_empty() {
            return Err("a point needs both x and y".into());
        }
        let point = limits::point(whole_number(x)?, whole_number(y)?)?;
        plan.add_point(point, self.scenario)?;
        plan.add_cells(carried_cells(&self.columns, record));
        Ok(())
    }

    pub fn refuse(&mut self, offset: usize, record: &StringRecord, cause: &str) {
        self.bad_rows += 1;
        if self.faults.len() < SCREENFUL {
            let name = self.columns.carried.iter().find(|(_, header)| header == "name");
            let name = name.and_then(|&(column, _)| record.get(column));
            let name = name.map(|name| tidy(name, self.columns.delimiter));
            self.faults.push(match name.filter(|name| !name.is_empty()) {
                Some(name) => (offset, format!("in `{}`, {cause}", excerpt(&name))),
                None => (offset, cause.to_owned()),
            });
        }
    }

    pub fn finish(mut self) -> Result<LayoutList> {
        if self.bad_rows > 0 {
            return Err(self.error());
        }
        for (layout, cells) in self.plans.into_rows() {
            self.cells.push_row(cells.iter());
            self.layouts.push(layout);
        }
        if self.layouts.is_empty() {
            return Err(self.text.error("there are no layouts under the header"));
        }
        let carried = &self.columns.carried;
        let is_used = |&slot: &usize| {
            !carried[slot].1.is_empty()
                || (0..self.layouts.len()).any(|row| !self.cells.get(row, slot).is_empty())
        };
        let slots: Vec<usize> = (0..carried.len()).filter(is_used).collect();
        Ok(LayoutList {
            path: None,
            file: self.text.place(),
            columns: unique_headers(slots.iter().map(|&slot| &carried[slot])),
            slots,
            layouts: self.layouts,
            cells: self.cells,
            ranks: (!self.ranks.is_empty()).then_some(self.ranks),
            doubt: None,
        })
    }

    fn error(&self) -> Error {
        if let [(offset, cause)] = self.faults.as_slice() {
            return self.text.error_at(*offset, cause);
        }
        let mut message = format!("{} cannot be played", counted(self.bad_rows, "row"));
        for (offset, cause) in &self.faults {
            message += &format!("\n  line {}: {cause}", self.text.line_at(*offset));
        }
        if let more @ 1.. = self.bad_rows - self.faults.len() as u64 {
            message += &format!("\n  and {} more", grouped(more));
        }
        self.text.error(message)
    }
}

fn carried_cells<'a>(
    columns: &Columns,
    record: &'a StringRecord,
) -> impl Iterator<Item = Cow<'a, str>> {
    let cells = columns.carried.iter().map_while(|&(column, _)| record.get(column));
    cells.map(|cell| tidy(cell, columns.delimiter))
}
