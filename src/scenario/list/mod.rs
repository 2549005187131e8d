//! The user's own layouts, from a spreadsheet or from one of antmill's rankings.

mod cells;
mod columns;
mod formula;
mod header;
mod json;
mod plans;
mod quotes;
mod rows;
mod sheet;

use std::path::Path;

use self::cells::Cells;
pub(crate) use self::formula::guard_formula;
use self::header::Header;
use self::plans::loose_name;
use super::checked::Scenario;
use super::error::{Error, Place, Result};
use super::field::GameName;
use super::message::{self, Message};
use super::setting::Setting;
use super::text::{FileKind, Text, is_space};
use super::users_list::UsersList;
use super::wording::{counted, excerpt, grouped, nearest};
use super::{grid, typed_layout};
use crate::layout::Layout;

const MAX_ROWS: usize = 10_000_000;

/// At least one layout, each playable, with the user's other cells.
#[derive(Debug)]
pub(crate) struct LayoutList {
    file: Place,
    layouts: Vec<Layout>,
    columns: Vec<String>,
    /// Where each column's cells are in `cells`, which also has unused columns.
    slots: Vec<usize>,
    cells: Cells,
    /// The file's own `rank` column, with 0 for a cell that is not a number.
    ranks: Option<Vec<u32>>,
    /// What was read as CSV demands, but may have been meant otherwise.
    doubt: Option<Error>,
}

impl LayoutList {
    pub fn read(path: &Path, scenario: &Scenario) -> Result<Self> {
        Self::parse(&Text::read(path, FileKind::LayoutList)?, scenario)
    }

    pub(super) fn parse(text: &Text, scenario: &Scenario) -> Result<Self> {
        text.refuse_if_empty()?;
        let json_fault = match json::is_json(text).then(|| json::read(text, scenario)) {
            Some(Ok(list)) => return Ok(list),
            Some(Err(fault)) if !json::could_be_title(text) => return Err(fault),
            other => other.and_then(Result::err),
        };
        let header = header::find(text);
        if is_one_drawing(text, header.as_ref().ok(), scenario) {
            return Ok(Self::of_one(text, typed_layout::parse_file(text, scenario)?));
        }
        sheet::read(text, header.map_err(|fault| json_fault.unwrap_or(fault))?, scenario)
    }

    fn of_one(text: &Text, layout: Layout) -> Self {
        Self {
            file: text.place(),
            layouts: vec![layout],
            columns: Vec::new(),
            slots: Vec::new(),
            cells: Cells::default(),
            ranks: None,
            doubt: None,
        }
    }

    pub fn doubt(&self) -> Option<&Error> {
        self.doubt.as_ref()
    }

    pub fn into_layouts(self) -> Vec<Layout> {
        self.layouts
    }

    /// Whether every layout is one point, and some row continues the name above it.
    pub fn looks_like_one_point_a_row(&self) -> bool {
        let continues = |row: usize| match (self.name(row - 1), self.name(row)) {
            (Some(above), Some(name)) => !above.is_empty() && (name == above || name.is_empty()),
            _ => false,
        };
        self.layouts.iter().all(|layout| layout.len() == 1)
            && (1..self.layouts.len()).any(continues)
    }

    /// By the `rank` column, which stays true when a spreadsheet sorts the rows, or else by position.
    pub fn find_rank(&self, rank: u64) -> Result<usize> {
        let row = match &self.ranks {
            Some(ranks) => ranks.iter().position(|&own| own > 0 && u64::from(own) == rank),
            None => (1..=self.layouts.len() as u64).position(|own| own == rank),
        };
        row.ok_or_else(|| {
            let layouts = counted(self.layouts.len() as u64, "layout");
            Error::at(
                &self.file,
                message::text(Setting::Rank) + format!(" {rank} is not among its {layouts}"),
            )
        })
    }

    /// The best ranked layout of this many points, or else the first.
    pub fn find_size(&self, size: u64, game: GameName) -> Result<usize> {
        let rank = |&row: &usize| self.ranks.as_ref().map(|ranks| (ranks[row] == 0, ranks[row]));
        let rows = (0..self.layouts.len()).filter(|&row| self.layouts[row].len() as u64 == size);
        rows.min_by_key(rank).ok_or_else(|| {
            let pieces = counted(size, game.piece());
            Error::at(
                &self.file,
                message::text(format!("no layout has {pieces}: use "))
                    + Setting::Rank
                    + " or "
                    + Setting::Name,
            )
        })
    }

    /// In any letter case or spacing, unless that is all that tells two names apart.
    pub fn find_name(&self, wanted: &str) -> Result<usize> {
        let refuse = |cause: Message| Err(Error::at(&self.file, cause));
        if self.name(0).is_none() {
            return refuse(
                message::text(Setting::Name)
                    + " needs a `name` column, and there is none: use "
                    + Setting::Rank,
            );
        }
        let names = || (0..self.layouts.len()).filter_map(|row| self.name(row));
        let rows_where = |matches: &dyn Fn(&str) -> bool| -> Vec<usize> {
            names().enumerate().filter(|(_, name)| matches(name)).map(|(row, _)| row).collect()
        };
        let (wanted, shown) = (wanted.trim(), excerpt(wanted));
        let mut rows = rows_where(&|name| name == wanted);
        if rows.is_empty() {
            let loose = loose_name(wanted);
            rows = rows_where(&|name| loose_name(name) == loose);
        }
        match (rows.first(), nearest(wanted, names().take(100_000))) {
            (Some(&first), _)
                if rows.iter().all(|&row| self.layouts[row] == self.layouts[first]) =>
            {
                Ok(first)
            }
            (Some(_), _) => refuse(
                message::text(format!("{} layouts are named `{shown}`: use ", rows.len()))
                    + Setting::Rank,
            ),
            (None, Some(near)) => refuse(
                format!("no layout is named `{shown}`: did you mean `{}`?", excerpt(near)).into(),
            ),
            (None, None) => refuse(format!("no layout is named `{shown}`").into()),
        }
    }
}

impl UsersList for LayoutList {
    fn layouts(&self) -> &[Layout] {
        &self.layouts
    }

    fn columns(&self) -> &[String] {
        &self.columns
    }

    fn cell(&self, row: usize, column: usize) -> &str {
        self.cells.get(row, self.slots[column])
    }
}

/// A drawing may have the title `Layout`, which is also a whole header. In a list, a grid that
/// comes next is in quotes or on one line.
fn is_one_drawing(text: &Text, header: Option<&Header>, scenario: &Scenario) -> bool {
    let content = text.content();
    if content.len() > typed_layout::MOST_BYTES {
        return false;
    }
    let Some(header) = header else { return grid::start(content, scenario).is_some() };
    let (_, below) = content[header.offset..].split_once('\n').unwrap_or_default();
    let below = below.trim_start_matches(is_space);
    let first_line = below.lines().next().unwrap_or_default();
    header.cells.len() == 1
        && !first_line.contains(['"', '/', '(', ',', ']'])
        && grid::start(below, scenario) == Some(0)
}

fn too_many_rows() -> String {
    format!("there are more than {} rows, the limit for a list", grouped(MAX_ROWS as u64))
}
