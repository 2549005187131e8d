//! The flags that change speed and never a result.

use super::numbers;
use crate::engine::Engine;
use crate::scenario::SearchOptions;

#[derive(clap::Args)]
#[command(next_help_heading = "Speed")]
pub(super) struct MachineArgs {
    /// How many threads play [default: all cores]
    #[arg(long, short = 'j', value_name = "N", value_parser = numbers::threads)]
    threads: Option<usize>,
    /// The simulator; all give the same results [default: auto]
    #[arg(long, ignore_case = true)]
    engine: Option<Engine>,
}

impl MachineArgs {
    pub fn options(&self) -> SearchOptions {
        SearchOptions { threads: self.threads, engine: self.engine, ..SearchOptions::default() }
    }
}
