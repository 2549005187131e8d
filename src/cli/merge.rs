//! `antmill merge`: joins the shards of a run into one ranking.

use std::path::{Path, PathBuf};

use super::error::Result;
use super::output::{FILE_FORMATS, OutputArgs};
use super::{signals, stderr};
use crate::merge;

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
    let output = args.output.check(FILE_FORMATS, &paths)?;
    let ranking = merge(&paths)?;
    let delivered = output.send_ranking(&ranking, &signals::stop_gently());
    ranking.warnings.iter().for_each(stderr::warn);
    delivered
}
