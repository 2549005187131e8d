//! The files that `--out` names.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::writing::Writing;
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
        let destination = destination("--out", path, inputs)?;
        Ok(OutFile { path: path.clone(), kind, destination })
    };
    paths.iter().map(check_one).collect()
}

/// Refuses a file that cannot be written, or is one of `inputs`.
pub(super) fn destination(flag: &str, path: &Path, inputs: &[&Path]) -> Result<Destination> {
    let refusal = |cause: &str| Error::Input(format!("{flag} {}: {cause}", path.display()));
    match Destination::new(path) {
        Err(error) => Err(refusal(&format!("cannot write: {error}"))),
        Ok(destination) if inputs.iter().any(|input| destination.is(input)) => {
            Err(refusal("that would overwrite an input; choose another name"))
        }
        Ok(destination) => Ok(destination),
    }
}

impl OutFile {
    pub fn write(
        &self,
        is_quiet: bool,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result {
        let failure =
            |error| Error::Failed(format!("cannot write {}: {error}", self.path.display()));
        self.destination
            .write(|out| write(&mut Writing::new(self.path.display().to_string(), out, is_quiet)))
            .map_err(failure)
    }
}
