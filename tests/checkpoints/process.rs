//! A search that runs while the test acts on it.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::common::{Finished, Sandbox};

pub struct Running {
    child: Child,
    stderr: BufReader<ChildStderr>,
}

impl Running {
    /// Returns once the search holds `run.ckpt`, from when on a signal stops it gently.
    pub fn start(sandbox: &Sandbox, line: &str) -> Self {
        let is_resumed = sandbox.path("run.ckpt").exists();
        let mut command = sandbox.command(&format!("{line} --checkpoint run.ckpt --resume"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut running = Self { stderr: BufReader::new(child.stderr.take().unwrap()), child };
        if is_resumed {
            crate::common::assert_says(&running.next_message(), "Resuming run.ckpt");
        }
        wait_until("the checkpoint appears", || sandbox.path("run.ckpt").exists());
        running
    }

    pub fn next_message(&mut self) -> String {
        let mut line = String::new();
        self.stderr.read_line(&mut line).unwrap();
        line
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn stop(mut self, signal: &str) -> Finished {
        self.signal(signal);
        wait_until("the search ends", || self.has_ended());
        let (mut stdout, mut stderr) = (String::new(), String::new());
        self.child.stdout.take().unwrap().read_to_string(&mut stdout).unwrap();
        self.stderr.read_to_string(&mut stderr).unwrap();
        Finished { status: self.child.wait().unwrap().code(), stdout, stderr }
    }
}

/// A test that fails must not leave an endless search behind.
impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Patient enough for the busiest machine, since it measures nothing.
#[track_caller]
pub fn wait_until(event: &str, mut has_happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(began.elapsed() < Duration::from_secs(120), "gave up waiting until {event}");
        sleep(Duration::from_millis(5));
    }
}
