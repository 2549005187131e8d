//! The rows of antmill's own JSON output.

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
use crate::scenario::checked::Scenario;
use crate::scenario::error::Result;
use crate::scenario::text::{Text, is_space};

#[derive(Deserialize)]
struct Output<'a> {
    #[serde(borrow)]
    ranking: Option<Vec<&'a RawValue>>,
}

pub(super) fn read(text: &Text, scenario: &Scenario) -> Result<LayoutList> {
    const EXPECTED: &str = "expected antmill's JSON output, with its rows under `ranking`";
    let output: Output =
        serde_json::from_str(text.content().trim_matches(is_space)).map_err(|error| {
            let fault = if error.is_data() { EXPECTED } else { "this is not complete, valid JSON" };
            text.error(format!("{fault} (line {})", error.line()))
        })?;
    let ranking = output.ranking.ok_or_else(|| text.error(EXPECTED))?;
    if ranking.len() > MAX_ROWS {
        return Err(text.error(too_many_rows()));
    }
    let offset = |row: &RawValue| row.get().as_ptr().addr() - text.content().as_ptr().addr();
    let entries = |row| entries(row).ok_or_else(|| text.error_at(offset(row), EXPECTED));

    let first = *ranking.first().ok_or_else(|| text.error("its `ranking` has no rows"))?;
    let headers: Vec<String> = entries(first)?.into_iter().map(|(key, _)| key).collect();
    let guarded: Vec<Cow<str>> = headers.iter().map(|header| guard_formula(header)).collect();
    let columns = Columns::new(&guarded.iter().map(AsRef::as_ref).collect::<Vec<_>>(), scenario);
    let columns = columns.map_err(|cause| text.error_at(offset(first), cause))?;

    let mut rows = Rows::new(text, scenario, columns);
    for row in ranking {
        let entries = entries(row)?;
        let record: StringRecord = entries.iter().map(|(_, value)| cell(value)).collect();
        if entries.iter().map(|(key, _)| key).eq(&headers) {
            rows.add(offset(row), &record);
        } else {
            rows.refuse(offset(row), &StringRecord::new(), "its keys are not the first row's");
        }
    }
    rows.finish()
}

/// The value as a CSV file would hold it.
fn cell(value: &RawValue) -> String {
    match serde_json::from_str::<Option<String>>(value.get()) {
        Ok(text) => guard_formula(&text.unwrap_or_default()).into_owned(),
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
