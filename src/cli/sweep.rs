//! `antmill sweep`: the best layout for each count of towers or starts.

use super::error::{Error, Result};
use super::scenario_args::{HEADING, Source};
use super::search_args::SearchArgs;
use super::stderr;
use crate::{Counts, resume_sweep};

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
    #[arg(long, value_name = "A..B", help_heading = HEADING)]
    towers: Option<Counts>,
    /// Drops: the start counts, both ends included
    #[arg(long, value_name = "A..B", help_heading = HEADING)]
    starts: Option<Counts>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    search: SearchArgs,
}

pub(super) fn run(Args { towers, starts, source, search }: Args) -> Result {
    let control = search.control();
    if source.front.is_none() && (search.top.is_some() || search.distinct.is_some()) {
        stderr::warn("a sweep gives one row for each count, whatever --top and --distinct say");
    }
    let all = |counts: Counts| counts.first as usize..=counts.last as usize;
    if let Some(checkpoint) = search.resumed().filter(|_| source == Source::default()) {
        return search.run(
            resume_sweep(checkpoint, towers.or(starts).map(all)),
            None,
            &source,
            control,
        );
    }
    let scenario = source.load(towers, starts)?;
    let Some(counts) = towers.or(starts).or(scenario.counts().filter(|it| it.is_range())) else {
        let flag = scenario.game().count_setting().flag();
        return Err(Error::Input(format!("a sweep needs its counts, as in {flag} 1..4")));
    };
    search.run(scenario.sweep(all(counts)), Some(&scenario), &source, control)
}
