//! The user's own layouts, from a spreadsheet or from one of antmill's rankings.

mod cells;
mod columns;
mod formula;
mod header;
mod json;
mod plans;
mod quotes;
mod rows;
mod spreadsheet;

use std::path::{Path, PathBuf};

use self::cells::Cells;
pub(crate) use self::formula::guard_formula;
use self::header::Header;
use self::plans::loose_name;
use super::checked::Scenario;
use super::error::{Error, Place, Result};
use super::message::{self, Message};
use super::setting::Setting;
use super::text::{FileKind, Text};
use super::{grid, typed_layout};
use crate::layout::Layout;
use crate::parse::is_space;
use crate::wording::{counted, excerpt, grouped, nearest};

const MAX_ROWS: usize = 10_000_000;

/// Layouts, with the names and other cells that came with them.
///
/// ```
/// use antmill::{Control, LayoutList, Scenario};
///
/// let scenario = Scenario::ants(3, 5).damage(1).range(2).build()?;
/// let list = LayoutList::parse("name,x,y\nedge,0,3\nmiddle,2,2", &scenario)?;
/// assert_eq!(list.layouts()[list.find_name("Middle")?].to_string(), "[[2,2]]");
/// let ranking = scenario.score_list(list, None, Control::new())?;
/// assert_eq!(ranking.name(0), Some("middle"));
/// # Ok::<(), antmill::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct LayoutList {
    path: Option<PathBuf>,
    file: Place,
    layouts: Vec<Layout>,
    columns: Vec<String>,
    /// Where each column's cells are in `cells`, which also has unused columns.
    slots: Vec<usize>,
    cells: Cells,
    /// The file's own `rank` column, with 0 for a cell that is not a number.
    ranks: Option<Vec<u32>>,
    doubt: Option<Error>,
}

impl From<Vec<Layout>> for LayoutList {
    fn from(layouts: Vec<Layout>) -> Self {
        Self { layouts, ..Self::default() }
    }
}

impl LayoutList {
    /// Reads a CSV file, a ranking as CSV or JSON, or one drawn grid. `-` is standard input.
    ///
    /// It fails if the file cannot be read, has no layout, or has one that cannot be played.
    pub fn read(path: impl AsRef<Path>, scenario: &Scenario) -> Result<Self> {
        let list = Self::of_text(&Text::read(path.as_ref(), FileKind::LayoutList)?, scenario)?;
        Ok(Self { path: Some(path.as_ref().into()), ..list })
    }

    /// Like [`read`](Self::read), for a file's text.
    pub fn parse(text: &str, scenario: &Scenario) -> Result<Self> {
        Self::of_text(&Text::new("", text), scenario)
    }

    pub(super) fn of_text(text: &Text, scenario: &Scenario) -> Result<Self> {
        text.refuse_if_empty()?;
        let json_fault = match json::is_json(text).then(|| json::read(text, scenario)) {
            Some(Ok(list)) => return Ok(list),
            Some(Err(fault)) if !json::could_be_title(text) => return Err(fault),
            other => other.and_then(Result::err),
        };
        let header = header::find(text);
        if is_one_drawing(text, header.as_ref().ok(), scenario) {
            let layouts = vec![typed_layout::parse_file(text, scenario)?];
            return Ok(Self { file: text.place(), layouts, ..Self::default() });
        }
        spreadsheet::read(text, header.map_err(|fault| json_fault.unwrap_or(fault))?, scenario)
    }

    /// In the order of the file.
    pub fn layouts(&self) -> &[Layout] {
        &self.layouts
    }

    /// The headers of the other columns: all different, and none that a ranking has.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// The cell under one of [`columns`](Self::columns). Both count from 0.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.slots.get(column).map_or("", |&slot| self.cells.get(row, slot))
    }

    /// The row's cell under `name`, unless that is missing or empty.
    pub fn name(&self, row: usize) -> Option<&str> {
        self.name_cell(row).filter(|name| !name.is_empty())
    }

    /// What was read as CSV demands, but may have been meant otherwise.
    pub fn doubt(&self) -> Option<Message> {
        self.doubt.as_ref().map(Error::message)
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The cells stay.
    pub(crate) fn take_layouts(&mut self) -> Vec<Layout> {
        std::mem::take(&mut self.layouts)
    }

    fn name_cell(&self, row: usize) -> Option<&str> {
        Some(self.cell(row, self.columns.iter().position(|header| header == "name")?))
    }

    /// Whether every layout is one point, and some row continues the name above it.
    pub(crate) fn looks_like_one_point_a_row(&self) -> bool {
        let continues = |row: usize| match (self.name_cell(row - 1), self.name_cell(row)) {
            (Some(above), Some(name)) => !above.is_empty() && (name == above || name.is_empty()),
            _ => false,
        };
        self.layouts.iter().all(|layout| layout.len() == 1)
            && (1..self.layouts.len()).any(continues)
    }

    /// The row of this rank, from 1: by the `rank` column, which stays true when a spreadsheet sorts
    /// the rows, or else by position.
    ///
    /// It fails if there is none.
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

    /// The best ranked row of this many points, or else the first.
    ///
    /// It fails if there is none.
    pub fn find_size(&self, size: u64, scenario: &Scenario) -> Result<usize> {
        let rank = |&row: &usize| self.ranks.as_ref().map(|ranks| (ranks[row] == 0, ranks[row]));
        let rows = (0..self.layouts.len()).filter(|&row| self.layouts[row].len() as u64 == size);
        rows.min_by_key(rank).ok_or_else(|| {
            let pieces = counted(size, scenario.game().piece());
            Error::at(
                &self.file,
                message::text(format!("no layout has {pieces}: use "))
                    + Setting::Rank
                    + " or "
                    + Setting::Name,
            )
        })
    }

    /// The row of this name, in any letter case or spacing unless only that tells two apart.
    ///
    /// It fails if there is none, or several with different layouts.
    pub fn find_name(&self, wanted: &str) -> Result<usize> {
        let refuse = |cause: Message| Err(Error::at(&self.file, cause));
        if self.name_cell(0).is_none() {
            return refuse(
                message::text(Setting::Name)
                    + " needs a `name` column, and there is none: use "
                    + Setting::Rank,
            );
        }
        let names = || (0..self.layouts.len()).filter_map(|row| self.name_cell(row));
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
