//! Turns rows of cells into a list, or into one error about all the bad ones.

use std::collections::HashMap;

use csv::StringRecord;

use super::LayoutList;
use super::cells::Cells;
use super::columns::{Columns, Shape, tidy, unique_headers};
use crate::layout::{Layout, Point};
use crate::scenario::checked::{Scenario, check_distinct, given_twice};
use crate::scenario::error::{Error, Result};
use crate::scenario::text::Text;
use crate::scenario::wording::{counted, excerpt, grouped};
use crate::scenario::{layout_text, limits};

const SCREENFUL: usize = 15;

pub(super) struct Rows<'a> {
    text: &'a Text,
    scenario: &'a Scenario,
    columns: Columns,
    layouts: Vec<Layout>,
    cells: Cells,
    ranks: Vec<u32>,
    scratch: Vec<Point>,
    /// For one point a row: the layouts so far, their places by name, and the last row's.
    plans: Vec<Plan>,
    plan_named: HashMap<String, usize>,
    last_plan: Option<usize>,
    /// The offset and the cause of the first bad rows.
    faults: Vec<(usize, String)>,
    bad_rows: u64,
}

#[derive(Default)]
struct Plan {
    points: Vec<Point>,
    /// Each different text that its rows have in a carried column, by that column's slot.
    notes: Vec<(usize, String)>,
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
            plans: Vec::new(),
            plan_named: HashMap::new(),
            last_plan: None,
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
                self.add_point(tidy(cell(name)), [tidy(cell(x)), tidy(cell(y))], record)
            }
        };
        if let Err(cause) = added {
            self.refuse(offset, record, &cause);
        }
    }

    fn add_layout(&mut self, text: &str, record: &StringRecord) -> Result<(), String> {
        let layout = layout_text::parse(text, &mut self.scratch)?;
        self.scenario.check_playable(&layout)?;
        check_distinct(&layout)?;
        self.layouts.push(layout);
        self.cells.push_row(carried_cells(&self.columns, record));
        if let Some(rank) = self.columns.rank {
            self.ranks
                .push(record.get(rank).and_then(|rank| rank.trim().parse().ok()).unwrap_or(0));
        }
        Ok(())
    }

    fn add_point(
        &mut self,
        name: &str,
        [x, y]: [&str; 2],
        record: &StringRecord,
    ) -> Result<(), String> {
        // A spreadsheet's merged cell has its name in the first row only.
        if !name.is_empty() {
            let known = self.plan_named.get(name).copied();
            self.last_plan = known.or_else(|| {
                self.plan_named.insert(name.to_owned(), self.plans.len());
                self.plans.push(Plan::default());
                Some(self.plans.len() - 1)
            });
        }
        let plan = &mut self.plans[self.last_plan.ok_or("the point has no name")?];
        if x.is_empty() || y.is_empty() {
            return Err("a point needs both x and y".into());
        }
        let point = limits::point(limits::whole_number(x)?, limits::whole_number(y)?)?;
        self.scenario.field().check_usable(point)?;
        self.scenario.check_size(plan.points.len() + 1)?;
        if plan.points.contains(&point) {
            return Err(given_twice(point));
        }
        plan.points.push(point);
        for (slot, cell) in carried_cells(&self.columns, record).enumerate() {
            let at = plan.notes.partition_point(|note| note.0 <= slot);
            let mut same_slot = plan.notes[..at].iter().rev().take_while(|note| note.0 == slot);
            if !cell.is_empty() && same_slot.all(|note| note.1 != cell) {
                plan.notes.insert(at, (slot, cell.to_owned()));
            }
        }
        Ok(())
    }

    pub fn refuse(&mut self, offset: usize, record: &StringRecord, cause: &str) {
        self.bad_rows += 1;
        if self.faults.len() < SCREENFUL {
            let name = self.columns.carried.iter().find(|(_, header)| header == "name");
            let name = name.and_then(|&(column, _)| record.get(column)).map(tidy);
            self.faults.push(match name.filter(|name| !name.is_empty()) {
                Some(name) => (offset, format!("in `{}`, {cause}", excerpt(name))),
                None => (offset, cause.to_owned()),
            });
        }
    }

    pub fn finish(mut self) -> Result<LayoutList> {
        if self.bad_rows > 0 {
            return Err(self.error());
        }
        for plan in self.plans {
            let mut row = vec![String::new(); plan.notes.last().map_or(0, |note| note.0 + 1)];
            for (slot, note) in plan.notes {
                let separator = if row[slot].is_empty() { "" } else { "; " };
                row[slot].extend([separator, &note]);
            }
            self.cells.push_row(row.iter().map(String::as_str));
            self.layouts.push(plan.points.into());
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
            file: self.text.place(),
            columns: unique_headers(slots.iter().map(|&slot| &carried[slot])),
            slots,
            layouts: self.layouts,
            cells: self.cells,
            ranks: (!self.ranks.is_empty()).then_some(self.ranks),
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

fn carried_cells<'a>(columns: &Columns, record: &'a StringRecord) -> impl Iterator<Item = &'a str> {
    columns.carried.iter().map_while(|&(column, _)| record.get(column)).map(tidy)
}
