//! Keeps a second run from writing the same checkpoint.
//!
//! Each save replaces the checkpoint, so the lock is on a file beside it. The system releases the
//! lock however its holder dies, and a file left behind means nothing.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use same_file::Handle;

pub(super) struct Lock {
    path: PathBuf,
    _held: Handle,
}

impl Lock {
    pub fn take(path: PathBuf) -> Result<Self, TryLockError> {
        loop {
            // Windows cannot lock a file that is open for appending alone.
            let opened = File::options().write(true).create(true).truncate(false).open(&path);
            let file = opened.map_err(TryLockError::Error)?;
            file.try_lock()?;
            let held = Handle::from_file(file).map_err(TryLockError::Error)?;
            // The last holder may have removed the file between the opening and the locking.
            if Handle::from_path(&path).is_ok_and(|current| current == held) {
                return Ok(Self { path, _held: held });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
