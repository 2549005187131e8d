//! `search`, `sweep` and `score` as a user meets them: rows, summaries, files and exit statuses.

mod goals;
mod lifetime;
mod outputs;
mod score;
mod search;
mod sweep;
mod usage;

use std::fs;

use crate::common::{Sandbox, project_path};

/// 8,300 legal layouts, of which the best falls at 4,603 s.
const SMALL: &str = "--map 4x4 --towers 4 --damage 5 --range 2";

/// With the judges' samples as `ants.toml` and `drops.toml`.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    for game in ["ants", "drops"] {
        let sample = project_path(&format!("configs/{game}-sample.toml"));
        sandbox.write(&format!("{game}.toml"), fs::read(sample).unwrap());
    }
    sandbox
}

#[track_caller]
fn csv(sandbox: &Sandbox, line: &str) -> String {
    sandbox.run(&format!("{line} --format csv")).ok().stdout
}

/// The arguments of the command that a summary gives after `lead`.
#[track_caller]
fn suggested<'a>(summary: &'a str, lead: &str) -> &'a str {
    crate::common::assert_says(summary, lead);
    let mut later_lines = summary.split_once(lead).unwrap().1.lines();
    later_lines.find_map(|line| line.strip_prefix("  antmill ")).unwrap()
}
