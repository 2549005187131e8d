//! Standard output, which holds one document and nothing else.

use std::io::{self, BufWriter, Write};

use super::error::{Error, Result};

const BUFFER: usize = 1 << 16;

/// Writes the bytes as they are.
pub(super) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    print_to(io::stdout().lock(), write)
}

/// Keeps the text's styles only on a terminal that wants them.
pub(super) fn print_styled(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    print_to(anstream::stdout().lock(), write)
}

fn print_to(stream: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    let mut out = BufWriter::with_capacity(BUFFER, stream);
    match write(&mut out).and_then(|()| out.flush()) {
        // A reader such as `head` closes the pipe when it has all that it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::Failed(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}
