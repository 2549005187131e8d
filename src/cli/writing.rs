//! Tells how far a file has come, if writing it takes a while.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::stderr;
use crate::wording::grouped;

const FIRST_NOTE: Duration = Duration::from_millis(300);
const NOTE_GAP: Duration = Duration::from_secs(1);
/// The clock is read once in this many bytes.
const STRIDE: u64 = 1 << 20;

pub(super) struct Writing<'a> {
    name: String,
    out: &'a mut dyn Write,
    bytes: u64,
    /// `None` if nothing is to be said.
    due: Option<Instant>,
}

impl<'a> Writing<'a> {
    pub fn new(name: impl ToString, out: &'a mut dyn Write, is_quiet: bool) -> Self {
        Self {
            name: name.to_string(),
            out,
            bytes: 0,
            due: (!is_quiet).then(|| Instant::now() + FIRST_NOTE),
        }
    }
}

impl Write for Writing<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (written, before) = (self.out.write(bytes)?, self.bytes);
        self.bytes += written as u64;
        if before / STRIDE < self.bytes / STRIDE
            && self.due.is_some_and(|due| Instant::now() >= due)
        {
            let megabytes = grouped(self.bytes / 1_000_000);
            stderr::note(format!("Writing {}: {megabytes} MB so far.", self.name));
            self.due = Some(Instant::now() + NOTE_GAP);
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
