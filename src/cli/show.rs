//! `antmill show`: draws one layout and tells how its game goes.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::error::{Error, Result};
use super::layout_args::LayoutArgs;
use super::numbers::whole;
use super::out_files::{self, FileKind, OutFile};
use super::{repeat, stderr, stdout};
use crate::ants::Fate;
use crate::layout::Layout;
use crate::replay::{Stage, Stretch};
use crate::report::csv::{self, Reader, Separator};
use crate::report::html;
use crate::report::show::{self, Showing};
use crate::report::text::grouped;
use crate::run::{Findings, Outcome, Row};
use crate::scenario::judge::{write_ants, write_drops};
use crate::scenario::{Loaded, Scenario};

/// A few megabytes of report.
const MOST_RECORDED: u64 = 25_000;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
    Judge,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  antmill show scenario.toml '[[0,3],[1,0]]' --at 120
  antmill show scenario.toml '[[0,3],[1,0]]' --objective lifetime --at 1e12
  antmill show scenario.toml --from best.csv --rank 2 --out replay.html
  antmill show scenario.toml --from best.csv --format judge | antmill judge ants
  antmill show scenario.toml --from sweep.csv --towers 3
  antmill show --game drops cases.in --case 17")]
pub(super) struct Args {
    #[command(flatten)]
    given: LayoutArgs,
    /// Draw the game as it stands after this second
    #[arg(long, value_name = "SECOND", value_parser = whole, help_heading = "Output")]
    at: Option<u64>,
    /// What standard output gets; `judge` is the judge input for this layout
    #[arg(long, ignore_case = true, default_value = "table", help_heading = "Output")]
    format: Format,
    /// Also write FILE: .csv, .json or .html by its ending; may be repeated
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    out: Vec<PathBuf>,
    /// What stands between the cells of a CSV
    #[arg(long, ignore_case = true, default_value = "comma", help_heading = "Output")]
    separator: Separator,
    /// Put seconds A to B into the replay of an .html report
    #[arg(long, value_name = "A..B", help_heading = "Output")]
    record: Option<Stretch<u64>>,
    /// Do not name the files that were written
    #[arg(long, short, help_heading = "Output")]
    quiet: bool,
}

pub(super) fn run(mut args: Args) -> Result {
    args.given.tell_layout_from_scenario();
    let inputs = args.given.inputs()?;
    let Loaded { scenario, own_layout } = args.given.scenario.load()?;
    let files =
        out_files::check(&args.out, &[FileKind::Csv, FileKind::Json, FileKind::Html], &inputs)?;
    let (layout, name) = args.given.pick_layout(&scenario, own_layout)?;

    let outcome = scenario.score(&layout)?;
    let end = End::of(&scenario, outcome);
    let stage = Stage::of(&scenario, Some(outcome));
    let recorded = args.recorded_seconds(stage, end, &files)?;
    let at = args.at.map(|at| end.clamp(at));
    let showing =
        Showing { scenario: &scenario, stage, layout: &layout, outcome, name: name.as_deref(), at };

    match args.format {
        Format::Table => stdout::print_styled(|out| out.write_all(show::text(&showing).as_bytes())),
        Format::Csv => stdout::print(|out| write_csv(&showing, args.separator, out)),
        Format::Json => stdout::print(|out| show::write_json(&showing, out)),
        Format::Judge => {
            let input = judge_input(stage, &layout)?;
            stdout::print(|out| out.write_all(input.as_bytes()))
        }
    }?;
    for file in &files {
        file.write(args.quiet, |out| match file.kind {
            FileKind::Csv => write_csv(&showing, args.separator, out),
            FileKind::Json => show::write_json(&showing, out),
            FileKind::Html => {
                let command = repeat::show(&scenario, &layout, at, recorded.clone());
                html::write_one(&showing, recorded.clone(), &command, out)
            }
        })?;
        if !args.quiet {
            stderr::note(format!("Wrote {}.", file.path.display()));
        }
    }
    Ok(())
}

impl Args {
    fn recorded_seconds(
        &self,
        stage: Stage,
        end: End,
        files: &[OutFile],
    ) -> Result<Option<RangeInclusive<u64>>> {
        let Some(Stretch { first, last }) = self.record else { return Ok(None) };
        let (first, last) = (first.unwrap_or(0), last.unwrap_or(end.second).min(end.second));
        let cause = if !files.iter().any(|file| file.kind == FileKind::Html) {
            "this chooses the seconds of a replay, so add --out replay.html".into()
        } else if first > end.second {
            format!("the game ends in second {}{}", end.second, end.advice)
        } else if matches!(stage, Stage::Ants(_)) && last - first > MOST_RECORDED {
            let (most, last) = (grouped(MOST_RECORDED), first + MOST_RECORDED);
            format!("a replay holds at most {most} seconds, such as {first}..{last}")
        } else {
            return Ok(Some(first..=last));
        };
        Err(Error::Input(format!("--record: {cause}")))
    }
}

/// The last second of a game.
#[derive(Clone, Copy)]
struct End {
    second: u64,
    /// How to play on, if the game could.
    advice: &'static str,
}

impl End {
    fn of(scenario: &Scenario, outcome: Outcome) -> Self {
        let Outcome::Ants(game) = outcome else {
            return Self { second: scenario.horizon().into(), advice: "" };
        };
        let advice = match game.life.map(|life| life.fate) {
            None if game.held => "; --objective lifetime plays on past the horizon",
            Some(Fate::Unknown) => "; a larger --patience plays on",
            None | Some(Fate::Falls | Fate::Forever | Fate::Outlasts) => "",
        };
        Self { second: game.life.map_or(game.survival.into(), |life| life.lifetime), advice }
    }

    fn clamp(self, at: u64) -> u64 {
        let Self { second, advice } = self;
        if at > second {
            stderr::warn(format!(
                "--at {at}: the game ends in second {second}, so that one is shown{advice}"
            ));
        }
        at.min(second)
    }
}

fn judge_input(stage: Stage, layout: &Layout) -> Result<String> {
    match stage {
        Stage::Ants(rules) => Ok(write_ants(rules, layout)),
        Stage::Drops(board) => write_drops(board, layout)
            .map_err(|error| Error::Input(format!("--format judge: {error}"))),
    }
}

/// A ranking of this one layout, of which the CSV shows only the row.
fn write_csv(showing: &Showing, separator: Separator, out: &mut dyn Write) -> io::Result<()> {
    let row = Row { layout: showing.layout.clone(), outcome: showing.outcome };
    csv::write(&Findings::of_rows(showing.scenario, &[row]), Reader::Pipe, separator, out)
}
