//! `antmill judge`: answer a judge input, or trace it second by second.

use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::numbers::{self, Seconds};
use super::{stderr, stdout};
use crate::wording::excerpt;
use crate::{GameName, JudgeInput};

const EXAMPLES: &str = "\
Examples:
  antmill judge ants < game.in
  antmill judge drops cases.in --case 17 --strict
  antmill judge ants game.in --trace 100..250 --pheromone | diff - mine.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The game that the input is for
    #[arg(ignore_case = true)]
    game: GameName,
    /// The judge input [default: standard input]
    file: Option<PathBuf>,
    /// Print the state after each second instead, from second A to B if given
    #[arg(long, value_name = "A..B", num_args = 0..=1, default_missing_value = "..")]
    trace: Option<String>,
    /// Ants: add the pheromone to the trace
    #[arg(long, requires = "trace")]
    pheromone: bool,
    /// Ants: add each tower's target and the ants that it hit to the trace
    #[arg(long, requires = "trace")]
    shots: bool,
    /// Drops: answer only the K-th case, from 1
    #[arg(long, value_name = "K")]
    case: Option<usize>,
    /// Refuse an input outside the original problem's bounds
    #[arg(long)]
    strict: bool,
}

impl Args {
    /// In `--trace game.in` the word after the flag is the file.
    fn file_and_trace(&self) -> Result<(&Path, Option<Seconds<u32>>)> {
        let file = self.file.as_deref().unwrap_or(Path::new("-"));
        let Some(word) = &self.trace else { return Ok((file, None)) };
        let names_file = self.file.is_none() && (word == "-" || Path::new(word).exists());
        match numbers::seconds(word) {
            Ok(seconds) => Ok((file, Some(seconds))),
            Err(_) if names_file => Ok((Path::new(word), Some((None, None)))),
            Err(cause) => Err(Error::input(format!("--trace {}: {cause}", excerpt(word)))),
        }
    }
}

pub(super) fn run(args: Args) -> Result {
    let (file, seconds) = args.file_and_trace()?;
    let misplaced = match args.game {
        GameName::Ants => {
            args.case.map(|_| "--case: an ants input holds one case; the flag is for drops")
        }
        GameName::Drops if args.pheromone => {
            Some("--pheromone: drops has no pheromone; the flag is for ants")
        }
        GameName::Drops => {
            args.shots.then_some("--shots: drops has no towers; the flag is for ants")
        }
    };
    misplaced.map_or(Ok(()), |cause| Err(Error::input(cause)))?;

    let input = JudgeInput::read(args.game, file)?.strict(args.strict).case(args.case);
    let Some((first, last)) = seconds else {
        let answer = input.answer()?;
        return stdout::print(|out| out.write_all(answer.as_bytes()));
    };
    let trace = input.trace(first, last)?.pheromone(args.pheromone).shots(args.shots);
    if let Some(end) = trace.ends_early() {
        stderr::warn(format!("nothing to trace: the game ends in second {end}"));
    }
    stdout::print(|out| trace.write(out))
}
