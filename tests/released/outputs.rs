//! Commands that must print what they printed in the release.

use std::fs;

use crate::common::{Finished, Sandbox, project_path};

const MACHINES_KEYS: [&str; 4] = ["engine", "threads", "simulated_seconds", "elapsed_seconds"];

fn comparable(output: &str) -> Vec<&str> {
    let is_machines = |line: &str| {
        MACHINES_KEYS.iter().any(|key| line.trim_start().starts_with(&format!("\"{key}\"")))
    };
    output.lines().filter(|line| !is_machines(line)).collect()
}

#[test]
fn every_command_prints_what_it_did_in_the_release() {
    let folder = project_path("tests/released");
    let commands = fs::read_to_string(folder.join("commands.txt")).unwrap();
    let commands: Vec<_> = commands.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(commands.len(), fs::read_dir(folder.join("outputs")).unwrap().count());
    for (name, line) in commands.iter().map(|line| line.split_once(' ').unwrap()) {
        let output = Sandbox::new().command(line).current_dir(project_path("")).output();
        let printed = Finished::from(output.unwrap()).ok().stdout;
        let released = fs::read_to_string(folder.join("outputs").join(name)).unwrap();
        assert_eq!(comparable(&printed), comparable(&released), "{line}");
    }
}
