//! Gathers a list with one point a row into layouts, by name.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::layout::{Layout, Point};
use crate::parse::is_space;
use crate::scenario::checked::{Scenario, given_twice};
use crate::wording::excerpt;

#[derive(Default)]
pub(super) struct Plans {
    list: Vec<Plan>,
    /// Places in `list`, by `loose_name`.
    places: HashMap<String, usize>,
    /// The plan of the row above.
    last: Option<usize>,
}

pub(super) struct Plan {
    name: Box<str>,
    points: Vec<Point>,
    /// Each different text that its rows have in a carried column, by that column's slot.
    notes: Vec<(usize, String)>,
}

impl Plans {
    /// A spreadsheet's merged cell has its name in the first row only, so no name is the last one.
    pub fn named(&mut self, name: &str) -> Result<&mut Plan, String> {
        let is_last = self.last.is_some_and(|last| *self.list[last].name == *name);
        if !name.is_empty() && !is_last {
            let place = *self.places.entry(loose_name(name)).or_insert(self.list.len());
            self.last = Some(place);
            match self.list.get(place) {
                None => self.list.push(Plan { name: name.into(), points: vec![], notes: vec![] }),
                Some(plan) if is_same_text(&plan.name, name) => {}
                Some(plan) => {
                    return Err(format!(
                        "the name is nearly `{}`: spell both alike for one layout, or rename one",
                        excerpt(&plan.name)
                    ));
                }
            }
        }
        Ok(&mut self.list[self.last.ok_or("the point has no name")?])
    }

    /// Each layout with its carried cells, in the order of their first rows.
    pub fn into_rows(self) -> impl Iterator<Item = (Layout, Vec<String>)> {
        self.list.into_iter().map(|plan| {
            let mut row = vec![String::new(); plan.notes.last().map_or(0, |note| note.0 + 1)];
            for (slot, note) in plan.notes {
                let separator = if row[slot].is_empty() { "" } else { "; " };
                row[slot].extend([separator, &note]);
            }
            (plan.points.into(), row)
        })
    }
}

impl Plan {
    pub fn add_point(&mut self, point: Point, scenario: &Scenario) -> Result<(), String> {
        scenario.field().check_usable(point)?;
        scenario.check_size(self.points.len() + 1)?;
        if self.points.contains(&point) {
            return Err(given_twice(point));
        }
        self.points.push(point);
        Ok(())
    }

    pub fn add_cells(&mut self, cells: impl Iterator<Item = impl AsRef<str>>) {
        for (slot, cell) in cells.enumerate() {
            let cell = cell.as_ref();
            let at = self.notes.partition_point(|note| note.0 <= slot);
            let mut same_slot = self.notes[..at].iter().rev().take_while(|note| note.0 == slot);
            if !cell.is_empty() && same_slot.all(|note| !is_same_text(&note.1, cell)) {
                self.notes.insert(at, (slot, cell.to_owned()));
            }
        }
    }
}

/// An accent is one character or two, depending on where it was typed.
fn is_same_text(a: &str, b: &str) -> bool {
    a == b || (!(a.is_ascii() && b.is_ascii()) && a.nfc().eq(b.nfc()))
}

/// What stays of a name however it is typed: no letter case, spaces, final stop or Unicode form.
pub(super) fn loose_name(name: &str) -> String {
    let letters = name.trim_end_matches(['.', '。']).nfkc().filter(|&next| !is_space(next));
    letters.flat_map(char::to_lowercase).collect()
}
