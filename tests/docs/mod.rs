//! Runs the commands and scenarios that README.md and docs/ show.
//!
//! Each page runs from top to bottom in a folder of its own, with copies of configs/ and results/.
//! What happens to a fenced block depends on the words after its fence:
//!
//! - `sh` must succeed, but for its `cargo` and `git` lines, which are left out.
//! - `sh no-run` may only use flags that its commands have.
//! - `console` runs each `$` line, which must print the lines under it. `...` matches any text.
//! - `toml` must be a scenario, and `toml cargo` need not.
//! - With `file=NAME`, any block is first written to that file.

mod page;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use crate::common::{Finished, Sandbox, project_path};
use antmill::Scenario;
use page::{Block, Page};

#[test]
fn the_examples_run_and_print_what_the_pages_show() {
    let pages = Page::all();
    assert!(pages.iter().flat_map(|page| &page.blocks).any(|block| block.is("console")));
    thread::scope(|scope| {
        for page in &pages {
            scope.spawn(|| run_page(page));
        }
    });
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in Page::all() {
        for link in page.links().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            let found =
                target.exists() && (anchor.is_empty() || Page::read(target).has_anchor(anchor));
            assert!(found, "{} links to {link}", page.path.display());
        }
    }
}

#[test]
fn every_config_is_a_scenario() {
    let configs = files_in("configs", "toml");
    assert!(!configs.is_empty());
    for path in configs {
        let read = Scenario::from_toml(&fs::read_to_string(&path).unwrap());
        read.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    }
}

fn files_in(folder: &str, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(project_path(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|own| own == ending)).collect()
}

fn run_page(page: &Page) {
    let sandbox = Sandbox::new();
    let mut copy = Command::new("cp");
    copy.arg("-R").args(["configs", "results"].map(project_path)).arg(sandbox.path(""));
    assert!(copy.status().unwrap().success());
    for block in &page.blocks {
        if let Some(name) = block.file() {
            sandbox.write(name, &block.text);
        }
        let checked = if block.is("toml") && !block.is("cargo") {
            Scenario::from_toml(&block.text).map(drop).map_err(|error| error.to_string())
        } else if block.is("no-run") {
            check_flags(&sandbox, &block.text)
        } else if block.is("sh") {
            run_script(&sandbox, &block.text)
        } else if block.is("console") {
            run_transcript(&sandbox, block)
        } else {
            Ok(())
        };
        checked.unwrap_or_else(|fault| panic!("{}:{}: {fault}", page.path.display(), block.line));
    }
}

/// Both streams come back as `stdout`, in the order that a terminal would show them.
fn shell(sandbox: &Sandbox, script: &str) -> Finished {
    let binaries = Path::new(env!("CARGO_BIN_EXE_antmill")).parent().unwrap();
    let mut command = Command::new("sh");
    command.args(["-ec", &format!("exec 2>&1\n{script}")]).current_dir(sandbox.path(""));
    command.env("PATH", format!("{}:{}", binaries.display(), env::var("PATH").unwrap()));
    command.env_remove("CLICOLOR_FORCE").stdin(Stdio::null()).output().unwrap().into()
}

fn run_script(sandbox: &Sandbox, script: &str) -> Result<(), String> {
    let lines =
        script.lines().filter(|line| !line.starts_with("cargo ") && !line.starts_with("git "));
    let finished = shell(sandbox, &lines.collect::<Vec<_>>().join("\n"));
    if finished.status == Some(0) { Ok(()) } else { Err(finished.stdout) }
}

fn run_transcript(sandbox: &Sandbox, block: &Block) -> Result<(), String> {
    for step in format!("\n{}", block.text.replace("\\\n", "")).split("\n$ ").skip(1) {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        let output = shell(sandbox, command).stdout;
        let mut printed = output.lines().map(str::trim_end);
        for line in shown.lines().map(str::trim_end).filter(|line| !["", "..."].contains(line)) {
            if !printed.any(|text| matches(line, text)) {
                return Err(format!("`{command}` does not print `{line}`, but:\n{output}"));
            }
        }
    }
    Ok(())
}

fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, more)) = pattern.split_once("...") else { return pattern == text };
    let Some(rest) = text.strip_prefix(start) else { return false };
    (0..=rest.len()).filter_map(|skipped| rest.get(skipped..)).any(|end| matches(more, end))
}

fn check_flags(sandbox: &Sandbox, script: &str) -> Result<(), String> {
    for line in script.replace("\\\n", " ").lines() {
        for call in line.split(" #").next().unwrap().split("antmill ").skip(1) {
            let mut words = call.split(['|', ';', '&']).next().unwrap().split_whitespace();
            let command = words.next().unwrap_or_default();
            let help = shell(sandbox, &format!("antmill {command} --help")).stdout;
            let is_known = |flag| help.split([' ', '\n', ',', '[', '=']).any(|word| word == flag);
            let flags = words.filter(|word| word.starts_with("--"));
            let mut flags = flags.map(|flag| flag.split(['=', '"', '\'', ')']).next().unwrap());
            if let Some(flag) = flags.find(|&flag| !is_known(flag)) {
                return Err(format!("`antmill {command}` has no {flag}"));
            }
        }
    }
    Ok(())
}
