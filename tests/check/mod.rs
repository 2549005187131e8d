//! `antmill check` and `antmill generate`. The solutions are small shell scripts.

mod answers;
mod generate;
mod processes;

use std::process::Command;

use crate::common::{Finished, Sandbox};

/// Checks `script`, in which `$ANTMILL` is the binary. Only the tests of timeouts can meet one.
fn check_command(sandbox: &Sandbox, flags: &str, script: &str) -> Command {
    sandbox.write("solution.sh", script);
    let mut command = sandbox.command(&format!("check --timeout 2m {flags} -q -- sh solution.sh"));
    command.env("ANTMILL", env!("CARGO_BIN_EXE_antmill"));
    command
}

fn check(sandbox: &Sandbox, flags: &str, script: &str) -> Finished {
    check_command(sandbox, flags, script).output().unwrap().into()
}

/// The report on a solution that must fail.
#[track_caller]
fn report(sandbox: &Sandbox, flags: &str, script: &str) -> String {
    let finished = check(sandbox, flags, script);
    assert_eq!(finished.status, Some(1), "{finished:?}");
    finished.stdout
}
