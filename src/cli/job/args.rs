//! The flags that `search` and `sweep` share.

use std::path::PathBuf;
use std::time::Duration;

use crate::cli::machine::MachineArgs;
use crate::cli::numbers;
use crate::cli::output::OutputArgs;
use crate::run::{Shard, Strategy};
use crate::scenario::{SearchOptions, parse_duration};

const LONG_SEARCHES: &str = "Long searches";

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub(in crate::cli) struct JobArgs {
    /// How to choose the layouts to score [default: auto]
    #[arg(long, ignore_case = true)]
    pub strategy: Option<Strategy>,
    /// Score at most N layouts, counted across resumes [heuristics: 20000 ants, 1000000 drops]
    #[arg(long, value_name = "N", value_parser = numbers::evals)]
    pub evals: Option<u64>,
    /// Stop after this long, such as 30s, 5m or 2h
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    pub time: Option<Duration>,
    /// Another seed gives another run of a heuristic [default: 1]
    #[arg(long, value_name = "N", value_parser = numbers::whole)]
    pub seed: Option<u64>,
    /// Rows to keep [default: 10]
    #[arg(long, value_name = "K", value_parser = numbers::top)]
    pub top: Option<usize>,
    /// Skip a row that is fewer than D moved points from a better one [default: 1]
    #[arg(long, value_name = "D", value_parser = numbers::distinct)]
    pub distinct: Option<usize>,
    /// A heuristic begins from the layouts in this list or ranking
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// Write a CSV row to FILE for every layout scored, in the order counted
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// Save the run in FILE as it goes
    #[arg(long, value_name = "FILE", help_heading = LONG_SEARCHES)]
    pub checkpoint: Option<PathBuf>,
    /// Continue the checkpoint, or start afresh if there is none
    #[arg(long, requires = "checkpoint", help_heading = LONG_SEARCHES)]
    pub resume: bool,
    /// Do the I-th of N parts, from 1; needs a named --strategy
    #[arg(long, value_name = "I/N", value_parser = numbers::shard, help_heading = LONG_SEARCHES)]
    pub shard: Option<Shard>,
    #[command(flatten)]
    pub machine: MachineArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

impl JobArgs {
    pub fn options(&self) -> SearchOptions {
        let &Self { strategy, evals, time, seed, top, distinct, .. } = self;
        let SearchOptions { threads, engine, .. } = self.machine.options();
        SearchOptions { strategy, evals, time, seed, top, distinct, threads, engine }
    }

    pub fn can_supply_the_scenario(&self) -> bool {
        self.resume && self.from.is_none()
    }
}
