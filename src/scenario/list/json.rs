//! The rows of antmill's own JSON output, whole or as `jq` picks them out.

use std::borrow::Cow;
use std::fmt;

use csv::StringRecord;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::columns::Columns;
use super::formula::guard_formula;
use super::rows::Rows;
use super::{LayoutList, MAX_ROWS, too_many_rows};
use crate::parse::is_space;
use crate::scenario::checked::Scenario;
use crate::scenario::error::{Error, Result};
use crate::scenario::text::Text;

/// Cells pass through the form that they have in a CSV file.
const DELIMITER: u8 = b',';
const EXPECTED: &str = "expected antmill's JSON output, with its rows under `ranking`, \
                        or an array of layouts or of objects that have a `layout`";

#[derive(Deserialize)]
struct Output<'a> {
    #[serde(borrow)]
    ranking: Vec<&'a RawValue>,
}

/// Whether the text begins as JSON does, and not as a title such as `[draft]`.
pub(super) fn is_json(text: &Text) -> bool {
    let mut signs = text.content().chars().filter(|&next| !is_space(next));
    matches!(
        (signs.next(), signs.next()),
        (Some('{'), Some('"' | '\'' | '}') | None)
            | (Some('['), Some('{' | '[' | ']' | '"') | None)
    )
}

/// Whether the first line is a layout, as above a drawing.
pub(super) fn could_be_title(text: &Text) -> bool {
    let start = text.content().trim_start_matches(is_space);
    start.starts_with("[[") || start.starts_with("[]")
}

pub(super) fn read(text: &Text, scenario: &Scenario) -> Result<LayoutList> {
    let offset = |row: &RawValue| row.get().as_ptr().addr() - text.content().as_ptr().addr();
    let ranking = find_rows(text)?;
    if ranking.len() > MAX_ROWS {
        return Err(text.error(too_many_rows()));
    }
    let first = *ranking.first().ok_or_else(|| text.error("the JSON list has no rows"))?;
    // `show` writes one object, whose other keys are not the user's columns.
    let is_alone = first.get().len() == text.content().trim_matches(is_space).len();
    let entries = |row| {
        let mut entries = entries(row).unwrap_or_else(|| vec![("layout".into(), row)]);
        entries.retain(|(key, _)| !is_alone || key == "layout" || key == "name");
        entries
    };

    let headers: Vec<String> = entries(first).into_iter().map(|(key, _)| key).collect();
    let guarded: Vec<Cow<str>> = headers.iter().map(|key| guard_formula(key, DELIMITER)).collect();
    let guarded: Vec<&str> = guarded.iter().map(AsRef::as_ref).collect();
    let columns = Columns::new(&guarded, DELIMITER, scenario);
    let columns = columns.map_err(|cause| text.error_at(offset(first), cause))?;

    let mut rows = Rows::new(text, scenario, columns);
    for row in ranking {
        let entries = entries(row);
        let record: StringRecord = entries.iter().map(|(_, value)| cell(value)).collect();
        if entries.iter().map(|(key, _)| key).eq(&headers) {
            rows.add(offset(row), &record);
        } else {
            rows.refuse(offset(row), &StringRecord::new(), "its keys are not the first row's");
        }
    }
    rows.finish()
}

fn find_rows(text: &Text) -> Result<Vec<&RawValue>> {
    let content = text.content().trim_end_matches(is_space);
    let json = content.trim_start_matches(is_space);
    if json.starts_with('{')
        && let Ok(Output { ranking }) = serde_json::from_str(json)
    {
        return Ok(ranking);
    }
    let whole: &RawValue = serde_json::from_str(json).map_err(|error| {
        let line = text.line_at(content.len() - json.len()) + error.line().saturating_sub(1);
        Error::at(&text.place_of_line(line), syntax_fault(&error))
    })?;
    // An array of points is one layout, and not a list.
    let is_layout = serde_json::from_str::<Vec<[f64; 2]>>(json).is_ok_and(|all| !all.is_empty());
    if is_layout || entries(whole).is_some_and(|all| all.iter().any(|(key, _)| key == "layout")) {
        return Ok(vec![whole]);
    }
    serde_json::from_str(json).map_err(|_| text.error(EXPECTED))
}

fn syntax_fault(error: &serde_json::Error) -> String {
    if error.is_eof() {
        return "this is not complete, valid JSON: the file is cut short".into();
    }
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let advice = match cause {
        "trailing characters" => "\nPut several rows in one array, or under the header `layout`.",
        _ => "",
    };
    format!("this is not complete, valid JSON: {cause} at column {}{advice}", error.column())
}

/// The value as a CSV file would hold it.
fn cell(value: &RawValue) -> String {
    match serde_json::from_str::<Option<String>>(value.get()) {
        Ok(text) => guard_formula(&text.unwrap_or_default(), DELIMITER).into_owned(),
        Err(_) => value.get().to_owned(),
    }
}

/// An object's keys and values in their order, which a map would lose.
fn entries(row: &RawValue) -> Option<Vec<(String, &RawValue)>> {
    struct InOrder;

    impl<'de> Visitor<'de> for InOrder {
        type Value = Vec<(String, &'de RawValue)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    serde_json::Deserializer::from_str(row.get()).deserialize_map(InOrder).ok()
}
