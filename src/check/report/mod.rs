//! What `check` prints. It holds no times, so a seed gives the same report on any machine.

mod listing;
mod scene;

use std::io::{self, Write};
use std::time::Duration;

use self::listing::Listing;
pub(crate) use self::scene::Scene;
use super::compare::{differ_only_in_form, first_difference};
use super::jury::Fault;
use super::session::Failure;
use super::solution::{Ending, MOST_OUTPUT};
use crate::judge::inputs::{EVERY_SECOND_UNTIL, Misreading};
use crate::report::drawing::WIDTH;
use crate::wording::{BOLD, counted, grouped, printable, wrapped};

/// What the report needs to know about the command.
pub(crate) struct Context {
    pub seed: u64,
    pub timeout: Duration,
    /// Each with what it does.
    pub commands: Vec<(&'static str, String)>,
}

pub(crate) fn passed(cases: u64, seed: u64, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "No difference in {} of seed {seed}.", counted(cases, "case"))
}

pub(crate) fn failed<I: Scene>(
    failure: &Failure<I>,
    context: &Context,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Failure { trial, .. } = failure;
    let title = match failure.fault {
        Fault::WrongAnswer => "Wrong answer",
        Fault::Crash => "Crash",
        Fault::Timeout => "Timeout",
        Fault::Flood => "Endless output",
        Fault::Memory => "Too much memory",
    };
    writeln!(
        out,
        "{BOLD}{title}{BOLD:#} on case {} of seed {}.",
        grouped(failure.case),
        context.seed
    )?;
    match trial.run.ending {
        Ending::Exited(status) if status.success() => {}
        Ending::Exited(status) => writeln!(out, "The solution ended with {status}.")?,
        Ending::TimedOut => {
            let timeout = humantime::format_duration(context.timeout);
            writeln!(out, "The solution was still running after {timeout}.")?;
        }
        Ending::Flooded => writeln!(out, "The solution printed over {} MiB.", MOST_OUTPUT >> 20)?,
        Ending::OutOfMemory(most) => writeln!(out, "The solution took over {} MiB.", most >> 20)?,
    }
    if let Some(sign) = sign_of_own_files(failure) {
        let advice = "If it opens files of its own, as with freopen, leave that out. Judges \
                      compile with -DONLINE_JUDGE, which may do so.";
        writeln!(out, "{}", wrapped(&format!("It {sign}. {advice}"), WIDTH).join("\n"))?;
    }
    if failure.is_erratic && failure.fault == Fault::Timeout {
        writeln!(out, "A second run on this input ended sooner, so it may only be slow.")?;
    } else if failure.is_erratic {
        let warning = "A second run on this input went another way. Look for memory that is not \
                       initialised, or an index out of range.";
        writeln!(out, "{}", wrapped(warning, WIDTH).join("\n"))?;
    }

    let state = if failure.is_minimal { "shrunk" } else { "not fully shrunk" };
    writeln!(out, "\n{BOLD}Input{BOLD:#}, {state}: {}", trial.input.size())?;
    trial.input.text().lines().try_for_each(|line| writeln!(out, "  {line}"))?;

    let line = first_difference(&trial.expected, &trial.run.stdout);
    let wrong_line = line.filter(|_| failure.fault == Fault::WrongAnswer);
    Listing::around(&trial.expected, wrong_line).write("Expected output", out)?;
    Listing::around(&trial.run.stdout, wrong_line).write("Your output", out)?;
    if failure.fault == Fault::WrongAnswer && str::from_utf8(&trial.run.stdout).is_err() {
        writeln!(out, "  This is not valid UTF-8.")?;
    }
    if !trial.run.stderr.trim_ascii().is_empty() {
        Listing::end_of(&trial.run.stderr).write("Your standard error", out)?;
    }
    if let Some(line) = wrong_line {
        parting(failure, line, out)?;
    }
    if let Some(Misreading { as_if, rule }) = failure.misreading {
        writeln!(out, "\n{BOLD}Misread rule{BOLD:#}")?;
        writeln!(out, "This behaves as if {as_if}.")?;
        writeln!(out, "{}", wrapped(rule, WIDTH).join("\n"))?;
    }
    for (purpose, command) in &context.commands {
        writeln!(out, "\n{BOLD}{purpose}{BOLD:#}\n  {}", printable(command))?;
    }
    Ok(())
}

fn sign_of_own_files<I>(Failure { fault, trial, .. }: &Failure<I>) -> Option<&'static str> {
    // These are the likelier causes.
    if !trial.run.stderr.is_empty() || *fault == Fault::Memory {
        None
    } else if !trial.run.has_read_input {
        Some("read nothing from its standard input")
    } else {
        (*fault == Fault::WrongAnswer && trial.run.stdout.is_empty()).then_some("printed nothing")
    }
}

fn parting<I: Scene>(failure: &Failure<I>, line: usize, out: &mut dyn Write) -> io::Result<()> {
    let input = &failure.trial.input;
    let scene::Parting { case, cases, second } = input.parting(line);
    let place = if cases > 1 { format!(" of case {}", case + 1) } else { String::new() };
    let is_first = failure.is_minimal && second <= EVERY_SECOND_UNTIL;
    let is_form_alone = differ_only_in_form(&failure.trial.expected, &failure.trial.run.stdout);
    if is_form_alone {
        writeln!(out, "\n{BOLD}The output{place} has stray or missing text.{BOLD:#}")?;
    } else {
        let verb = if is_first { "first part in" } else { "differ after" };
        writeln!(out, "\n{BOLD}The answers {verb} second {second}{place}.{BOLD:#}")?;
        if failure.is_minimal && !is_first {
            writeln!(out, "They agree after second {}.", second - 1)?;
        }
    }
    if failure.is_minimal && cases > 1 {
        let hint = "The fault needs several cases. Look for state that one leaves to the next.";
        writeln!(out, "{}", wrapped(hint, WIDTH).join("\n"))?;
    }
    if is_form_alone {
        return Ok(());
    }
    writeln!(out, "This is how the game should go.\n")?;
    input.draw(case, second, out)?;
    writeln!(out, "\n{BOLD}Trace of second {second}{BOLD:#}")?;
    input.trace(case, second, out)
}
