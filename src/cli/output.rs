//! Sends a ranking to standard output and to every `--out`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::out_files::{self, FileKind, OutFile};
use super::summary::Summary;
use super::writing::Writing;
use super::{signals, stderr, stdout};
use crate::report::csv::{Reader, Separator};
use crate::report::{csv, html, json, table};
use crate::run::Findings;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputArgs {
    /// What standard output gets
    #[arg(long, ignore_case = true, default_value = "table")]
    format: Format,
    /// Also write FILE: .csv, .json or .html by its ending; may be repeated
    #[arg(long, short, value_name = "FILE")]
    pub out: Vec<PathBuf>,
    /// What stands between the cells of a CSV
    #[arg(long, ignore_case = true, default_value = "comma")]
    separator: Separator,
    /// No progress or summary
    #[arg(long, short)]
    pub quiet: bool,
}

pub(super) struct Output {
    format: Format,
    separator: Separator,
    files: Vec<OutFile>,
    is_quiet: bool,
}

impl OutputArgs {
    /// Refuses, before any work, a file that cannot be written or is one of `inputs`.
    pub fn check(&self, inputs: &[&Path]) -> Result<Output> {
        let kinds = [FileKind::Csv, FileKind::Json, FileKind::Html];
        let files = out_files::check(&self.out, &kinds, inputs)?;
        Ok(Output { format: self.format, separator: self.separator, files, is_quiet: self.quiet })
    }
}

impl Output {
    /// A report has the summary even when standard error does not.
    pub fn needs_summary(&self) -> bool {
        !self.is_quiet || self.files.iter().any(|file| file.kind == FileKind::Html)
    }

    /// Tries every output, whichever of them fail. `earlier` tells how saving the work went.
    pub fn deliver(
        &self,
        findings: &Findings,
        earlier: impl IntoIterator<Item = Result>,
        is_hurried: &(dyn Fn() -> bool + Sync),
        summary: impl FnOnce() -> Summary,
    ) -> Result {
        let mut summary = if self.needs_summary() { summary() } else { Summary::default() };
        let (kept, files): (Vec<_>, Vec<_>) =
            self.files.iter().partition(|file| findings.len() == 0 && file.path.is_file());
        // Files go first, because a pipe may keep its writer waiting.
        let write = |file: &&OutFile| {
            file.write(self.is_quiet, |out| match file.kind {
                FileKind::Csv => csv::write(findings, Reader::Spreadsheet, self.separator, out),
                FileKind::Json => json::write(findings, out),
                FileKind::Html => html::write(findings, summary.lines(), is_hurried, out),
            })
        };
        let written: Vec<Result> = files.iter().map(write).collect();
        let printed = self.print(findings);
        if !self.is_quiet {
            let files = files.iter().zip(&written).filter(|(_, result)| result.is_ok());
            summary.wrote(files.map(|(file, _)| file.path.as_path()));
            summary.print(matches!(self.format, Format::Table));
        }
        for file in kept {
            stderr::warn(format!(
                "nothing was scored, so {} is left as it was",
                file.path.display()
            ));
        }
        let results = earlier.into_iter().chain([printed]).chain(written);
        let failures: Vec<_> = results.filter_map(Result::err).collect();
        let messages: Vec<_> = failures.iter().filter_map(Error::message).collect();
        match messages[..] {
            [] if signals::stop_is_asked() => Err(Error::Stopped),
            [] => Ok(()),
            _ => Err(Error::Failed(messages.join("\n"))),
        }
    }

    fn print(&self, findings: &Findings) -> Result {
        let reader = if io::stdout().is_terminal() { Reader::Terminal } else { Reader::Pipe };
        // A terminal shows its own progress.
        let is_quiet = self.is_quiet || reader == Reader::Terminal;
        let write = |out: &mut dyn io::Write| {
            let out = &mut Writing::new("standard output".into(), out, is_quiet);
            match self.format {
                Format::Table => table::write(findings, out),
                Format::Csv => csv::write(findings, reader, self.separator, out),
                Format::Json => json::write(findings, out),
            }
        };
        match self.format {
            Format::Table => stdout::print_styled(write),
            Format::Csv | Format::Json => stdout::print(write),
        }
    }
}
