//! `antmill judge`: answer a judge input, or trace it second by second.

use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::{stderr, stdout};
use crate::ants::Game;
use crate::drops::Reaction;
use crate::layout::Layout;
use crate::replay::{Cascade, Stretch};
use crate::report::judge::trace;
use crate::report::text::counted;
use crate::scenario::judge::{
    AntsCase, DropsCase, Strictness, answer, read_ants_with, read_drops_with,
};
use crate::scenario::{FileKind, GameName, Text, excerpt};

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
    fn strictness(&self) -> Strictness {
        if self.strict { Strictness::Strict } else { Strictness::Lenient }
    }

    /// In `--trace game.in` the word after the flag is the file.
    fn file_and_trace(&self) -> Result<(&Path, Option<Stretch>)> {
        let file = self.file.as_deref().unwrap_or(Path::new("-"));
        let Some(word) = &self.trace else { return Ok((file, None)) };
        let names_file = self.file.is_none() && (word == "-" || Path::new(word).exists());
        match word.parse() {
            Ok(stretch) => Ok((file, Some(stretch))),
            Err(_) if names_file => Ok((Path::new(word), Some(Stretch::default()))),
            Err(cause) => Err(Error::input(format!("--trace {}: {cause}", excerpt(word)))),
        }
    }
}

pub(super) fn run(args: Args) -> Result {
    let (file, stretch) = args.file_and_trace()?;
    let read = || Text::read(file, FileKind::JudgeInput);
    match args.game {
        GameName::Ants if args.case.is_some() => {
            Err(Error::input("--case: an ants input holds one case; the flag is for drops"))
        }
        GameName::Drops if args.pheromone => {
            Err(Error::input("--pheromone: drops has no pheromone; the flag is for ants"))
        }
        GameName::Drops if args.shots => {
            Err(Error::input("--shots: drops has no towers; the flag is for ants"))
        }
        GameName::Ants => judge_ants(&read_ants_with(&read()?, args.strictness())?, stretch, &args),
        GameName::Drops => match stretch {
            None => answer_drops(&read()?, &args),
            Some(stretch) => trace_drops(&read()?, &args, stretch),
        },
    }
}

fn judge_ants(case: &AntsCase, stretch: Option<Stretch>, args: &Args) -> Result {
    let mut game = Game::new(case.rules);
    game.start(case.towers.points());
    let Some(stretch) = stretch else {
        game.play_until(case.rules.horizon);
        return stdout::print(|out| out.write_all(&answer::of_game(&game)));
    };
    let last = stretch.last.unwrap_or(u32::MAX);
    let first = stretch.first.unwrap_or(last.min(1));
    game.play_until(first.saturating_sub(1));
    if game.is_over() {
        stderr::warn(format!("nothing to trace: the game ends in second {}", game.second()));
        return Ok(());
    }
    let scented = args.pheromone.then_some(case.rules.map);
    let extras = trace::Extras { scented, has_shots: args.shots };
    stdout::print(|out| {
        for second in first..=last {
            trace::ants(&mut game, second, extras, out)?;
            if game.is_over() {
                break;
            }
        }
        Ok(())
    })
}

/// Prints nothing unless every case can be read.
fn answer_drops(text: &Text, args: &Args) -> Result {
    let mut answers = Vec::new();
    for_each_case(text, args, |_, case| {
        let mut reaction = Reaction::new(&case.board);
        reaction.play(&[case.start]);
        answer::drops(reaction.fates(), &mut answers);
    })?;
    stdout::print(|out| out.write_all(&answers))
}

fn trace_drops(text: &Text, args: &Args, stretch: Stretch) -> Result {
    let mut cases = Vec::new();
    for_each_case(text, args, |number, case| cases.push((number, case)))?;
    let latest = cases.iter().map(|(_, case)| case.board.horizon()).max().unwrap_or(0);
    if stretch.first > Some(latest) {
        stderr::warn(format!("nothing to trace: the game ends in second {latest}"));
    }
    stdout::print(|out| {
        cases.iter().try_for_each(|(number, DropsCase { board, start })| {
            let cascade = Cascade::new(board, &Layout::from_iter([*start]));
            // Once nothing moves the seconds are all alike, so only those asked for are printed.
            let last = stretch.last.unwrap_or(cascade.end().max(stretch.first.unwrap_or(0)));
            let last = last.min(board.horizon());
            trace::drops(*number, &cascade, stretch.first.unwrap_or(last.min(1))..=last, out)
        })
    })
}

/// Reads every case, and visits those that `--case` picks with their numbers.
fn for_each_case(text: &Text, args: &Args, mut visit: impl FnMut(usize, DropsCase)) -> Result {
    let (only, mut count) = (args.case, 0);
    for case in read_drops_with(text, args.strictness()) {
        let case = case?;
        count += 1;
        if only.is_none_or(|only| only == count) {
            visit(count, case);
        }
    }
    match only {
        Some(only) if !(1..=count).contains(&only) => Err(Error::input(format!(
            "--case {only}: {} has {}, counted from 1",
            text.name(),
            counted(count as u64, "case")
        ))),
        _ => Ok(()),
    }
}
