//! `antmill explain`: scores every single change to one layout.

use super::error::{Error, Result};
use super::layout_args::LayoutArgs;
use super::machine::MachineArgs;
use super::output::{Format, OutputArgs};
use super::{numbers, signals, stderr};
use crate::Setting;
use crate::wording::counted;

const OUT_HELP: &str = "Also write FILE: .csv or .json by its ending; may be repeated";

#[derive(clap::Args)]
#[command(mut_arg("out", |arg| arg.help(OUT_HELP)))]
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
    #[arg(long, value_name = "K", value_parser = |it: &str| numbers::within(Setting::Top, it), help_heading = "Output")]
    top: Option<usize>,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(mut args: Args) -> Result {
    args.given.tell_layout_from_scenario();
    let inputs = args.given.inputs()?;
    let scenario = args.given.scenario.load()?;
    let output = args.output.check(&[Format::Csv, Format::Json], &inputs)?;
    let (layout, name) = args.given.pick_layout(&scenario, false)?;

    let control = args.machine.control(args.output.quiet).stop(signals::stop_gently());
    let Some(explanation) = scenario.explain(&layout, control)? else {
        stderr::warn("stopped before the layout itself was scored");
        return Err(Error::Stopped);
    };
    output.send(Vec::new(), &|format, _, out| match format {
        Format::Csv => explanation.write_csv(args.top, args.output.separator, out),
        Format::Json => explanation.write_json(args.top, out),
        Format::Table | Format::Html | Format::Judge | Format::Map => {
            explanation.write_table(name.as_deref(), args.top, out)
        }
    })?;
    if !explanation.is_complete {
        let scored = counted(explanation.variants().len() as u64, "variant");
        stderr::warn(format!("stopped after {scored}, so others are missing"));
        return Err(Error::Stopped);
    }
    Ok(())
}
