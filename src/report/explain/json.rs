//! An explanation as one JSON object, with a line for each key and each variant.

use std::io::{self, Write};

use serde_json::json;

use super::row::{Entry, Sheet};
use crate::report::columns::Cell;
use crate::report::json::{entry, quoted};
use crate::run::Outcome;
use crate::run::explain::{Explanation, Kind, Worth, leading_figure};
use crate::scenario::Scenario;

pub(crate) fn write(explanation: &Explanation, top: usize, out: &mut dyn Write) -> io::Result<()> {
    let Explanation { scenario, layout, outcome, work, .. } = explanation;
    writeln!(out, "{{")?;
    entry(out, "scenario", scenario)?;
    entry(out, "layout", layout)?;
    writeln!(out, "  \"figures\": {},", figures(scenario, outcome))?;
    entry(out, "breaks", scenario.breaks(layout).map(|breach| breach.to_string()))?;
    entry(out, "score", leading_figure(scenario).name)?;
    let worth = |Worth { point, loss, .. }| json!({ "point": point, "worth": loss });
    entry(out, "points", explanation.worths().into_iter().map(worth).collect::<Vec<_>>())?;
    entry(out, "moves", explanation.tally(Kind::Move))?;
    entry(out, "removals", explanation.tally(Kind::Removal))?;
    entry(out, "additions", explanation.tally(Kind::Addition))?;
    entry(out, "complete", explanation.is_complete)?;
    entry(out, "engine", work.engine)?;
    entry(out, "threads", work.threads)?;
    entry(out, "evaluated", work.evaluated)?;
    entry(out, "simulated_seconds", work.simulated_seconds)?;
    entry(out, "elapsed_seconds", work.elapsed.as_micros() as f64 / 1e6)?;
    write!(out, "  \"ranking\": [")?;
    let (sheet, mut line) = (Sheet::new(explanation), String::new());
    for (rank, variant) in (1..).zip(explanation.variants.iter().take(top)) {
        line.clear();
        line.push_str(if rank == 1 { "\n    {" } else { ",\n    {" });
        let mut headers = sheet.headers.iter();
        sheet.row(rank, variant, |entry| {
            append(&mut line, headers.next().expect("each entry has a header"), entry);
        });
        line.push('}');
        out.write_all(line.as_bytes())?;
    }
    writeln!(out, "\n  ]\n}}")
}

fn figures(scenario: &Scenario, outcome: &Outcome) -> String {
    let mut object = String::from("{");
    for figure in scenario.figures() {
        append(&mut object, figure.name, Entry::Cell(Cell::of_figure(figure, outcome)));
    }
    object + "}"
}

/// Adds a member to an open object. Our own headers need no escapes.
fn append(object: &mut String, key: &str, entry: Entry) {
    object.extend([if object.ends_with('{') { "\"" } else { ", \"" }, key, "\": "]);
    match entry {
        Entry::End(None) => object.push_str("null"),
        Entry::End(Some(point)) => object.push_str(&point.to_string()),
        Entry::Cell(Cell::Text(text)) => object.push_str(&quoted(text)),
        Entry::Cell(cell) => cell.append_to(object),
    }
}
