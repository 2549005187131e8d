//! The checkpoint that a run writes.

use std::fs::TryLockError;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::format::{self, refusal};
use super::lock::Lock;
use super::record::Record;
use crate::destination::Destination;
use crate::run::control::Control;
use crate::scenario::message::text;
use crate::scenario::{Error, Message, Result, Setting};

const SHORTEST_GAP: Duration = Duration::from_secs(5);
/// The gap is at least this many times as long as a save, which keeps saving under 2%.
const GAP_PER_SAVE: u32 = 50;

/// Where a run is to be stored.
#[derive(Clone, Debug)]
pub(crate) struct CheckpointFile {
    pub path: PathBuf,
    /// Whether a file that is there already may be continued.
    pub resume: bool,
}

pub(crate) struct Saver {
    path: PathBuf,
    destination: Destination,
    due: Instant,
    _lock: Option<Lock>,
}

impl Saver {
    /// Claims the file, which must be none of `inputs`, and reads it if it is there.
    pub fn open(
        CheckpointFile { path, resume }: &CheckpointFile,
        inputs: &[&Path],
        control: &mut Control,
    ) -> Result<(Self, Option<Record>)> {
        let refuse = |cause: &str| Err(refusal(path, cause));
        if path == Path::new("-") || (path.exists() && !path.is_file()) {
            return refuse("a checkpoint must be an ordinary file");
        }
        let unwritable = |error| refusal(path, format!("cannot write a checkpoint: {error}"));
        let destination = Destination::new(path).map_err(unwritable)?;
        if inputs.iter().any(|input| destination.is(input)) {
            return refuse("the checkpoint would overwrite an input; choose another name");
        }
        let (destination, lock) = match Lock::take(destination.companion(".lock")) {
            Ok(lock) => (destination.with_one_writer(), Some(lock)),
            Err(TryLockError::WouldBlock) => {
                let advice = Message::for_commands("; `antmill merge` can read it");
                return Err(refusal(path, text("another run is writing this checkpoint") + advice));
            }
            // Some clusters' file systems have no locks.
            Err(TryLockError::Error(error)) => {
                let path = path.display();
                control.warn(format!("cannot lock {path}, so run only one command on it: {error}"));
                (destination, None)
            }
        };
        let stored = match (path.exists(), resume) {
            (false, _) => None,
            (true, true) => Some(format::read(path)?),
            (true, false) => {
                let cause = text("the file exists; continue it with ") + Setting::Resume;
                return Err(refusal(path, cause + ", or choose another name"));
            }
        };
        let due = Instant::now() + SHORTEST_GAP;
        Ok((Self { path: path.into(), destination, due, _lock: lock }, stored))
    }

    pub fn is_due(&self) -> bool {
        Instant::now() >= self.due
    }

    /// `began` is when the work on `record` began, since that counts as a part of the save.
    pub fn save(&mut self, record: &Record, began: Instant) -> Result {
        let result = self.destination.write(|out| format::write(record, out));
        self.due = Instant::now() + SHORTEST_GAP.max(began.elapsed() * GAP_PER_SAVE);
        result.map_err(|error| {
            let kept = if self.path.exists() { "; the last good one is kept" } else { "" };
            let path = self.path.display();
            Error::failed(format!("cannot save the checkpoint {path}: {error}{kept}"))
        })
    }
}
