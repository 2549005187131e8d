//! Drains a pipe on a thread of its own, in bounded memory.

use std::io::{self, PipeReader, Write};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard};
use std::{mem, thread};

/// Which bytes to keep, and how many.
#[derive(Clone, Copy)]
pub(super) enum Keep {
    First(usize),
    Last(usize),
}

#[derive(Clone)]
pub(super) struct Capture {
    keep: Keep,
    bytes: Arc<Mutex<Vec<u8>>>,
}

impl Capture {
    /// Holds `reading` until the pipe closes.
    pub fn start(mut pipe: PipeReader, keep: Keep, reading: Sender<()>) -> io::Result<Self> {
        let capture = Self { keep, bytes: Arc::default() };
        let mut sink = capture.clone();
        thread::Builder::new().spawn(move || {
            let _ = io::copy(&mut pipe, &mut sink);
            drop(reading);
        })?;
        Ok(capture)
    }

    pub fn len(&self) -> usize {
        self.bytes().len()
    }

    pub fn take(self) -> Vec<u8> {
        mem::take(&mut self.bytes())
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().expect("no reader panics")
    }
}

impl Write for Capture {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let mut bytes = self.bytes();
        bytes.extend_from_slice(more);
        match self.keep {
            Keep::First(most) => bytes.truncate(most),
            Keep::Last(most) => {
                let surplus = bytes.len().saturating_sub(most);
                bytes.drain(..surplus);
            }
        }
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
