//! `antmill score`: ranks the user's own layouts.

use std::path::PathBuf;

use super::error::{Error, Result};
use super::machine::MachineArgs;
use super::output::{FILE_FORMATS, OutputArgs};
use super::scenario_args::ScenarioArgs;
use super::{signals, slips};
use crate::parse::whole;

#[derive(clap::Args)]
#[command(
    override_usage = "antmill score [OPTIONS] [SCENARIO] <LAYOUTS>",
    mut_arg("towers", |arg| arg.hide(true)),
    mut_arg("starts", |arg| arg.hide(true)),
    after_help = "\
Examples:
  antmill score scenario.toml plans.csv --out ranked.csv
  antmill score scenario.toml best.csv --damage 9
  antmill score --map 5x5 --damage 10 --range 3 plans.csv

A list of layouts:
  name,layout
  corners,\"[[0,3],[3,0]]\""
)]
pub(super) struct Args {
    #[command(flatten)]
    scenario: ScenarioArgs,
    /// A CSV file with a `layout` column, or with `name`, `x` and `y`; `-` is standard input
    layouts: Option<PathBuf>,
    #[command(flatten)]
    machine: MachineArgs,
    /// Rows to keep [default: all]
    #[arg(long, value_name = "K", value_parser = whole::<usize>, help_heading = "Output")]
    top: Option<usize>,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(mut args: Args) -> Result {
    let control = args.machine.control(args.output.quiet);
    let source = &mut args.scenario.source;
    // With --map there need be no scenario file, so a lone file is the list.
    let layouts = args.layouts.take().or_else(|| source.map.and_then(|_| source.path.take()));
    let Some(layouts) = layouts else {
        return Err(Error::input("score needs two files, as in: antmill score map.toml plans.csv"));
    };
    let inputs = args.scenario.source.inputs(Some(&layouts))?;
    let scenario = args.scenario.load()?;
    let output = args.output.check(FILE_FORMATS, &inputs)?;
    let list = slips::read_list(&layouts, &scenario)?;

    let stop = signals::stop_gently();
    output.send_ranking(&scenario.score_list(list, args.top, control.stop(stop.clone()))?, &stop)
}
