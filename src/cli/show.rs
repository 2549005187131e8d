//! `antmill show`: draws one layout and tells how its game goes.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ValueEnum};

use super::error::{Error, Result};
use super::layout_args::LayoutArgs;
use super::numbers::{self, Seconds};
use super::output::{FILE_FORMATS, Format, OutputArgs};
use super::{stderr, typed_command};
use crate::parse::whole;

#[derive(clap::Args)]
#[command(mut_arg("format", with_own_formats))]
#[command(after_help = "\
Examples:
  antmill show scenario.toml '[[0,3],[1,0]]' --at 120
  antmill show scenario.toml '[[0,3],[1,0]]' --objective lifetime --at 1e12
  antmill show scenario.toml --from best.csv --rank 2 --out replay.html
  antmill show scenario.toml --from best.csv --format judge | antmill judge ants
  antmill show scenario.toml --from sweep.csv --towers 3
  antmill show scenario.toml --format map > map.txt
  antmill show --game drops cases.in --case 17")]
pub(super) struct Args {
    #[command(flatten)]
    given: LayoutArgs,
    /// Draw the game as it stands after this second
    #[arg(long, value_name = "SECOND", value_parser = whole::<u64>, help_heading = "Output")]
    at: Option<u64>,
    /// Put seconds A to B into the replay of an .html report
    #[arg(long, value_name = "A..B", value_parser = numbers::seconds::<u64>, help_heading = "Output")]
    record: Option<Seconds<u64>>,
    #[command(flatten)]
    output: OutputArgs,
}

fn with_own_formats(format: Arg) -> Arg {
    let parse = |name: String| match name.to_lowercase().as_str() {
        "map" => Format::Map,
        name => Format::from_str(name, true).unwrap_or(Format::Judge),
    };
    format
        .value_parser(PossibleValuesParser::new(["table", "csv", "json", "judge", "map"]).map(parse))
        .help("What standard output gets; `judge` is the judge input for this layout, and `map` the whole map, which needs no layout")
}

pub(super) fn run(mut args: Args) -> Result {
    args.given.tell_layout_from_scenario();
    let inputs = args.given.inputs()?;
    let scenario = args.given.scenario.load()?;
    let output = args.output.check(FILE_FORMATS, &inputs)?;
    let (layout, name) = args.given.pick_layout(&scenario, args.output.format == Format::Map)?;

    let mut showing = scenario.show(&layout)?;
    showing.name = name;
    if let Some((first, last)) = args.record {
        if !output.has_report() {
            let cause = "this chooses the seconds of a replay, so add --out replay.html";
            return Err(Error::Input(format!("--record: {cause}")));
        }
        let seconds = first.unwrap_or(0)..=last.unwrap_or(u64::MAX);
        showing.record(seconds).map_err(Error::of_flag("--record"))?;
    }
    if let Some(at) = args.at
        && let Some(warning) = showing.draw_second(at)
    {
        stderr::warn(format!("--at {at}: {}", warning.text_with_flags()));
    }

    let text = match args.output.format {
        Format::Judge => showing.judge_input().map_err(Error::of_flag("--format judge"))?,
        Format::Map => scenario.draw(&layout)?,
        Format::Table | Format::Csv | Format::Json | Format::Html => String::new(),
    };
    output.send(Vec::new(), &|format, _, out| match format {
        Format::Table => showing.write_table(out),
        Format::Csv => showing.write_csv(args.output.separator, out),
        Format::Json => showing.write_json(out),
        Format::Html => showing.write_report(&typed_command(), out),
        Format::Judge | Format::Map => out.write_all(text.as_bytes()),
    })
}
