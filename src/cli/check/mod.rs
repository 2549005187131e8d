//! `antmill check`: find the smallest input that a judge solution gets wrong.

mod advice;
mod meter;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use self::meter::Meter;
use super::error::{Error, Result};
use super::{numbers, signals, stderr, stdout};
use crate::check::report::{self as report, Context, Scene};
use crate::check::{self, AntsInput, Conclusion, DropsInput, Failure, Plan, Solution, Timeout};
use crate::command_line::CommandLine;
use crate::destination::Destination;
use crate::parse::{parse_duration, whole};
use crate::wording::grouped;
use crate::{GameName, Setting};

const CASES: u64 = 1_000;
const TIMEOUT: Duration = Duration::from_secs(2);
/// A longer input would not fit in a command.
const MOST_BYTES_INLINE: usize = 300;

const EXAMPLES: &str = "\
Examples:
  antmill check ants -- ./a.out
  antmill check drops --cases 5000 --output small.in -- python3 drops.py
  antmill check ants --time 5m --seed 2 --timeout 10s -- java Main

Exit status: 0 no difference, 1 the solution failed, 2 it cannot be started, 130 stopped.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The game that the solution is for
    #[arg(ignore_case = true)]
    game: GameName,
    /// The solution and its arguments, run with no shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    /// How many inputs to try [default: 1000, or no limit with --time]
    #[arg(long, value_name = "N", value_parser = numbers::positive::<u64>)]
    cases: Option<u64>,
    /// Another seed gives other inputs
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole::<u64>)]
    seed: u64,
    /// Start no new case after this long, such as 30s or 5m
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    time: Option<Duration>,
    /// The most time for one run of the solution [default: 2s, and more for a long game]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    timeout: Option<Duration>,
    /// The most memory for one run of the solution, such as 256M or 1G; Linux only
    #[arg(long, value_name = "SIZE", value_parser = numbers::mebibytes)]
    memory: Option<u32>,
    /// How many runs at once, at most one for each core [default: all cores]
    #[arg(long, short = 'j', value_name = "N", value_parser = |it: &str| numbers::within(Setting::Threads, it))]
    threads: Option<usize>,
    /// Save the failing input in FILE
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Shrink for as long as it takes, even an input of a long game
    #[arg(long)]
    shrink_fully: bool,
    /// No progress
    #[arg(long, short)]
    quiet: bool,
}

pub(super) fn run(args: Args) -> Result {
    match args.game {
        GameName::Ants => check::<AntsInput>(&args),
        GameName::Drops => check::<DropsInput>(&args),
    }
}

fn check<I: Scene>(args: &Args) -> Result {
    let output = args.output.as_deref().map(|path| args.destination(path)).transpose()?;
    let plan = args.plan();
    if args.memory.is_some() && !cfg!(target_os = "linux") {
        return Err(Error::input("--memory needs Linux"));
    }
    let most_memory = args.memory.map(|mebibytes| u64::from(mebibytes) << 20);
    let solution = Solution::new(args.command[0].clone(), args.command[1..].to_vec(), most_memory);
    let stop = signals::stop_gently_on_any();
    let meter = Meter::new(&plan, args.quiet);
    let conclusion = check::check::<I>(&solution, &plan, &stop, &|step| meter.show(step));
    drop(meter);
    let is_stopped = stop.is_requested();

    let failure = match conclusion.map_err(|error| args.explain(error))? {
        Conclusion::Failed(failure) => failure,
        Conclusion::Passed { cases, had_trailing_blanks } => {
            let printed = stdout::print(|out| report::passed(cases, plan.seed, out));
            if had_trailing_blanks && args.game == GameName::Drops {
                stderr::warn(
                    "the output has trailing blanks or empty lines, which the drops judge and `oj test` reject",
                );
            }
            return if is_stopped { Err(Error::Stopped) } else { printed };
        }
    };
    // The file goes first, because a pipe may keep its writer waiting.
    let text = failure.trial.input.text();
    let saved = output.map(|(path, file)| {
        let written = file.write(|out| out.write_all(text.as_bytes()));
        written.map(|()| path).map_err(|error| format!("cannot write {}: {error}", path.display()))
    });
    let commands = args.commands(&failure, saved.clone().and_then(|saved| saved.ok()));
    let context =
        Context { seed: plan.seed, timeout: plan.timeout.of(&failure.trial.input), commands };
    stdout::print_styled(|out| report::failed(&failure, &context, out))?;
    saved.transpose().map_err(Error::Failed)?;
    if is_stopped {
        return Err(Error::Stopped);
    }
    Err(Error::Failed(format!("the solution failed case {}", grouped(failure.case))))
}

impl Args {
    fn plan(&self) -> Plan {
        Plan {
            seed: self.seed,
            cases: self.cases.or(self.time.is_none().then_some(CASES)),
            time: self.time,
            timeout: Timeout {
                base: self.timeout.unwrap_or(TIMEOUT),
                grows: self.timeout.is_none(),
            },
            threads: self.threads,
            shrinks_fully: self.shrink_fully,
        }
    }

    fn destination<'a>(&self, path: &'a Path) -> Result<(&'a Path, Destination)> {
        let refusal = |cause| Error::Input(format!("--output {}: {cause}", path.display()));
        let file =
            Destination::new(path).map_err(|error| refusal(format!("cannot write: {error}")))?;
        if self.command.iter().any(|word| file.is(Path::new(word))) {
            return Err(refusal("that would overwrite the solution; choose another name".into()));
        }
        Ok((path, file))
    }

    fn explain(&self, error: check::Error) -> Error {
        let program = Path::new(&self.command[0]);
        match error {
            check::Error::Start(cause) => {
                let advice = advice::for_program(program, &cause).map(|it| format!("\n{it}"));
                let (program, advice) = (program.display(), advice.unwrap_or_default());
                Error::Input(format!("cannot start `{program}`: {cause}{advice}"))
            }
            check::Error::InputFile(_) | check::Error::Threads(_) => Error::input(error),
        }
    }

    fn commands<I: Scene>(
        &self,
        failure: &Failure<I>,
        saved: Option<&Path>,
    ) -> Vec<(&'static str, String)> {
        let solution = CommandLine::default().with(self.command.iter().map(|word| word.display()));
        let text = failure.trial.input.text();
        let alone = match saved {
            Some(path) => {
                Some(format!("{solution} < {}", CommandLine::default().with([path.display()])))
            }
            None if text.len() > MOST_BYTES_INLINE => None,
            // A pipe would not do: a solution may fail only on a file, or only on a pipe.
            None => Some(format!(
                "input=$(mktemp) && printf '{}' > \"$input\" && {solution} < \"$input\"",
                text.escape_default()
            )),
        };
        let check = |is_thorough: bool| {
            CommandLine::default()
                .with(["antmill", "check"])
                .with([self.game])
                .flag("--seed", self.seed)
                .flag("--cases", failure.case)
                .option("--timeout", self.timeout.map(humantime::format_duration))
                .option("--memory", self.memory.map(|mebibytes| format!("{mebibytes}M")))
                .with(is_thorough.then_some("--shrink-fully"))
                .with(["--"])
                .then(solution.clone())
                .to_string()
        };
        let can_go_further = !(failure.is_minimal || failure.is_erratic || self.shrink_fully);
        let commands = [
            alone.map(|command| ("Run this input", command)),
            Some(("Repeat this check", check(self.shrink_fully))),
            can_go_further.then(|| ("Shrink it further", check(true))),
        ];
        commands.into_iter().flatten().collect()
    }
}
