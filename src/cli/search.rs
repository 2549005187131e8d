//! `antmill search`: finds and ranks the best layouts.

use super::error::Result;
use super::scenario_args::{ScenarioArgs, Source};
use super::search_args::SearchArgs;
use crate::resume_search;

const EXAMPLES: &str = "\
Examples:
  antmill search --map 8x8 --towers 0..20 --damage 10 --range 3 --objective defence
  antmill search scenario.toml --towers 1..8 --require 'held == true' --front towers,kills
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
    search: SearchArgs,
}

pub(super) fn run(Args { scenario, search }: Args) -> Result {
    let control = search.control();
    let ScenarioArgs { source, towers, starts } = &scenario;
    let names_nothing = *source == Source::default() && towers.or(*starts).is_none();
    if let Some(checkpoint) = search.resumed().filter(|_| names_nothing) {
        return search.run(resume_search(checkpoint), None, source, control);
    }
    let scenario = scenario.load()?;
    search.run(scenario.search(), Some(&scenario), source, control)
}
