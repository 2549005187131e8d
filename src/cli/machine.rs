//! The flags that change speed and never a result.

use super::progress;
use crate::parse::whole;
use crate::{Control, Engine};

#[derive(clap::Args)]
#[command(next_help_heading = "Speed")]
pub(super) struct MachineArgs {
    /// How many threads play [default: all cores]
    #[arg(long, short = 'j', value_name = "N", value_parser = whole::<usize>)]
    pub threads: Option<usize>,
    /// The simulator; all give the same results [default: auto]
    #[arg(long, ignore_case = true)]
    pub engine: Option<Engine>,
}

impl MachineArgs {
    /// Made at a command's start, from which `--time` counts.
    pub fn control(&self, is_quiet: bool) -> Control<'static> {
        let mut meter = progress::Meter::new(is_quiet);
        let control = Control::new().threads(self.threads).engine(self.engine);
        control.on_update(move |update| meter.show(update))
    }
}
