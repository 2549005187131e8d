//! The files that `--out` names.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use crate::report::text::listed;
use crate::run::Destination;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileKind {
    Csv,
    Json,
    Html,
}

impl FileKind {
    fn ending(self) -> &'static str {
        match self {
            Self::Csv => ".csv",
            Self::Json => ".json",
            Self::Html => ".html",
        }
    }
}

pub(super) struct OutFile {
    pub path: PathBuf,
    pub kind: FileKind,
    destination: Destination,
}

/// Refuses a file that is not of one of `kinds`, cannot be written, or is one of `inputs`.
pub(super) fn check(
    paths: &[PathBuf],
    kinds: &[FileKind],
    inputs: &[&Path],
) -> Result<Vec<OutFile>> {
    let check_one = |path: &PathBuf| {
        let refusal = |cause: String| Error::Input(format!("--out {}: {cause}", path.display()));
        let name = path.to_string_lossy().to_lowercase();
        let Some(&kind) = kinds.iter().find(|kind| name.ends_with(kind.ending())) else {
            let endings = listed(kinds.iter().map(|kind| kind.ending()), "or");
            return Err(refusal(format!("the name must end in {endings}, which sets the format")));
        };
        let destination =
            Destination::new(path).map_err(|error| refusal(format!("cannot write: {error}")))?;
        if inputs.iter().any(|input| destination.is(input)) {
            return Err(refusal("that would overwrite an input; choose another name".into()));
        }
        Ok(OutFile { path: path.clone(), kind, destination })
    };
    paths.iter().map(check_one).collect()
}

impl OutFile {
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
        let failure =
            |error| Error::Failed(format!("cannot write {}: {error}", self.path.display()));
        self.destination.write(write).map_err(failure)
    }
}
