//! The command in a report, run in a folder that has none of the run's files.
#![cfg(unix)]

use std::process::Command;

use super::report::data;
use super::with_scenarios;
use crate::common::{Sandbox, assert_says};

/// The rows that the report's command gives, without their headers.
fn repeated_rows(page: &str) -> Vec<String> {
    let script = format!(
        "set -e; antmill() {{ {} \"$@\" --format csv; }}\n{}",
        shlex::try_quote(env!("CARGO_BIN_EXE_antmill")).unwrap(),
        data(page)["command"].as_str().unwrap()
    );
    let elsewhere = Sandbox::new();
    let output = Command::new("sh").args(["-c", &script]).current_dir(elsewhere.path("")).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{script}\n{}", String::from_utf8_lossy(&output.stderr));
    rows(&String::from_utf8(output.stdout).unwrap())
}

fn rows(csv: &str) -> Vec<String> {
    csv.lines().filter(|line| !line.contains("layout")).map(String::from).collect()
}

#[test]
fn a_report_repeats_its_run_without_the_scenario_file() {
    let sandbox = with_scenarios();
    sandbox.write("fixed.toml", format!("{}fixed = [[1, 1]]\n", super::ANTS));
    for run in [
        "search ants.toml --strategy anneal --evals 300 --seed 5 --top 3 --objective lifetime",
        "search fixed.toml --horizon 500",
        "search drops.toml --starts 2",
        "sweep ants.toml --towers 1..4 --evals 200 --horizon 500",
        "sweep drops.toml --starts 1..3 --evals 60",
        "search ants.toml --towers 1..4 --evals 900 --horizon 500 --rocks [[1,2]]",
    ] {
        let first = sandbox.run(&format!("{run} --format csv --out run.html")).ok().stdout;
        assert_eq!(repeated_rows(&sandbox.read("run.html")), rows(&first), "{run}");
    }
}

#[test]
fn a_resumed_sweeps_report_repeats_it_if_no_count_began_from_another() {
    for (strategy, is_repeatable) in [("exhaustive", true), ("restart", false)] {
        let sandbox = with_scenarios();
        let sweep = format!("sweep ants.toml --towers 1..4 --horizon 500 --strategy {strategy}");
        sandbox.run(&format!("{sweep} --evals 40 --checkpoint run.ckpt")).ok();
        let resume = "sweep --checkpoint run.ckpt --resume --evals 90 --format csv --out run.html";
        let resumed = rows(&sandbox.run(resume).ok().stdout);
        let expected = if is_repeatable { resumed } else { Vec::new() };
        assert_eq!(repeated_rows(&sandbox.read("run.html")), expected);
    }
}

#[test]
fn a_sweep_draws_and_opens_on_the_fewest_towers_that_hold() {
    let sandbox = with_scenarios();
    let sweep = "sweep ants.toml --towers 0..3 --horizon 300 --out sweep.html --out sweep.json";
    let table = sandbox.run(sweep).ok().stdout;
    let json: serde_json::Value = serde_json::from_str(&sandbox.read("sweep.json")).unwrap();
    let rows = json["ranking"].as_array().unwrap();
    let fewest = rows.iter().position(|row| row["held"] == true).unwrap();
    assert!(rows[fewest]["carried"].as_u64() > rows[3]["carried"].as_u64());
    assert_says(&table, &format!("Fewest that hold to the horizon: {fewest} tower"));
    assert_eq!(data(&sandbox.read("sweep.html"))["opening"][0], fewest);
}
