//! A ranking as one JSON object, with a line for each key and each row.

use std::io::{self, Write};

use serde::Serialize;

use super::columns::Cell;
use super::text::printable;
use crate::run::{Findings, Rows};
use crate::search::{Shard, Strategy};

#[derive(Serialize)]
struct SweptCount {
    count: usize,
    strategy: Strategy,
    evaluated: u64,
}

pub(crate) fn write(findings: &Findings, out: &mut dyn Write) -> io::Result<()> {
    let Findings { method, work, .. } = findings;
    writeln!(out, "{{")?;
    entry(out, "scenario", findings.scenario)?;
    entry(out, "strategy", method.map(|method| method.strategy))?;
    entry(out, "seed", method.map(|method| method.seed))?;
    if let Some(shard) = method.map(|method| method.shard).filter(|&shard| shard != Shard::WHOLE) {
        entry(out, "shard", shard.to_string())?;
    }
    entry(out, "engine", work.engine)?;
    entry(out, "threads", work.threads)?;
    entry(out, "evaluated", work.evaluated)?;
    entry(out, "simulated_seconds", work.simulated_seconds)?;
    entry(out, "elapsed_seconds", work.elapsed.as_micros() as f64 / 1e6)?;
    entry(out, "proved", findings.proved)?;
    if let Rows::Swept(counts) = &findings.rows {
        let counts = counts.iter().map(|best| SweptCount {
            count: best.row.layout.len(),
            strategy: best.strategy,
            evaluated: best.evaluated,
        });
        entry(out, "counts", counts.collect::<Vec<_>>())?;
    }
    write!(out, "  \"ranking\": [")?;
    rows(findings, out)?;
    writeln!(out, "\n  ]\n}}")
}

pub(super) fn entry(out: &mut dyn Write, key: &str, value: impl Serialize) -> io::Result<()> {
    writeln!(out, "  \"{key}\": {},", serde_json::to_string(&value)?)
}

fn rows(findings: &Findings, out: &mut dyn Write) -> io::Result<()> {
    let columns = findings.columns();
    let keys: Vec<_> = columns.iter().map(|&column| quoted(findings.header(column))).collect();
    let mut line = String::new();
    for row in 0..findings.len() {
        line.clear();
        line.push_str(if row == 0 { "\n    {" } else { ",\n    {" });
        for (place, (&column, key)) in columns.iter().zip(&keys).enumerate() {
            line.extend([if place == 0 { "" } else { ", " }, key, ": "]);
            match findings.cell(row, column) {
                Cell::Text(text) => line.push_str(&quoted(text)),
                Cell::Breach(breach) => line.push_str(&quoted(&breach.to_string())),
                cell @ (Cell::Number(_) | Cell::Flag(_) | Cell::Layout(_)) => {
                    cell.append_to(&mut line)
                }
            }
        }
        line.push('}');
        out.write_all(line.as_bytes())?;
    }
    Ok(())
}

/// Also escapes the characters that JSON allows but a terminal obeys.
pub(super) fn quoted(text: &str) -> String {
    let json = serde_json::Value::from(text).to_string();
    if printable(&json) == json {
        return json;
    }
    let escaped = |character: char| match character.to_string() {
        plain if printable(&plain) == plain => plain,
        _ => format!("\\u{:04x}", u32::from(character)),
    };
    json.chars().map(escaped).collect()
}
