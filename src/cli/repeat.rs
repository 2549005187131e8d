//! The commands by which a report's reader repeats a run, without its scenario file or checkpoint.

use std::ops::RangeInclusive;
use std::path::Path;

use super::command_line::{self, CommandLine, flag};
use crate::layout::Layout;
use crate::report::html::self_contained;
use crate::run::{Counts, Part, Record, Shard, Strategy};
use crate::scenario::Scenario;

/// A search, or a sweep for each run of counts that were searched alike. It is empty if no command
/// gives these rows.
pub(super) fn run(record: &Record) -> String {
    let count_flag = flag(record.scenario.game().count_setting());
    let is_repeatable = |part: &&Part| part.standing.evaluated > 0 && !part.changed_method;
    let parts: Vec<_> = record.parts.iter().filter(is_repeatable).collect();
    let are_alike = |a: &&Part, b: &&Part| {
        (a.count + 1, a.strategy, evals(a)) == (b.count, b.strategy, evals(b))
    };
    let command = |parts: &[&Part]| {
        let (first, last) = (parts[0], parts[parts.len() - 1]);
        let method = CommandLine::default()
            .flag("--strategy", first.strategy)
            .option("--evals", evals(first));
        let (command, count, recipe) = match record.sweep {
            None => ("search", first.count.to_string(), command_line::of_recipe(record)),
            Some(_) => {
                let counts = Counts { first: first.count as u64, last: last.count as u64 };
                ("sweep", counts.to_string(), sweep_recipe(record))
            }
        };
        (command, format!("{count_flag} {count} {}", method.then(recipe)))
    };
    let commands: Vec<_> = parts.chunk_by(are_alike).map(command).collect();
    if commands.is_empty() { String::new() } else { self_contained(&record.scenario, &commands) }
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
        .option("--from", record.spelling.from.as_ref())
        .option("--shard", shard)
}

pub(super) fn score(scenario: &Scenario, list: &Path, top: Option<usize>) -> String {
    // Standard input cannot carry both the list and the scenario.
    if list == Path::new("-") {
        return command_line::typed();
    }
    let rest = CommandLine::default().with([list.display()]).option("--top", top);
    self_contained(scenario, &[("score", rest.to_string())])
}

pub(super) fn show(
    scenario: &Scenario,
    layout: &Layout,
    at: Option<u64>,
    recorded: Option<RangeInclusive<u64>>,
) -> String {
    // Only a judge input can hold a point twice.
    if layout.repeated_point().is_some() {
        return command_line::typed();
    }
    let recorded = recorded.map(|seconds| format!("{}..{}", seconds.start(), seconds.end()));
    let rest =
        CommandLine::default().with([layout]).option("--at", at).option("--record", recorded);
    self_contained(scenario, &[("show", rest.flag("--out", "replay.html").to_string())])
}
