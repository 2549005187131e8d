//! The file that gets a row for every layout that is counted.
//!
//! A checkpoint marks how much of the log it accounts for. A resumed run cuts off the rest, which
//! it is about to count again, so the log has no gap and no repeat.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::destination::Destination;
use crate::scenario::message::text;
use crate::scenario::{Error, Result, Scenario, Setting};
use crate::search::Row;

#[derive(Clone, Debug)]
pub(crate) struct LogFile {
    pub path: PathBuf,
    pub header: fn(&Scenario) -> Vec<u8>,
    /// The text of these rows, the first of which has this number.
    pub rows: fn(&Scenario, u64, &[Row]) -> Vec<u8>,
}

impl LogFile {
    /// Refuses a file that cannot be written, or is one of `inputs`.
    pub(super) fn check(&self, inputs: &[&Path]) -> Result {
        let Err(cause) = Destination::other_than(&self.path, inputs) else { return Ok(()) };
        let cause = format!(" {}: {cause}", self.path.display());
        Err(Error::new(text(Setting::Log) + cause).about(Setting::Log))
    }

    /// For a resume that has no log to continue, and so would begin one.
    pub(super) fn refuse_if_it_has_rows(&self, checkpoint: &Path) -> Result {
        let is_file = Destination::new(&self.path).is_ok_and(|file| !file.is_stream());
        let file = is_file.then(|| File::open(&self.path).ok()).flatten();
        if file.is_none_or(|file| BufReader::new(file).split(b'\n').nth(1).is_none()) {
            return Ok(());
        }
        let cause = format!(
            "it has rows, but there is no run in {} that they belong to\n\
             Check the checkpoint's name, or remove the log to begin again.",
            checkpoint.display()
        );
        Err(refusal(&self.path, cause))
    }
}

/// The first bytes of a log. Checkpoints store this, so its fields are a file format.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Mark {
    rows: u64,
    bytes: u64,
    crc32: u32,
}

pub(super) struct Log<'a> {
    format: &'a LogFile,
    file: File,
    pub mark: Mark,
}

impl<'a> Log<'a> {
    pub fn create(format: &'a LogFile, scenario: &Scenario) -> Result<Self> {
        let create = || {
            let file = Destination::new(&format.path)?.create()?;
            let mut log = Self { format, file, mark: Mark::default() };
            log.append(&(format.header)(scenario), 0).map(|()| log)
        };
        create().map_err(|error| refusal(&format.path, format!("cannot write: {error}")))
    }

    /// For a run that has counted `evaluated` layouts.
    pub fn reopen(format: &'a LogFile, mark: Option<Mark>, evaluated: u64) -> Result<Self> {
        let Some(mark) = mark.filter(|mark| mark.rows == evaluated) else {
            let cause =
                "a part of the checkpoint's run was not logged, so the log would have a gap";
            return Err(refusal(&format.path, cause.into()));
        };
        let reopen = || {
            let mut file = File::options().read(true).write(true).open(&format.path)?;
            if checksum((&file).take(mark.bytes))? != mark.crc32 {
                return Err(io::Error::other(
                    "this is not the log of the checkpoint's run, or it was changed",
                ));
            }
            file.set_len(mark.bytes)?;
            file.seek(SeekFrom::End(0))?;
            Ok(Self { format, file, mark })
        };
        reopen().map_err(|error| refusal(&format.path, format!("cannot be continued: {error}")))
    }

    /// The last of these rows has the number `last`.
    pub fn write(&mut self, scenario: &Scenario, last: u64, rows: &[Row]) -> Result {
        let text = (self.format.rows)(scenario, last + 1 - rows.len() as u64, rows);
        self.append(&text, rows.len() as u64).map_err(|error| self.failure(&error))
    }

    /// A checkpoint must not mark rows that a power cut could take. A pipe has none to keep.
    pub fn sync(&self) -> Result {
        let is_file = self.file.metadata().is_ok_and(|about| about.is_file());
        if is_file { self.file.sync_data().map_err(|error| self.failure(&error)) } else { Ok(()) }
    }

    fn append(&mut self, text: &[u8], rows: u64) -> io::Result<()> {
        self.file.write_all(text)?;
        let mut crc32 = crc32fast::Hasher::new_with_initial(self.mark.crc32);
        crc32.update(text);
        let bytes = self.mark.bytes + text.len() as u64;
        self.mark = Mark { rows: self.mark.rows + rows, bytes, crc32: crc32.finalize() };
        Ok(())
    }

    fn failure(&self, error: &io::Error) -> Error {
        Error::failed(format!("cannot write the log {}: {error}", self.format.path.display()))
    }
}

fn checksum(mut source: impl Read) -> io::Result<u32> {
    let (mut crc32, mut buffer) = (crc32fast::Hasher::new(), vec![0; 1 << 16]);
    loop {
        match source.read(&mut buffer)? {
            0 => return Ok(crc32.finalize()),
            read => crc32.update(&buffer[..read]),
        }
    }
}

fn refusal(path: &Path, cause: String) -> Error {
    Error::at_setting(Setting::Log, format!("{}: {cause}", path.display()))
}
