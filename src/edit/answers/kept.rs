//! The kept layouts, ranked and written as `score` would.

use std::time::Instant;

use serde_json::json;

use super::outcome::ToldRow;
use crate::edit::reply::Reply;
use crate::layout::Layout;
use crate::report::csv::{self, Reader, Separator};
use crate::run::explain::Workpiece;
use crate::run::{self, Findings};
use crate::scenario::{Result, Scenario, SearchOptions, UsersList};

/// Layouts with no other columns.
struct Kept(Vec<Layout>);

impl UsersList for Kept {
    fn layouts(&self) -> &[Layout] {
        &self.0
    }

    fn columns(&self) -> &[String] {
        &[]
    }

    fn cell(&self, _row: usize, _column: usize) -> &str {
        ""
    }
}

pub(super) fn rank(
    scenario: &Scenario,
    layouts: Vec<Layout>,
    options: SearchOptions,
    mut reply: &Reply,
) -> Result {
    for layout in &layouts {
        Workpiece::new(scenario, layout, options)?;
    }
    let ranked = run::rank(scenario, &layouts, options, Instant::now(), &mut reply)?;
    let kept = Kept(layouts);
    let findings = Findings::of_list(scenario, &kept, ranked, String::new());
    if findings.len() == kept.0.len() {
        let mut sheet = Vec::new();
        csv::write(&findings, Reader::Spreadsheet, Separator::Comma, &mut sheet)
            .expect("memory takes any write");
        let row = |row| ToldRow::new(scenario, findings.layout(row), findings.outcome(row));
        let rows: Vec<_> = (0..findings.len()).map(row).collect();
        reply.send(json!({ "rows": rows, "csv": String::from_utf8_lossy(&sheet) }));
    }
    Ok(())
}
