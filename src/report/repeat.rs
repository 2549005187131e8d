//! The commands that repeat a run.

use std::ops::RangeInclusive;
use std::path::Path;

use crate::command_line::CommandLine;
use crate::layout::Layout;
use crate::run::{Attempt, Part, Ranking, Record, Source};
use crate::scenario::Scenario;
use crate::search::{Shard, Strategy};

/// For a report's reader, who has neither the scenario's file nor the checkpoint. `None` if it
/// takes the command that was typed.
pub(super) fn ranking(ranking: &Ranking) -> Option<String> {
    match ranking.source() {
        Source::Searched(record, _) if record.has_independent_rows() => Some(run(record)),
        Source::Searched(record, attempt) => {
            Some(several_counts(record, attempt).unwrap_or_default())
        }
        Source::Merged(..) => None,
        Source::Listed(listed) => {
            // Standard input cannot carry both the list and the scenario.
            let list = listed.list.path().filter(|&path| path != Path::new("-"))?;
            let rest = CommandLine::default().with([list.display()]).option("--top", listed.top);
            Some(self_contained(&listed.scenario, &[("score", rest.to_string())]))
        }
    }
}

/// A search, or a sweep for each run of counts that were searched alike. It is empty if no command
/// gives these rows.
fn run(record: &Record) -> String {
    let count_flag = record.scenario.game().count_setting().flag();
    let parts: Vec<_> =
        record.parts.iter().filter(|it| names_its_starts(record) && it.is_repeatable()).collect();
    let are_alike = |a: &&Part, b: &&Part| {
        (a.count + 1, a.strategy, evals(a)) == (b.count, b.strategy, evals(b))
    };
    let command = |parts: &[&Part]| {
        let (first, last) = (parts[0], parts[parts.len() - 1]);
        let method = CommandLine::default()
            .flag("--strategy", first.strategy)
            .option("--evals", evals(first));
        let (command, flags) = command_and_recipe(record);
        let count = record
            .sweep
            .map_or(first.count.to_string(), |_| format!("{}..{}", first.count, last.count));
        (command, format!("{count_flag} {count} {}", method.then(flags)))
    };
    let commands: Vec<_> = parts.chunk_by(are_alike).map(command).collect();
    if commands.is_empty() { String::new() } else { self_contained(&record.scenario, &commands) }
}

/// Counts that build on one another. No command gives them the shares that they had of the time, or
/// what each began from before a budget was raised.
fn several_counts(record: &Record, attempt: &Attempt) -> Option<String> {
    let is_whole =
        attempt.deadline.is_none() && attempt.resumed_at.is_none() && !attempt.was_stopped;
    let counts = record.sweep_or_range().filter(|_| is_whole && names_its_starts(record))?;
    let (command, flags) = command_and_recipe(record);
    let rest = CommandLine::default()
        .flag(
            &record.scenario.game().count_setting().flag(),
            format!("{}..{}", counts.first, counts.last),
        )
        .flag("--strategy", record.recipe.strategy)
        .option("--evals", attempt.evals);
    Some(self_contained(&record.scenario, &[(command, rest.then(flags).to_string())]))
}

fn names_its_starts(record: &Record) -> bool {
    record.recipe.from.is_empty() || record.arguments.from.is_some()
}

fn command_and_recipe(record: &Record) -> (&'static str, CommandLine) {
    record.sweep.map_or_else(|| ("search", recipe(record)), |_| ("sweep", sweep_recipe(record)))
}

/// An enumeration that came to its end needs no budget.
fn evals(part: &Part) -> Option<u64> {
    let is_proof = part.strategy == Strategy::Exhaustive && part.standing.complete;
    (!is_proof).then_some(part.standing.evaluated)
}

fn sweep_recipe(record: &Record) -> CommandLine {
    let shard = Some(record.recipe.shard).filter(|&shard| shard != Shard::WHOLE);
    CommandLine::default()
        .flag("--seed", record.recipe.seed)
        .option("--from", record.arguments.from.as_ref())
        .option("--shard", shard)
}

/// The flags of a search but for its strategy and its budget.
pub(super) fn recipe(record: &Record) -> CommandLine {
    let recipe = &record.recipe;
    let has_distinct = recipe.distinct > 1 || record.scenario.defaults().distinct.is_some();
    CommandLine::default()
        .flag("--seed", recipe.seed)
        .flag("--top", recipe.top)
        .option("--distinct", has_distinct.then_some(recipe.distinct))
        .option("--from", record.arguments.from.as_ref())
        .option("--shard", (recipe.shard != Shard::WHOLE).then_some(recipe.shard))
}

/// `antmill search`, with the scenario as its user named it.
pub(super) fn search(record: &Record) -> CommandLine {
    CommandLine::default().with(["antmill", "search"]).with(&record.arguments.scenario)
}

/// `None` for a layout that holds a point twice, as only a judge input can.
pub(super) fn show(
    scenario: &Scenario,
    layout: &Layout,
    at: Option<u64>,
    recorded: Option<RangeInclusive<u64>>,
) -> Option<String> {
    let recorded = recorded.map(|seconds| format!("{}..{}", seconds.start(), seconds.end()));
    let rest =
        CommandLine::default().with([layout]).option("--at", at).option("--record", recorded);
    let command = ("show", rest.flag("--out", "replay.html").to_string());
    layout.repeated_point().is_none().then(|| self_contained(scenario, &[command]))
}

/// A line of shell for each command and its arguments, with the scenario in between. That is given
/// by flags if they can say it all, and otherwise through a pipe.
pub(crate) fn self_contained(scenario: &Scenario, commands: &[(&str, String)]) -> String {
    let (opening, pipe, source) = match scenario.as_flags() {
        Some(flags) => (String::new(), "", CommandLine(flags).to_string()),
        // A scenario's TOML has no single quote.
        None => {
            (format!("scenario='{}'\n", scenario.to_toml()), "echo \"$scenario\" | ", "-".into())
        }
    };
    let line =
        |(command, rest): &(&str, String)| format!("{pipe}antmill {command} {source} {rest}");
    let lines: Vec<_> = commands.iter().map(line).collect();
    opening + &lines.join("\n")
}
