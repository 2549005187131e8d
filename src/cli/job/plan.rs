//! Turns what the user asked for into a new run, or checks it against a stored one.

use std::path::Path;
use std::time::Duration;

use crate::cli::checkpoint::{self, Differences, Part, Record, Spelling};
use crate::cli::error::{Error, Result};
use crate::cli::numbers::Counts;
use crate::cli::stderr;
use crate::cli::summary::phrases::any_of;
use crate::engine::Engine;
use crate::layout::Layout;
use crate::report::text::counted;
use crate::scenario::{Scenario, SearchDefaults};
use crate::search::{Problem, Run, Shard, Space, Strategy};

/// Whatever is `None`, here or in `options`, comes from the checkpoint or else is the default.
pub(super) struct Wish<'a> {
    pub scenario: Option<Scenario>,
    pub is_sweep: bool,
    pub counts: Option<Counts>,
    pub options: &'a SearchDefaults,
    pub shard: Option<Shard>,
    pub from: Option<Vec<Layout>>,
    pub spelling: Spelling,
}

pub(super) struct Plan {
    pub record: Record,
    pub problem: Box<dyn Problem>,
    /// One for each of the record's parts.
    pub spaces: Vec<Space>,
}

impl Wish<'_> {
    pub fn start(self) -> Result<Plan> {
        let Self { options, counts, mut spelling, .. } = self;
        let scenario = self.scenario.ok_or_else(|| {
            Error::input("the --checkpoint does not exist, and a new run needs a scenario")
        })?;
        let asked = options.strategy.unwrap_or_default();
        if self.shard.is_some() && asked == Strategy::Auto {
            return Err(Error::input(
                "--shard needs a named strategy, so that all shards use the same\n\
                 Add --strategy exhaustive for a proof, or --strategy evolve.",
            ));
        }
        let (problem, shard) = (scenario.problem(), self.shard.unwrap_or(Shard::WHOLE));
        let (sizes, spaces) = legal_spaces(&scenario, counts)?;
        let choose = |space| options.run(&*problem, space, shard, Vec::new());
        let runs: Vec<Run> = spaces.iter().map(choose).collect();

        let mut from = self.from.unwrap_or_default();
        if !from.is_empty() && runs.iter().all(|run| run.strategy == Strategy::Exhaustive) {
            stderr::warn("--from has no effect, because an exhaustive search scores every layout");
            (from, spelling.from) = (Vec::new(), None);
        } else if counts.is_none() {
            warn_of_illegal_starts(&from, &spaces[0]);
        }
        let strategy = if counts.is_some() { asked } else { runs[0].strategy };
        let record = Record {
            scenario,
            sweep: counts,
            run: Run { strategy, from, ..runs[0] },
            spelling,
            engine: Engine::Auto,
            threads: 0,
            elapsed: Duration::ZERO,
            parts: sizes.into_iter().zip(&runs).map(|(size, run)| Part::new(size, run)).collect(),
        };
        Plan { record, problem, spaces }.within_limits(options)
    }

    pub fn resume(self, mut record: Record, path: &Path) -> Result<Plan> {
        if let Some(differences) = self.differences(&record).into_text() {
            let cause = format!(
                "the checkpoint is of another run:\n{differences}\n\
                 Ask for the same run, or name another --checkpoint."
            );
            return Err(checkpoint::refusal(path, cause));
        }
        if let Some(scenario) = self.scenario {
            (record.scenario, record.spelling.scenario) = (scenario, self.spelling.scenario);
        }
        let space = |part: &Part| record.scenario.with_count(part.count as u64)?.space();
        let spaces = record.parts.iter().map(space).collect::<std::result::Result<_, _>>()?;
        Plan { problem: record.scenario.problem(), record, spaces }.within_limits(self.options)
    }

    fn differences(&self, stored: &Record) -> Differences {
        let mut differences = Differences::new("in the checkpoint", "here");
        let takes_its_counts = self.is_sweep && self.counts.is_none();
        if takes_its_counts && stored.sweep.is_none() {
            differences.compare("command", "search", Some("sweep"));
        } else if !takes_its_counts {
            differences.sweeps(stored.sweep, self.counts);
        }
        if let Some(scenario) = &self.scenario {
            differences.scenarios(&stored.scenario, scenario);
        }
        let (run, options) = (&stored.run, self.options);
        let agreeing = [Strategy::Auto, stored.strategy()];
        let strategy = options.strategy.filter(|named| !agreeing.contains(named));
        differences.compare("--strategy", run.strategy, strategy);
        differences.compare("--seed", run.seed, options.seed);
        differences.compare("--shard", run.shard, self.shard);
        differences.compare("--top", run.top, options.top);
        differences.compare("--distinct", run.distinct, options.distinct);
        let uses_from = !run.from.is_empty()
            || ![run.strategy, stored.strategy()].contains(&Strategy::Exhaustive);
        if let Some(from) = self.from.as_ref().filter(|_| uses_from) {
            differences.starting_layouts(&run.from, from);
        }
        differences
    }
}

impl Plan {
    /// Refuses a search that would never end.
    fn within_limits(self, options: &SearchDefaults) -> Result<Self> {
        for (part, space) in self.record.parts.iter().zip(&self.spaces) {
            options.budget(&*self.problem, space, &self.record.run_of(part))?;
        }
        Ok(self)
    }
}

/// The counts to search and their spaces. A sweep passes over counts that have no legal layout.
fn legal_spaces(scenario: &Scenario, counts: Option<Counts>) -> Result<(Vec<usize>, Vec<Space>)> {
    let Some(counts) = counts else {
        let space = scenario.space()?;
        return Ok((Vec::from_iter(scenario.count()), vec![space]));
    };
    let (mut legal, mut skipped) = (Vec::new(), Vec::new());
    for count in counts.all() {
        match scenario.with_count(count)?.space() {
            Ok(space) => legal.push((count as usize, space)),
            Err(reason) => skipped.push((count, reason)),
        }
    }
    let rowless = any_of(skipped.iter().map(|(count, _)| *count as usize), scenario.game());
    if let Some((rowless, (_, reason))) = rowless.zip(skipped.first()) {
        if legal.is_empty() {
            return Err(Error::input(reason));
        }
        stderr::warn(format!("there is no row for {rowless}\n{reason}"));
    }
    Ok(legal.into_iter().unzip())
}

fn warn_of_illegal_starts(from: &[Layout], space: &Space) {
    let illegal = from.iter().filter(|layout| !space.allows(layout)).count();
    if illegal > 0 {
        stderr::warn(format!(
            "--from: {} of {} will be changed to fit the scenario's count and rules",
            illegal,
            counted(from.len() as u64, "layout")
        ));
    }
}
