//! `antmill explain`: scores every single change to one layout.

use std::io::Write;
use std::path::PathBuf;

use super::error::{Error, Result};
use super::layout_args::LayoutArgs;
use super::machine::MachineArgs;
use super::out_files::{self, FileKind, OutFile};
use super::progress::Meter;
use super::writing::Writing;
use super::{numbers, signals, stderr, stdout};
use crate::report::csv::Separator;
use crate::report::explain::{text, write_csv, write_json};
use crate::report::text::counted;
use crate::run::explain::explain;
use crate::scenario::Loaded;

const MOVES_FOR_PEOPLE: usize = 5;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  antmill explain scenario.toml '[[0,3],[1,0]]'
  antmill explain scenario.toml --from best.csv --rank 2
  antmill explain scenario.toml --from best.csv --objective lifetime --out variants.csv")]
pub(super) struct Args {
    #[command(flatten)]
    given: LayoutArgs,
    #[command(flatten)]
    machine: MachineArgs,
    /// Variants to list [default: 5 moves in the table, all in CSV and JSON]
    #[arg(long, value_name = "K", value_parser = numbers::top, help_heading = "Output")]
    top: Option<usize>,
    /// What standard output gets
    #[arg(long, ignore_case = true, default_value = "table", help_heading = "Output")]
    format: Format,
    /// Also write FILE: .csv or .json by its ending; may be repeated
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    out: Vec<PathBuf>,
    /// What stands between the cells of a CSV
    #[arg(long, ignore_case = true, default_value = "comma", help_heading = "Output")]
    separator: Separator,
    /// No progress, and do not name the files that were written
    #[arg(long, short, help_heading = "Output")]
    quiet: bool,
}

pub(super) fn run(mut args: Args) -> Result {
    args.given.tell_layout_from_scenario();
    let inputs = args.given.inputs()?;
    let Loaded { scenario, own_layout } = args.given.scenario.load()?;
    let files = out_files::check(&args.out, &[FileKind::Csv, FileKind::Json], &inputs)?;
    let (layout, name) = args.given.pick_layout(&scenario, own_layout)?;

    signals::stop_gently();
    let explanation =
        explain(&scenario, &layout, args.machine.options(), &mut Meter::new(args.quiet))?;
    let Some(explanation) = &explanation else {
        stderr::warn("stopped before the layout itself was scored");
        return Err(Error::Stopped);
    };

    let top = args.top.unwrap_or(usize::MAX);
    let write_rows = |kind, out: &mut dyn Write| match kind == FileKind::Csv {
        true => write_csv(explanation, top, args.separator, out),
        false => write_json(explanation, top, out),
    };
    let print_rows = |kind| {
        stdout::print(|out| {
            write_rows(kind, &mut Writing::new("standard output".into(), out, args.quiet))
        })
    };
    let write_file = |file: &OutFile| {
        file.write(args.quiet, |out| write_rows(file.kind, out))?;
        if !args.quiet {
            stderr::note(format!("Wrote {}.", file.path.display()));
        }
        Ok(())
    };
    // Every output is tried, and files go first, because a pipe may keep its writer waiting.
    let written: Vec<Result> = files.iter().map(write_file).collect();
    match args.format {
        Format::Table => {
            let text = text(explanation, name.as_deref(), args.top.unwrap_or(MOVES_FOR_PEOPLE));
            stdout::print_styled(|out| out.write_all(text.as_bytes()))
        }
        Format::Csv => print_rows(FileKind::Csv),
        Format::Json => print_rows(FileKind::Json),
    }?;
    written.into_iter().collect::<Result>()?;
    if !explanation.is_complete {
        let scored = counted(explanation.work.evaluated, "variant");
        stderr::warn(format!("stopped after {scored}, so others are missing"));
        return Err(Error::Stopped);
    }
    Ok(())
}
