//! `antmill show`: draws one layout and tells how its game goes.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::numbers::whole;
use super::out_files::{self, FileKind, OutFile};
use super::scenario_args::ScenarioArgs;
use super::{command_line, slips, stderr, stdout};
use crate::layout::Layout;
use crate::replay::{Stage, Stretch};
use crate::report::csv::{self, Reader, Separator};
use crate::report::html;
use crate::report::show::{self, Showing};
use crate::report::text::grouped;
use crate::run::{Findings, Outcome, Row};
use crate::scenario::judge::{write_ants, write_drops};
use crate::scenario::{Loaded, Scenario, UsersList};

/// About ten megabytes of report.
const MOST_RECORDED: u32 = 25_000;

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
  antmill show scenario.toml --from best.csv --rank 2 --out replay.html
  antmill show scenario.toml --from best.csv --format judge | antmill judge ants
  antmill show scenario.toml --from sweep.csv --towers 3
  antmill show --game drops cases.in --case 17")]
pub(super) struct Args {
    #[command(flatten)]
    scenario: ScenarioArgs,
    /// The towers or starts, such as '[[0,3],[1,0]]', or a drawn grid: typed, in a file or `-` [default: a judge input's own]
    layout: Option<String>,
    /// Take the layout from a ranking or a list of layouts
    #[arg(long, value_name = "FILE", conflicts_with = "layout", help_heading = "From a list")]
    from: Option<PathBuf>,
    /// The row of this rank, or the K-th of a list that has no ranks [default: 1]
    #[arg(long, value_name = "K", value_parser = whole, requires = "from", help_heading = "From a list")]
    rank: Option<u64>,
    /// The row of this name
    #[arg(long, requires = "from", conflicts_with = "rank", help_heading = "From a list")]
    name: Option<String>,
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
    record: Option<Stretch>,
    /// Do not name the files that were written
    #[arg(long, short, help_heading = "Output")]
    quiet: bool,
}

pub(super) fn run(mut args: Args) -> Result {
    args.tell_layout_from_scenario();
    let inputs = args
        .scenario
        .source
        .inputs(args.from.as_deref().or(args.layout.as_ref().map(Path::new)))?;
    let Loaded { scenario, own_layout } = args.scenario.load()?;
    let files =
        out_files::check(&args.out, &[FileKind::Csv, FileKind::Json, FileKind::Html], &inputs)?;
    let (layout, name) = args.pick_layout(&scenario, own_layout)?;

    let outcome = scenario.score(&layout)?;
    let end = match outcome {
        Outcome::Ants(game) => game.survival,
        Outcome::Drops(_) => scenario.horizon(),
    };
    let stage = Stage::of(&scenario, Some(outcome));
    let recorded = args.recorded_seconds(stage, end, &files)?;
    let at = args.at.map(|at| within_game(at, end));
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
                html::write_one(&showing, recorded.clone(), &command_line::typed(), out)
            }
        })?;
        if !args.quiet {
            stderr::note(format!("Wrote {}.", file.path.display()));
        }
    }
    Ok(())
}

impl Args {
    /// `--map` needs no scenario, so a lone argument that cannot be one is the layout.
    fn tell_layout_from_scenario(&mut self) {
        let source = &mut self.scenario.source;
        if source.map.is_some() && self.layout.is_none() && self.from.is_none() {
            let text = source.path.take_if(|path| match source.game {
                Some(_) => path != Path::new("-") && !path.exists(),
                None => path.extension().is_none_or(|ending| ending != "toml"),
            });
            self.layout = text.map(|text| text.to_string_lossy().into_owned());
        }
    }

    /// The layout, and its name if it has one.
    fn pick_layout(
        &self,
        scenario: &Scenario,
        own: Option<Layout>,
    ) -> Result<(Layout, Option<String>)> {
        if let Some(path) = &self.from {
            let list = slips::read_list(path, scenario)?;
            let row = match (&self.name, self.rank, self.scenario.towers.or(self.scenario.starts)) {
                (Some(name), ..) => list.find_name(name)?,
                (None, None, Some(size)) => list.find_size(size, scenario.game())?,
                (None, rank, _) => list.find_rank(rank.unwrap_or(1))?,
            };
            let name = list.name(row).filter(|name| !name.is_empty());
            return Ok((list.layouts()[row].clone(), name.map(String::from)));
        }
        let layout = match &self.layout {
            Some(argument) => scenario.read_layout(argument)?,
            None => own.ok_or(Error::input(
                "no layout: give one, as in '[[1,2],[2,1]]', or take one --from a ranking",
            ))?,
        };
        Ok((layout, None))
    }

    fn recorded_seconds(
        &self,
        stage: Stage,
        end: u32,
        files: &[OutFile],
    ) -> Result<Option<RangeInclusive<u32>>> {
        let Some(Stretch { first, last }) = self.record else { return Ok(None) };
        let (first, last) = (first.unwrap_or(0), last.unwrap_or(end).min(end));
        let cause = if !files.iter().any(|file| file.kind == FileKind::Html) {
            "this chooses the seconds of a replay, so add --out replay.html".into()
        } else if first > end {
            format!("the game ends in second {end}")
        } else if matches!(stage, Stage::Ants(_)) && last - first > MOST_RECORDED {
            let (most, last) = (grouped(MOST_RECORDED.into()), first + MOST_RECORDED);
            format!("a replay holds at most {most} seconds, such as {first}..{last}")
        } else {
            return Ok(Some(first..=last));
        };
        Err(Error::Input(format!("--record: {cause}")))
    }
}

fn within_game(at: u64, end: u32) -> u32 {
    if at > end.into() {
        stderr::warn(format!("--at {at}: the game ends in second {end}, so that one is shown"));
    }
    at.min(end.into()) as u32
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
