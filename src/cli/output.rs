//! Sends a result to standard output and to every `--out`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::writing::Writing;
use super::{stderr, stdout, typed_command};
use crate::destination::Destination;
use crate::wording::listed;
use crate::{CsvTarget, Ranking, Separator, Stop, Summary};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Format {
    Table,
    Csv,
    Json,
    /// For files alone.
    #[value(skip)]
    Html,
    /// This and the next are for `show` alone.
    #[value(skip)]
    Judge,
    #[value(skip)]
    Map,
}

pub(super) const FILE_FORMATS: &[Format] = &[Format::Csv, Format::Json, Format::Html];

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputArgs {
    /// What standard output gets
    #[arg(long, ignore_case = true, default_value = "table")]
    pub format: Format,
    /// Also write FILE: .csv, .json or .html by its ending; may be repeated
    #[arg(long, short, value_name = "FILE")]
    out: Vec<PathBuf>,
    /// What stands between the cells of a CSV
    #[arg(long, ignore_case = true, default_value = "comma")]
    pub separator: Separator,
    /// No progress or summary
    #[arg(long, short)]
    pub quiet: bool,
}

pub(super) struct Output<'a> {
    args: &'a OutputArgs,
    files: Vec<(&'a Path, Format, Destination)>,
}

/// Writes a result in one format.
type Writer<'a> = &'a dyn Fn(Format, CsvTarget, &mut dyn Write) -> io::Result<()>;

impl OutputArgs {
    /// Refuses, before any work, a file that has none of `formats`, cannot be written or is one of
    /// `inputs`.
    pub fn check<'a>(&'a self, formats: &[Format], inputs: &[&Path]) -> Result<Output<'a>> {
        let endings: Vec<_> = formats.iter().map(|format| format!(".{format}")).collect();
        let check_one = |path: &'a PathBuf| {
            let refusal = |cause| Error::Input(format!("--out {}: {cause}", path.display()));
            let name = path.to_string_lossy().to_lowercase();
            let at = endings.iter().position(|ending| name.ends_with(ending)).ok_or_else(|| {
                let endings = listed(&endings, "or");
                refusal(format!("the name must end in {endings}, which sets the format"))
            })?;
            Ok((&**path, formats[at], Destination::other_than(path, inputs).map_err(refusal)?))
        };
        Ok(Output { args: self, files: self.out.iter().map(check_one).collect::<Result<_>>()? })
    }
}

impl Output<'_> {
    pub fn has_report(&self) -> bool {
        self.files.iter().any(|&(_, format, _)| format == Format::Html)
    }

    /// Tries every output, whichever of them fail, and then tells `notes` and what it wrote.
    pub fn send(&self, mut notes: Vec<String>, write: Writer) -> Result {
        let OutputArgs { format, quiet, .. } = *self.args;
        let (mut written, mut results) = (Vec::new(), Vec::new());
        // Files go first, because a pipe may keep its writer waiting.
        for &(path, format, ref destination) in &self.files {
            let name = path.display();
            let fill = |out: &mut dyn Write| {
                write(format, CsvTarget::Spreadsheet, &mut Writing::new(&name, out, quiet))
            };
            let failure = |error| Error::Failed(format!("cannot write {name}: {error}"));
            results.push(
                destination.write(fill).map(|()| written.push(path.display())).map_err(failure),
            );
        }
        let is_terminal = io::stdout().is_terminal();
        let target = if is_terminal { CsvTarget::Terminal } else { CsvTarget::Pipe };
        // A terminal shows its own progress.
        let print = |out: &mut dyn Write| {
            write(format, target, &mut Writing::new("standard output", out, quiet || is_terminal))
        };
        let is_table = matches!(format, Format::Table | Format::Map);
        results.push(if is_table { stdout::print_styled(print) } else { stdout::print(print) });

        let gap = if is_table && !notes.is_empty() { "\n" } else { "" };
        notes.extend(written.first().map(|_| format!("Wrote {}.", listed(&written, "and"))));
        if !quiet && !notes.is_empty() {
            stderr::note(format!("{gap}{}", notes.join("\n")));
        }
        Error::all(results)
    }

    pub fn send_ranking(mut self, ranking: &Ranking, stop: &Stop) -> Result {
        // A report has the summary even when standard error does not.
        let needs_summary = !self.args.quiet || self.has_report();
        let summary = needs_summary.then(|| ranking.assess(stop).summary(&self.args.out));
        let Summary { notes, warnings } = summary.unwrap_or_default();
        let lines = [&notes[..], &warnings].concat();
        let is_kept = |(path, ..): &mut (&Path, _, _)| ranking.evaluated == 0 && path.is_file();
        let kept: Vec<_> = self.files.extract_if(.., is_kept).collect();
        let sent = self.send(notes, &|format, target, out| match format {
            Format::Table | Format::Judge | Format::Map => ranking.write_table(out),
            Format::Csv => ranking.write_csv(self.args.separator, target, out),
            Format::Json => ranking.write_json(out),
            Format::Html => ranking.write_report(&lines, &typed_command(), stop, out),
        });
        warnings.iter().filter(|_| !self.args.quiet).for_each(stderr::warn);
        for (path, ..) in kept {
            stderr::warn(format!("nothing was scored, so {} is left as it was", path.display()));
        }
        let unsaved = ranking.failures().iter().map(|failure| Err(failure.clone().into()));
        Error::all(unsaved.chain([sent]))?;
        if stop.is_requested() { Err(Error::Stopped) } else { Ok(()) }
    }
}
