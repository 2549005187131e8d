//! `antmill merge`: joins the shards of a run into one ranking.

use std::path::{Path, PathBuf};

use super::error::Result;
use super::output::OutputArgs;
use super::progress::Meter;
use super::{command_line, signals, stderr, summary};
use crate::run;

const EXAMPLES: &str = "\
Examples:
  antmill merge shards/*.ckpt --out best.csv
  antmill merge running.ckpt --format json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Checkpoints of one run, in any order; they may still be being written
    #[arg(required = true, value_name = "CHECKPOINT")]
    checkpoints: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: Args) -> Result {
    let paths: Vec<&Path> = args.checkpoints.iter().map(PathBuf::as_path).collect();
    let output = args.output.check(&paths)?;
    let merged = run::merge(&paths, &mut Meter::new(args.output.quiet))?;
    signals::stop_gently();
    let mut findings = merged.record.findings(command_line::typed());
    findings.gaps.extend(merged.gaps());
    let delivered = output
        .deliver(&findings, [], &signals::stop_is_asked, || summary::of_merge(&merged, &findings));
    merged.gaps().for_each(stderr::warn);
    delivered
}
