//! `antmill sweep`: the best layout for each count of towers or starts.

use std::time::Instant;

use super::command_line::flag;
use super::error::{Error, Result};
use super::job::{self, Job, JobArgs};
use super::numbers;
use super::scenario_args::{HEADING, Source};
use super::stderr;
use crate::run::{Counts, Scope};
use crate::scenario::Loaded;

const EXAMPLES: &str = "\
Examples:
  antmill sweep --map 5x5 --damage 10 --range 3 --towers 1..8
  antmill sweep board.toml --objective clear --starts 1..4 --time 1m

--evals and the choice that `auto` makes are for each count. The counts share --time.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("top", |arg| arg.hide(true)), mut_arg("distinct", |arg| arg.hide(true)))]
pub(super) struct Args {
    /// Ants: the tower counts, both ends included
    #[arg(long, value_name = "A..B", value_parser = numbers::counts, help_heading = HEADING)]
    towers: Option<Counts>,
    /// Drops: the start counts, both ends included
    #[arg(long, value_name = "A..B", value_parser = numbers::counts, help_heading = HEADING)]
    starts: Option<Counts>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    job: JobArgs,
}

pub(super) fn run(args: Args) -> Result {
    let began = Instant::now();
    let Args { source, job, .. } = &args;
    let scope = args.towers.or(args.starts).map_or(Scope::StoredSweep, Scope::Sweep);
    let is_in_checkpoint = *source == Source::default() && job.can_supply_the_scenario();
    let loaded = (!is_in_checkpoint).then(|| load(&args)).transpose()?;
    if job.top.is_some() || job.distinct.is_some() {
        stderr::warn("a sweep gives one row for each count, whatever --top and --distinct say");
    }
    job::run(Job { began, source, loaded, words: source.words(), scope }, job)
}

fn load(args: &Args) -> Result<Loaded> {
    let last = |counts: Option<Counts>| counts.map(|counts| counts.last);
    let Loaded { scenario, own_layout } = args.source.load(last(args.towers), last(args.starts))?;
    if args.towers.or(args.starts).is_none() {
        let flag = flag(scenario.game().count_setting());
        return Err(Error::Input(format!("a sweep needs its counts, as in {flag} 1..4")));
    }
    Ok(Loaded { scenario, own_layout })
}
