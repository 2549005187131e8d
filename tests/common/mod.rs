//! Runs the binary in a temporary folder.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{fs, thread};

use tempfile::TempDir;

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        #[cfg(unix)]
        reset_inherited_signals();
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// `line` holds the arguments, quoted as for a shell.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_antmill"));
        command.args(shlex::split(line).unwrap()).current_dir(&self.0).stdin(Stdio::null());
        command.env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, line: &str) -> Finished {
        self.command(line).output().unwrap().into()
    }

    /// `$ANTMILL` in the script is the binary.
    pub fn shell(&self, script: &str) -> Finished {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).env("ANTMILL", env!("CARGO_BIN_EXE_antmill"));
        shell.current_dir(&self.0).stdin(Stdio::null()).output().unwrap().into()
    }

    pub fn run_with_input(&self, line: &str, input: impl AsRef<[u8]>) -> Finished {
        let mut command = self.command(line);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        thread::scope(|scope| {
            // A command that refuses its arguments reads nothing.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap().into()
        })
    }
}

/// A child inherits an ignored signal, as under `nohup` or `&`, but not one that has a handler.
#[cfg(unix)]
fn reset_inherited_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT};
    use signal_hook::flag;

    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        flag::register(SIGHUP, std::sync::Arc::default()).unwrap();
        flag::register_conditional_default(SIGINT, std::sync::Arc::new(true.into())).unwrap();
    });
}

#[derive(Debug)]
pub struct Finished {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self
    }

    /// The message of a command that must have refused its input.
    #[track_caller]
    pub fn refused(self) -> String {
        assert_eq!((self.status, self.stdout.as_str()), (Some(2), ""), "{}", self.stderr);
        self.stderr
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

pub fn project_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

#[track_caller]
pub fn assert_says(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "expected {phrase:?} in:\n{text}");
}
