//! Runs a workload as a user would: from files, through the program, to its output.

use std::collections::HashMap;
use std::fs;

use antmill::Engine;

use super::shell::timed;
use super::workload::{Figures, Workload};

/// The figures in the order of the layouts, and the CPU seconds.
pub fn score(workload: &Workload, engine: Engine) -> (Vec<Figures>, f64) {
    let (output, time) = run(workload, engine, "score map.toml list.csv --format csv");
    let mut reader = csv::Reader::from_reader(output.as_bytes());
    let headers = reader.headers().expect("it writes CSV").clone();
    let column = |name| headers.iter().position(|header| header == name);
    let columns = [
        column("survival"),
        column("held").or(column("cracked")),
        column("carried"),
        column("kills"),
    ];
    let layout = column("layout").expect("a ranking has layouts");
    let row = |row: csv::Result<csv::StringRecord>| {
        let row = row.expect("it writes CSV");
        let number = |cell: &str| cell.parse().unwrap_or((cell == "true").into());
        (row[layout].to_owned(), columns.map(|at| at.map_or(0, |at| number(&row[at]))))
    };
    let by_layout: HashMap<String, Figures> = reader.records().map(row).collect();
    (workload.layouts.iter().map(|layout| by_layout[&layout.to_string()]).collect(), time)
}

/// Simulated seconds for each CPU second, in a random search with as many towers.
pub fn defence_speed(workload: &Workload) -> f64 {
    let search = format!(
        "search map.toml --towers {} --objective defence --strategy random --evals 500000 --format json",
        workload.layouts[0].len()
    );
    let (output, time) = run(workload, Engine::Auto, &search);
    let result: serde_json::Value = serde_json::from_str(&output).expect("it writes JSON");
    result["simulated_seconds"].as_f64().expect("it counts its seconds") / time
}

fn run(workload: &Workload, engine: Engine, arguments: &str) -> (String, f64) {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let rows: String = workload.layouts.iter().map(|layout| format!("\"{layout}\"\n")).collect();
    for (name, text) in
        [("map.toml", workload.toml(engine)), ("list.csv", format!("layout\n{rows}"))]
    {
        fs::write(folder.path().join(name), text).expect("the files fit the disk");
    }
    timed(env!("CARGO_BIN_EXE_antmill"), &format!("\"$0\" {arguments}"), folder.path())
}
