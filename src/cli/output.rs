//! Sends a ranking to standard output and to every `--out`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::out_files::{self, FileKind, OutFile};
use super::summary::Summary;
use super::{signals, stdout};
use crate::report::csv::Reader;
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
    /// No progress or summary
    #[arg(long, short)]
    pub quiet: bool,
}

pub(super) struct Output {
    format: Format,
    files: Vec<OutFile>,
    is_quiet: bool,
}

impl OutputArgs {
    /// Refuses, before any work, a file that cannot be written or is one of `inputs`.
    pub fn check(&self, inputs: &[&Path]) -> Result<Output> {
        let kinds = [FileKind::Csv, FileKind::Json, FileKind::Html];
        let files = out_files::check(&self.out, &kinds, inputs)?;
        Ok(Output { format: self.format, files, is_quiet: self.quiet })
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
        earlier: Result,
        summary: impl FnOnce() -> Summary,
    ) -> Result {
        let mut summary = if self.needs_summary() { summary() } else { Summary::default() };
        // Files go first, because a pipe may keep its writer waiting.
        let written: Vec<Result> =
            self.files.iter().map(|file| write(file, findings, &summary)).collect();
        let printed = self.print(findings);
        if !self.is_quiet {
            let files = self.files.iter().zip(&written).filter(|(_, result)| result.is_ok());
            summary.wrote(files.map(|(file, _)| file.path.as_path()));
            summary.print(matches!(self.format, Format::Table));
        }
        let results = [earlier, printed].into_iter().chain(written);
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
        match self.format {
            Format::Table => stdout::print_styled(|out| table::write(findings, out)),
            Format::Csv => stdout::print(|out| csv::write(findings, reader, out)),
            Format::Json => stdout::print(|out| json::write(findings, out)),
        }
    }
}

fn write(file: &OutFile, findings: &Findings, summary: &Summary) -> Result {
    file.write(|out| match file.kind {
        FileKind::Csv => csv::write(findings, Reader::Spreadsheet, out),
        FileKind::Json => json::write(findings, out),
        FileKind::Html => html::write(findings, summary.lines(), &signals::stop_is_asked, out),
    })
}
