//! Runs a solution on one input, and leaves none of its processes behind.

mod capture;
mod group;
mod memory;
#[cfg(target_os = "linux")]
mod strays;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use self::capture::{Capture, Keep};
use self::group::Groups;

/// In bytes. The longest right answer is under a tenth of this.
pub(crate) const MOST_OUTPUT: usize = 1 << 20;
const KEPT_OF_STDERR: usize = 4096;
const SHORTEST_NAP: Duration = Duration::from_micros(50);
const LONGEST_NAP: Duration = Duration::from_millis(5);
/// How long to wait for a pipe that some process beyond our reach holds open.
const LAST_WORDS: Duration = Duration::from_secs(2);

pub(crate) struct Solution {
    program: OsString,
    arguments: Vec<OsString>,
    /// In bytes.
    most_memory: Option<u64>,
    groups: Groups,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    /// It printed more than `MOST_OUTPUT`.
    Flooded,
    /// It took more than this many bytes.
    OutOfMemory(u64),
}

#[derive(Clone)]
pub(crate) struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Only its end.
    pub stderr: Vec<u8>,
    pub time: Duration,
    pub has_read_input: bool,
}

impl Solution {
    pub fn new(program: OsString, arguments: Vec<OsString>, most_memory: Option<u64>) -> Self {
        memory::allow_a_large_stack();
        Self { program, arguments, most_memory, groups: Groups::new() }
    }

    /// Gives `None` if it was called off.
    pub(super) fn run(
        &self,
        mut input: File,
        timeout: Duration,
        is_called_off: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        let ((stdout, their_stdout), (stderr, their_stderr)) = (io::pipe()?, io::pipe()?);
        // Nothing is sent: the channel closes when both pipes have.
        let (reading, all_read) = mpsc::channel::<()>();
        let stdout = Capture::start(stdout, Keep::First(MOST_OUTPUT + 1), reading.clone())?;
        let stderr = Capture::start(stderr, Keep::Last(KEPT_OF_STDERR), reading)?;

        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(Stdio::from(input.try_clone()?));
        command.stdout(their_stdout).stderr(their_stderr);
        let mut group = self.groups.spawn(command)?;
        let (began, mut nap) = (Instant::now(), SHORTEST_NAP);
        let ending = loop {
            if all_read.recv_timeout(LONGEST_NAP) == Err(RecvTimeoutError::Disconnected) {
                // The pipes close a moment before the status is there.
                thread::sleep(nap);
                nap = LONGEST_NAP.min(nap * 2);
            }
            if is_called_off() {
                return Ok(None);
            } else if let Some(status) = group.leader_status()? {
                break Ending::Exited(status);
            } else if stdout.len() > MOST_OUTPUT {
                break Ending::Flooded;
            } else if let Some(most) =
                self.most_memory.filter(|&it| memory::peak(group.leader()) > it)
            {
                break Ending::OutOfMemory(most);
            } else if began.elapsed() > timeout {
                break Ending::TimedOut;
            }
        };
        let time = began.elapsed();
        drop(group);
        let _ = all_read.recv_timeout(LAST_WORDS);
        let ending = if stdout.len() > MOST_OUTPUT { Ending::Flooded } else { ending };
        // The two ends share one place in the file.
        let has_read_input = input.stream_position()? > 0;
        Ok(Some(Run { ending, stdout: stdout.take(), stderr: stderr.take(), time, has_read_input }))
    }
}

/// Judges give the input as a file, and some solutions rely on that: they seek in it or map it.
pub(super) fn input_file(text: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}
