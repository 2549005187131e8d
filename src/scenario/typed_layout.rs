//! One layout from a user, as coordinates or as a drawn grid, checked against its scenario.

use std::path::Path;

use super::checked::{Scenario, check_distinct};
use super::error::{Error, Result};
use super::grid::{self, Fault};
use super::layout_text;
use super::message::{Message, text};
use super::setting::Setting;
use super::text::{FileKind, Text};
use crate::layout::{Layout, Point};
use crate::parse::is_space;

/// More than the largest board takes, drawn with spaces.
pub(super) const MOST_BYTES: usize = 4 << 20;

impl Scenario {
    /// Reads a layout that someone typed, drew or pasted.
    ///
    /// ```
    /// let scenario = antmill::Scenario::ants(1, 2).damage(1).range(1).build()?;
    /// assert_eq!(scenario.parse_layout("N.T/..C")?, scenario.parse_layout("(0, 2)")?);
    /// # Ok::<(), antmill::Error>(())
    /// ```
    ///
    /// It fails if the text is no layout, or the layout cannot be played or has a point twice.
    pub fn parse_layout(&self, text: &str) -> Result<Layout> {
        parse(text, self, &mut Vec::new()).map_err(|fault| Error::new(fault.cause))
    }

    /// Like [`parse_layout`](Self::parse_layout), but `argument` may also name a file that holds
    /// the layout, or be `-` for standard input.
    ///
    /// It also fails if the file cannot be read, or is a list.
    pub fn read_layout(&self, argument: &str) -> Result<Layout> {
        let path = Path::new(argument);
        match self.parse_layout(argument) {
            Err(_) if argument == "-" || (path.exists() && !path.is_dir()) => {}
            Err(_) if path.extension().is_some_and(|ending| ending == "txt" || ending == "csv") => {
            }
            typed => {
                return typed.map_err(|error| {
                    Error::new(Message::for_commands("LAYOUT: ") + error.message())
                });
            }
        }
        let file = Text::read(path, FileKind::LayoutList)?;
        file.refuse_if_empty()?;
        if !holds_one_layout(file.content(), self) {
            let advice =
                "expected one layout, drawn or on one line. To take one from a list, write ";
            return Err(file.error(text(advice) + Setting::From + " " + argument));
        }
        parse_file(&file, self)
    }
}

/// `scratch` saves growing a vector for each row of a long list.
pub(super) fn parse(
    text: &str,
    scenario: &Scenario,
    scratch: &mut Vec<Point>,
) -> Result<Layout, Fault> {
    let fault = |cause| Fault { offset: 0, cause };
    let layout = layout_text::parse(text, scratch)
        .or_else(|cause| grid::read(text, scenario).unwrap_or(Err(fault(cause))))?;
    scenario.check_playable(&layout).and_then(|()| check_distinct(&layout)).map_err(fault)?;
    Ok(layout)
}

pub(super) fn parse_file(file: &Text, scenario: &Scenario) -> Result<Layout> {
    parse(file.content(), scenario, &mut Vec::new())
        .map_err(|fault| file.error_at(fault.offset, fault.cause))
}

/// Several lines of coordinates could as well be several layouts, unless they are one JSON array.
fn holds_one_layout(content: &str, scenario: &Scenario) -> bool {
    let content = content.trim_matches(is_space);
    content.len() <= MOST_BYTES
        && !content.starts_with("{\"")
        && (!content.contains('\n')
            || serde_json::from_str::<Vec<[f64; 2]>>(content).is_ok()
            || grid::start(content, scenario).is_some())
}
