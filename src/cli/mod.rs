//! The command line: one file for each command, and the parts that they share.

mod check;
mod completions;
#[cfg(feature = "edit")]
mod edit;
mod error;
mod explain;
mod generate;
mod judge;
mod layout_args;
mod machine;
mod merge;
mod numbers;
mod output;
mod progress;
mod scenario_args;
mod score;
mod search;
mod search_args;
mod show;
mod signals;
mod slips;
mod stderr;
mod stdout;
mod sweep;
mod writing;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::{LazyLock, OnceLock};

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::Engine;
use crate::command_line::CommandLine;

static COMMAND_LINE: OnceLock<Vec<OsString>> = OnceLock::new();
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let engines: Vec<_> = Engine::available().map(|engine| engine.to_string()).collect();
    format!("{}\nengines on this CPU: {}", env!("CARGO_PKG_VERSION"), engines.join(", "))
});

/// Finds the best layout for the grid games antbuster and drops
#[derive(Parser)]
#[command(name = "antmill", version = VERSION.as_str(), max_term_width = 100)]
// A later flag replaces an earlier one, so that an alias or a script can set defaults.
#[command(
    args_override_self = true,
    after_help = "\
Examples:
  antmill search --map 5x5 --towers 6 --damage 10 --range 3 --out best.csv
  antmill score scenario.toml plans.csv
  antmill show scenario.toml --from best.csv --rank 1
  antmill judge ants input.txt

Exit status: 0 done, 1 failed while running, 2 bad usage or input, 130 stopped by a signal."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find and rank the best layouts
    Search(search::Args),
    /// Rank your own layouts
    Score(score::Args),
    /// Find the best layout for each count of towers or starts
    Sweep(sweep::Args),
    /// Draw one layout and tell how its game goes
    Show(show::Args),
    /// Score every single change to one layout: which towers matter, and the best move
    Explain(explain::Args),
    /// Change a layout by hand in a browser, with its exact score at once
    #[cfg(feature = "edit")]
    Edit(edit::Args),
    /// Join the shards of a search into one ranking, or read one checkpoint
    Merge(merge::Args),
    /// Answer a judge input, or trace it second by second
    Judge(judge::Args),
    /// Find the smallest input that your judge solution gets wrong
    Check(check::Args),
    /// Make judge inputs that reach the hard rules
    Generate(generate::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
}

/// `--evals -5` is a bad number, and not an unknown flag.
fn definition() -> clap::Command {
    let take_negatives = |arg: Arg| {
        let takes_a_value = arg.get_action().takes_values();
        arg.allow_negative_numbers(takes_a_value)
    };
    Cli::command().mut_subcommands(|command| command.mut_args(take_negatives))
}

/// Runs the command in this process's arguments.
pub fn main() -> ExitCode {
    run(env::args_os().collect()).into()
}

/// Runs a command line, the program's name included, and gives its exit status. It takes over the
/// process's signals, so it is called once.
pub fn run(command_line: Vec<OsString>) -> u8 {
    let command_line = COMMAND_LINE.get_or_init(|| command_line);
    signals::install();
    if let Err(slip) = slips::check() {
        return exit_with(slip);
    }
    let cli = Cli::from_arg_matches(&definition().get_matches_from(command_line))
        .unwrap_or_else(|bad| bad.exit());
    let result = match cli.command {
        Command::Search(args) => search::run(args),
        Command::Score(args) => score::run(args),
        Command::Sweep(args) => sweep::run(args),
        Command::Show(args) => show::run(args),
        Command::Explain(args) => explain::run(args),
        #[cfg(feature = "edit")]
        Command::Edit(args) => edit::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Check(args) => check::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Completions(args) => completions::run(args, definition()),
    };
    let status = result.map_or_else(exit_with, |()| 0);
    signals::end_if_ctrl_c_was_typed();
    status
}

fn arguments() -> Vec<String> {
    COMMAND_LINE
        .get()
        .into_iter()
        .flatten()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned())
        .collect()
}

/// This process's command line.
fn typed_command() -> String {
    CommandLine::default().with(["antmill"]).with(arguments()).to_string()
}

fn exit_with(error: error::Error) -> u8 {
    if let Some(message) = error.message() {
        stderr::error(message);
    }
    error.status()
}
