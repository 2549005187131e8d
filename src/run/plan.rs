//! Turns what the user asked for into a new run, or checks it against a stored one.

use std::path::Path;
use std::time::Duration;

use super::checkpoint::{self, Arguments, Differences, Part, Record};
use super::control::Control;
use super::range;
use crate::engine::Engine;
use crate::layout::Layout;
use crate::scenario::message::text;
use crate::scenario::{Counts, Error, Result, Scenario, SearchOptions, Setting};
use crate::search::{Problem, Recipe, Shard, Space, Strategy};
use crate::stop::Stop;
use crate::wording::{any_of, counted};

/// What is to be searched.
///
/// Whatever is `None`, here or in `options`, comes from the checkpoint or else is the default.
pub(super) struct Request<'a> {
    pub scenario: Option<Scenario>,
    pub scope: Scope,
    pub options: SearchOptions,
    pub is_time_cumulative: bool,
    pub is_logged: bool,
    pub shard: Option<Shard>,
    pub from: Option<Vec<Layout>>,
    pub from_file: Option<&'a Path>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Scope {
    /// The scenario's own count, or its range.
    Search,
    Sweep(Counts),
    /// A sweep of the counts that the checkpoint has.
    StoredSweep,
}

pub(super) struct Plan {
    pub record: Record,
    pub problem: Box<dyn Problem>,
    /// One for each of the record's parts.
    pub spaces: Vec<Space>,
}

impl Scenario {
    /// The strategy that [`Strategy::Auto`] takes for it, if no count of evals is given. Of a range of
    /// counts, it is that of the largest.
    ///
    /// It fails if the scenario has no count of towers, or no legal layout.
    pub fn auto_strategy(&self) -> Result<Strategy> {
        Ok(SearchOptions::default().auto(&*self.problem(), &self.space()?, 1, false))
    }
}

impl Request<'_> {
    pub(super) fn start(self, hurry: &Stop, control: &mut Control) -> Result<Plan> {
        let Self { options, mut from_file, .. } = self;
        let sweep = if let Scope::Sweep(counts) = self.scope { Some(counts) } else { None };
        let scenario = self.scenario.ok_or_else(|| {
            let cause = " does not exist, and a new run needs a scenario";
            Error::new(text("the ") + Setting::Checkpoint + cause).about(Setting::Checkpoint)
        })?;
        let asked = options.strategy.unwrap_or_default();
        if self.shard.is_some() && asked == Strategy::Auto {
            let cause = text(Setting::Shard)
                + " needs a named strategy, so that all shards use the same\nAdd "
                + Setting::Strategy
                + " exhaustive for a proof, or "
                + Setting::Strategy
                + " evolve.";
            return Err(Error::new(cause).about(Setting::Shard));
        }
        let (problem, shard) = (scenario.problem(), self.shard.unwrap_or(Shard::WHOLE));
        let range = scenario.counts().filter(|counts| counts.is_range());
        let counts = sweep.or(range);
        let (sizes, spaces) = legal_spaces(&scenario, counts, control)?;
        let choose = |space| {
            let named = Some(asked).filter(|&it| it != Strategy::Auto);
            let strategy = named
                .unwrap_or_else(|| options.auto(&*problem, space, spaces.len(), self.is_logged));
            options.recipe(&*problem, strategy, shard)
        };
        let mut recipes: Vec<Recipe> = spaces.iter().map(choose).collect();
        if let Some(evals) = options.evals.filter(|_| range.is_some() && asked == Strategy::Auto) {
            for (recipe, strategy) in recipes.iter_mut().zip(range::strategies(&spaces, evals)) {
                recipe.strategy = strategy;
            }
        }
        if recipes[0].distinct > 1 && !scenario.goal().front.is_empty() {
            control.warn(text(Setting::Distinct) + " has no effect on a front");
        }

        let mut from = self.from.unwrap_or_default();
        scenario.check_all_playable(&from)?;
        if !from.is_empty() && recipes.iter().all(|recipe| recipe.strategy == Strategy::Exhaustive)
        {
            control.warn(
                text(Setting::From)
                    + " has no effect, because an exhaustive search scores every layout",
            );
            (from, from_file) = (Vec::new(), None);
        } else if counts.is_none() {
            warn_of_illegal_starts(&from, &spaces[0], hurry, control);
        }
        let strategy = if counts.is_some() { asked } else { recipes[0].strategy };
        let from_file = from_file.map(|path| path.display().to_string());
        let record = Record {
            arguments: Arguments { scenario: scenario.arguments(), from: from_file },
            scenario,
            sweep,
            recipe: Recipe { strategy, from: from.into(), ..recipes[0] },
            engine: Engine::Auto,
            threads: 0,
            log: None,
            elapsed: Duration::ZERO,
            parts: sizes
                .into_iter()
                .zip(&recipes)
                .map(|(size, recipe)| Part::new(size, recipe))
                .collect(),
        };
        Plan { record, problem, spaces }.within_limits(&options)
    }

    pub(super) fn resume(self, mut record: Record, path: &Path) -> Result<Plan> {
        if let Some(differences) = self.differences(&record).into_message() {
            let cause = text("the checkpoint is of another run:\n")
                + differences
                + "\nAsk for the same run, or name another "
                + Setting::Checkpoint
                + ".";
            return Err(checkpoint::refusal(path, cause));
        }
        if let Some(scenario) = self.scenario {
            (record.arguments.scenario, record.scenario) = (scenario.arguments(), scenario);
        }
        let space = |part: &Part| record.scenario.with_count(part.count as u64)?.space();
        let spaces = record.parts.iter().map(space).collect::<Result<_>>()?;
        Plan { problem: record.scenario.problem(), record, spaces }.within_limits(&self.options)
    }

    fn differences(&self, stored: &Record) -> Differences {
        let mut differences = Differences::new("in the checkpoint", "here");
        match self.scope {
            Scope::Search => differences.sweeps(stored.sweep, None),
            Scope::Sweep(counts) => differences.sweeps(stored.sweep, Some(counts)),
            Scope::StoredSweep => {
                differences.compare("command", "search", stored.sweep.is_none().then_some("sweep"));
            }
        }
        if let Some(scenario) = &self.scenario {
            differences.scenarios(&stored.scenario, scenario);
        }
        let (recipe, options) = (&stored.recipe, self.options);
        let agreeing = [Strategy::Auto, stored.strategy()];
        let strategy = options.strategy.filter(|named| !agreeing.contains(named));
        differences.compare(Setting::Strategy, recipe.strategy, strategy);
        differences.compare(Setting::Seed, recipe.seed, options.seed);
        differences.compare(Setting::Shard, recipe.shard, self.shard);
        differences.compare(Setting::Top, recipe.top, options.top);
        differences.compare(Setting::Distinct, recipe.distinct, options.distinct);
        let uses_from = !recipe.from.is_empty()
            || ![recipe.strategy, stored.strategy()].contains(&Strategy::Exhaustive);
        if let Some(from) = self.from.as_ref().filter(|_| uses_from) {
            differences.starting_layouts(&recipe.from, from);
        }
        differences
    }
}

impl Plan {
    /// Refuses a search that would never end.
    fn within_limits(self, options: &SearchOptions) -> Result<Self> {
        // The large counts of such a range may well be skipped.
        let may_skip = self.record.range().is_some() && self.problem.goal().counts_points();
        for (part, space) in self.record.parts.iter().zip(&self.spaces) {
            if part.is_exhaustive() && !may_skip {
                options.check_enumeration(space, self.record.recipe.shard)?;
            }
        }
        Ok(self)
    }
}

/// The counts to search and their spaces. Of several, it passes over those that have no legal layout.
fn legal_spaces(
    scenario: &Scenario,
    counts: Option<Counts>,
    control: &mut Control,
) -> Result<(Vec<usize>, Vec<Space>)> {
    let Some(counts) = counts else {
        let space = scenario.space()?;
        return Ok((Vec::from_iter(scenario.count()), vec![space]));
    };
    if counts.all().is_empty() {
        let cause = format!("{counts} holds no count: the smaller goes first");
        return Err(Error::at_setting(scenario.game().count_setting(), cause));
    }
    let (mut legal, mut skipped) = (Vec::new(), Vec::new());
    for count in counts.all() {
        match scenario.with_count(count)?.space() {
            Ok(space) => legal.push((count as usize, space)),
            Err(reason) => skipped.push((count, reason)),
        }
    }
    let rowless = any_of(skipped.iter().map(|(count, _)| *count as usize), scenario.game().piece());
    if let Some((rowless, (_, reason))) = rowless.zip(skipped.first()) {
        if legal.is_empty() {
            return Err(reason.clone());
        }
        control.warn(text(format!("there is no row for {rowless}\n")) + reason.message());
    }
    Ok(legal.into_iter().unzip())
}

fn warn_of_illegal_starts(from: &[Layout], space: &Space, hurry: &Stop, control: &mut Control) {
    let mut illegal = 0;
    for chunk in from.chunks(4_096) {
        if hurry.is_requested() {
            return;
        }
        illegal += chunk.iter().filter(|layout| !space.allows(layout)).count();
    }
    if illegal > 0 {
        control.warn(
            text(Setting::From)
                + format!(
                    ": {} of {} will be changed to fit the scenario's count and rules",
                    illegal,
                    counted(from.len() as u64, "layout")
                ),
        );
    }
}
