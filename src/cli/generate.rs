//! `antmill generate`: make judge inputs that reach the hard rules.

use std::fs;
use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::{numbers, signals, stderr, stdout};
use crate::parse::whole;
use crate::wording::counted;
use crate::{GameName, generate, judge};

const EXAMPLES: &str = "\
Examples:
  antmill generate ants --seed 7 | ./a.out
  antmill generate drops --count 100 --output test";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The game to make inputs for
    #[arg(ignore_case = true)]
    game: GameName,
    /// Another seed gives other inputs
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole::<u64>)]
    seed: u64,
    /// How many inputs to write [default: 1]
    #[arg(long, value_name = "N", requires = "output", value_parser = numbers::positive::<u64>)]
    count: Option<u64>,
    /// Write each input and its answer to this folder, as NAME.in and NAME.out
    #[arg(long, short, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Result {
    let input = |index| generate(args.game, args.seed, index);
    let Some(folder) = &args.output else {
        return stdout::print(|out| out.write_all(input(0).as_bytes()));
    };
    fs::create_dir_all(folder).map_err(|error| {
        Error::Input(format!("--output {}: cannot make the folder: {error}", folder.display()))
    })?;
    // A signal waits for the pair in hand, so that no input is left with half an answer.
    let stop = signals::stop_gently();
    let count = args.count.unwrap_or(1);
    for index in 0..count {
        if stop.is_requested() {
            return Err(Error::Stopped);
        }
        let (input, name) = (input(index), format!("{}-{}-{:04}", args.game, args.seed, index + 1));
        write(&folder.join(format!("{name}.out")), &judge(args.game, &input)?)?;
        write(&folder.join(format!("{name}.in")), &input)?;
    }
    stderr::note(format!("Wrote {} to {}", counted(count, "pair"), folder.display()));
    Ok(())
}

fn write(path: &Path, contents: &str) -> Result {
    let failure = |error| Error::Failed(format!("cannot write {}: {error}", path.display()));
    fs::write(path, contents).map_err(failure)
}
