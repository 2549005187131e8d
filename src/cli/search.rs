//! `antmill search`: finds and ranks the best layouts.

use std::time::Instant;

use super::error::Result;
use super::job::{self, Job, JobArgs};
use super::scenario_args::{ScenarioArgs, Source};
use crate::run::Scope;

const EXAMPLES: &str = "\
Examples:
  antmill search --map 5x5 --towers 6 --damage 10 --range 3
  antmill search scenario.toml --time 1m --out best.csv --out report.html
  antmill search input.txt --game ants --distinct 3
  antmill search scenario.toml --strategy exhaustive --checkpoint proof.ckpt --resume";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    scenario: ScenarioArgs,
    #[command(flatten)]
    job: JobArgs,
}

pub(super) fn run(Args { scenario, job }: Args) -> Result {
    let began = Instant::now();
    let ScenarioArgs { source, towers, starts } = &scenario;
    let names_nothing = *source == Source::default() && towers.or(*starts).is_none();
    let is_in_checkpoint = names_nothing && job.can_supply_the_scenario();
    let loaded = (!is_in_checkpoint).then(|| scenario.load()).transpose()?;
    let words = scenario.words();
    job::run(Job { began, source, loaded, words, scope: Scope::Search }, &job)
}
