//! How soon the command obeys `--time` and signals, and how much of its work a stop keeps.
//!
//! It measures real time, so run it on an idle machine.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

const CROWD: &str = "search --map 8x8 --towers 20 --damage 10 --range 3";
const THIN_SHARD: &str = "search --map 7x7 --towers 44 --damage 10 --range 3 --strategy exhaustive \
                          --shard 999999/1000000";

fn main() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let folder = folder.path();
    fs::write(folder.join("list.csv"), long_list()).expect("the list fits the disk");

    println!("Seconds from the limit or the signal to the exit");
    let timed = [
        ("10,000 distinct rows", "--horizon 100 --top 10000 --distinct 2", 3),
        ("from 500,000 layouts", "--from list.csv", 1),
        ("with a report", "--horizon 10000000 --out report.html", 3),
        ("lifetime, with a report", "--objective lifetime --out report.html", 3),
    ];
    for (name, flags, seconds) in timed {
        let began = Instant::now();
        run(folder, &format!("{CROWD} {flags} --time {seconds}s"));
        println!("  {name:28}{:6.2}", began.elapsed().as_secs_f64() - f64::from(seconds));
    }
    let million = format!("{CROWD} --horizon 10 --top 1000000 --strategy exhaustive --format csv");
    for (name, line, signal) in
        [("a thin shard", THIN_SHARD, "TERM"), ("a million rows", &million, "INT")]
    {
        println!("  {name:28}{:6.2}", signalled(folder, line, signal).as_secs_f64());
    }

    println!(
        "\n{:30}{:>16}{:>24}",
        "Share of layouts counted", "10 x 1 s / 10 s", "counted / finished, 5 s"
    );
    for objective in ["survival", "lifetime"] {
        let search = format!("{CROWD} --horizon 10000000 --objective {objective}");
        let resume = format!("{search} --time 1s --checkpoint {objective}.ckpt --resume");
        let resumed = (0..10).fold(0.0, |_, _| counts(folder, &resume).0);
        let (unbroken, _) = counts(folder, &format!("{search} --time 10s"));
        let (counted, ahead) = counts(folder, &format!("{search} --time 5s"));
        let share = |part: f64, all: f64| format!("{part} / {all} = {:.2}", part / all);
        println!(
            "  {objective:22}{:>22}{:>24}",
            share(resumed, unbroken),
            share(counted, counted + ahead)
        );
    }
}

fn long_list() -> String {
    let text = "game = 'ants'\nn = 8\nm = 8\ntowers = 20\ndamage = 10\nrange = 3";
    let scenario = antmill::Scenario::from_toml(text).expect("the scenario is valid");
    let mut list = "layout\n".to_owned();
    for layout in scenario.random_layouts(1).expect("it has layouts").take(500_000) {
        let _ = writeln!(list, "\"{layout}\"");
    }
    list
}

fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_antmill"));
    command.args(line.split_whitespace()).current_dir(folder).stdout(Stdio::null());
    command
}

/// Gives the summary.
fn run(folder: &Path, line: &str) -> String {
    let output = command(folder, line).output().expect("antmill starts");
    let summary = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{line}: {summary}");
    summary
}

fn signalled(folder: &Path, line: &str, signal: &str) -> Duration {
    let mut command = command(folder, &format!("{line} --time 1h"));
    let mut child = command.stderr(Stdio::null()).spawn().expect("antmill starts");
    sleep(Duration::from_secs(4));
    let (began, kill) = (Instant::now(), format!("kill -{signal} {}", child.id()));
    Command::new("sh").args(["-c", &kill]).status().expect("there is a shell");
    assert_eq!(child.wait().expect("antmill ends").code(), Some(130), "{line}");
    began.elapsed()
}

/// The layouts that a search counted, and those that finished ahead of their turn.
fn counts(folder: &Path, line: &str) -> (f64, f64) {
    let summary = run(folder, line);
    let number_after = |words: &str| {
        let number = summary.split_once(words)?.1.split(' ').next()?;
        number.replace(',', "").parse().ok()
    };
    let counted = number_after("Scored ").expect("the summary has the count");
    (counted, number_after("Not counted yet: ").unwrap_or(0.0))
}
