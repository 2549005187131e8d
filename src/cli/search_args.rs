//! The flags that `search` and `sweep` share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::Result;
use super::machine::MachineArgs;
use super::output::{FILE_FORMATS, OutputArgs};
use super::scenario_args::{Source, maybe};
use super::{numbers, signals, slips};
use crate::parse::{parse_duration, whole};
use crate::{Control, Scenario, SearchBuilder, Strategy};

const LONG_SEARCHES: &str = "Long searches";

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub(super) struct SearchArgs {
    /// How to choose the layouts to score [default: auto]
    #[arg(long, ignore_case = true)]
    strategy: Option<Strategy>,
    /// Score at most N layouts, counted across resumes [heuristics: 20000 or more ants, 1000000 drops]
    #[arg(long, value_name = "N", value_parser = numbers::positive::<u64>)]
    evals: Option<u64>,
    /// Stop after this long, such as 30s, 5m or 2h
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    time: Option<Duration>,
    /// Another seed gives another run of a heuristic [default: 1]
    #[arg(long, value_name = "N", value_parser = whole::<u64>)]
    seed: Option<u64>,
    /// Rows to keep [default: 10, or all of a front]
    #[arg(long, value_name = "K", value_parser = whole::<usize>)]
    pub top: Option<usize>,
    /// Skip a row that is fewer than D moved points from a better one [default: 1]
    #[arg(long, value_name = "D", value_parser = whole::<usize>)]
    pub distinct: Option<usize>,
    /// A heuristic begins from the layouts in this list or ranking
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Write a CSV row to FILE for every layout scored, in the order counted
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Save the run in FILE as it goes
    #[arg(long, value_name = "FILE", help_heading = LONG_SEARCHES)]
    checkpoint: Option<PathBuf>,
    /// Continue the checkpoint, or start afresh if there is none
    #[arg(long, requires = "checkpoint", help_heading = LONG_SEARCHES)]
    resume: bool,
    /// Count --time across resumes
    #[arg(long, requires = "checkpoint", help_heading = LONG_SEARCHES)]
    cumulative_time: bool,
    /// Do the I-th of N parts, from 1; needs a named --strategy
    #[arg(long, value_name = "I/N", value_parser = numbers::shard, help_heading = LONG_SEARCHES)]
    shard: Option<(u32, u32)>,
    #[command(flatten)]
    machine: MachineArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl SearchArgs {
    pub fn control(&self) -> Control<'static> {
        self.machine.control(self.output.quiet)
    }

    /// The checkpoint, if it may supply the scenario.
    pub fn resumed(&self) -> Option<&Path> {
        self.checkpoint.as_deref().filter(|_| self.resume && self.from.is_none())
    }

    /// `scenario` is `None` if the checkpoint supplies it.
    pub fn run(
        &self,
        mut search: SearchBuilder,
        scenario: Option<&Scenario>,
        source: &Source,
        control: Control,
    ) -> Result {
        let mut kept = source.inputs(self.from.as_deref())?;
        kept.extend([&self.checkpoint, &self.log].into_iter().filter_map(Option::as_deref));
        let output = self.output.check(FILE_FORMATS, &kept)?;
        if let Some((path, scenario)) = self.from.as_deref().zip(scenario) {
            search = search.begin_from_list(slips::read_list(path, scenario)?);
        }
        search = maybe(search, SearchBuilder::strategy, self.strategy);
        search = maybe(search, SearchBuilder::evals, self.evals);
        search =
            maybe(search, SearchBuilder::time, self.time).cumulative_time(self.cumulative_time);
        search = maybe(search, SearchBuilder::seed, self.seed);
        search = maybe(search, SearchBuilder::top, self.top);
        search = maybe(search, SearchBuilder::distinct, self.distinct);
        search = maybe(search, SearchBuilder::log, self.log.as_ref());
        search = maybe(search, |it, (index, count)| it.shard(index, count), self.shard);
        let save =
            if self.resume { SearchBuilder::checkpoint } else { SearchBuilder::new_checkpoint };
        search = maybe(search, save, self.checkpoint.as_ref());

        let stop = signals::stop_gently();
        output.send_ranking(&search.run_with(control.stop(stop.clone()))?, &stop)
    }
}
