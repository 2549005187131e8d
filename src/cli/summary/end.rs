//! What the summary of a search is made from.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::own::Own;
use crate::cli::signals;
use crate::run::Searched;

/// A run as this command leaves it.
pub(in crate::cli) struct SearchEnd<'a> {
    pub searched: &'a Searched,
    /// Where the record was saved.
    pub checkpoint: Option<&'a Path>,
    pub out_files: &'a [PathBuf],
    pub own: Option<&'a Own>,
}

impl SearchEnd<'_> {
    /// Tells whether the user wants the command to end now.
    pub fn hurry(&self) -> impl Fn() -> bool + Sync + use<> {
        let deadline = self.searched.deadline;
        move || signals::stop_is_asked() || deadline.is_some_and(|end| Instant::now() >= end)
    }
}
