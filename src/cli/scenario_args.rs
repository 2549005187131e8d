//! The arguments that name or describe a scenario.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Command, ValueEnum};

use super::error::{Error, Result};
use super::numbers;
use crate::parse::whole;
use crate::{Counts, GameName, Layout, Objective, Scenario, ScenarioBuilder};

pub(super) const HEADING: &str = "Scenario";

#[derive(clap::Args)]
pub(super) struct ScenarioArgs {
    #[command(flatten)]
    pub source: Source,
    /// Ants: how many towers, the fixed ones included, or a range such as 0..20
    #[arg(long, value_name = "N", help_heading = HEADING)]
    pub towers: Option<Counts>,
    /// Drops: how many start cells, the fixed ones included, or a range such as 1..8
    #[arg(long, value_name = "N", help_heading = HEADING)]
    pub starts: Option<Counts>,
}

/// All but the count, which `sweep` takes as a range.
#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Source {
    /// A TOML scenario, a drawn grid, or a judge input with --game; `-` is standard input
    #[arg(id = "scenario", value_name = "SCENARIO")]
    pub path: Option<PathBuf>,
    /// The game of SCENARIO, which a judge input needs
    #[arg(long, ignore_case = true, help_heading = HEADING)]
    pub game: Option<GameName>,
    /// Which of a judge input's cases, from 1
    #[arg(long, value_name = "K", value_parser = whole::<u64>, help_heading = HEADING)]
    pub case: Option<u64>,
    /// Ants: the map, from the nest [0,0] to the cake [N,M]; needs no SCENARIO
    #[arg(long, value_name = "NxM", value_parser = numbers::map, help_heading = HEADING)]
    pub map: Option<[u64; 2]>,
    /// Ants: the HP that a shot takes
    #[arg(long, value_name = "HP", value_parser = whole::<u64>, help_heading = HEADING)]
    pub damage: Option<u64>,
    /// Ants: how far a tower reaches
    #[arg(long, value_name = "R", value_parser = whole::<u64>, help_heading = HEADING)]
    pub range: Option<u64>,
    /// The last second that is played
    #[arg(long, value_name = "SECONDS", value_parser = whole::<u64>, help_heading = HEADING)]
    pub horizon: Option<u64>,
    /// What makes a layout good, or figures to rank by in turn, such as lifetime,kills,min:carried
    #[arg(long, value_parser = ObjectiveParser, help_heading = HEADING)]
    pub objective: Option<String>,
    /// Rank only layouts that meet this, such as 'kills >= 100'; may be repeated
    #[arg(long, value_name = "COMPARISON", help_heading = HEADING)]
    pub require: Option<Vec<String>>,
    /// List the trade-offs between two or three figures, such as towers,kills
    #[arg(long, value_name = "FIGURES", help_heading = HEADING)]
    pub front: Option<String>,
    /// With no horizon: the seconds that one game may step through one by one [default: 10000000]
    #[arg(long, value_name = "SECONDS", value_parser = whole::<u64>, help_heading = HEADING)]
    pub patience: Option<u64>,
    /// Ants: let towers cut the nest off from the cake
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true", hide_possible_values = true, help_heading = HEADING)]
    pub allow_blocking: Option<bool>,
    /// Points that every layout has, such as '[[2,2],[0,3]]'
    #[arg(long, value_name = "POINTS", help_heading = HEADING)]
    pub fixed: Option<Layout>,
    /// Points that no layout has
    #[arg(long, value_name = "POINTS", help_heading = HEADING)]
    pub forbidden: Option<Layout>,
    /// Ants: points that no ant enters and no tower stands on
    #[arg(long, value_name = "POINTS", help_heading = HEADING)]
    pub rocks: Option<Layout>,
}

impl ScenarioArgs {
    pub fn load(&self) -> Result<Scenario> {
        self.source.load(self.towers, self.starts)
    }
}

impl Source {
    pub fn load(&self, towers: Option<Counts>, starts: Option<Counts>) -> Result<Scenario> {
        self.load_onto(ScenarioBuilder::default(), towers, starts)
    }

    pub fn load_onto(
        &self,
        mut builder: ScenarioBuilder,
        towers: Option<Counts>,
        starts: Option<Counts>,
    ) -> Result<Scenario> {
        use ScenarioBuilder as Builder;
        builder = maybe(builder, Builder::file, self.path.as_ref());
        builder = maybe(builder, Builder::game, self.game);
        builder = maybe(builder, Builder::case, self.case);
        builder = maybe(builder, Builder::map, self.map);
        builder = maybe(builder, Builder::towers, towers);
        builder = maybe(builder, Builder::starts, starts);
        builder = maybe(builder, Builder::damage, self.damage);
        builder = maybe(builder, Builder::range, self.range);
        builder = maybe(builder, Builder::horizon, self.horizon);
        builder = maybe(builder, Builder::order, self.objective.as_ref());
        builder = maybe(builder, Builder::require, self.require.as_ref());
        builder = maybe(builder, Builder::front, self.front.as_ref());
        builder = maybe(builder, Builder::patience, self.patience);
        builder = maybe(builder, Builder::allow_blocking, self.allow_blocking);
        builder = maybe(builder, Builder::fixed, self.fixed.clone());
        builder = maybe(builder, Builder::rocks, self.rocks.clone());
        Ok(maybe(builder, Builder::forbidden, self.forbidden.clone()).build()?)
    }

    /// The files that a command reads: the scenario's, and perhaps a list of layouts.
    pub fn inputs<'a>(&'a self, list: Option<&'a Path>) -> Result<Vec<&'a Path>> {
        let inputs: Vec<_> = self.path.as_deref().into_iter().chain(list).collect();
        if inputs == [Path::new("-"); 2] {
            return Err(Error::input("the scenario and the layouts cannot both be standard input"));
        }
        Ok(inputs)
    }
}

/// Takes any text, and has the objectives in the help and the completions.
#[derive(Clone)]
struct ObjectiveParser;

impl TypedValueParser for ObjectiveParser {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> clap::error::Result<String> {
        StringValueParser::new().parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Objective::value_variants().iter().filter_map(Objective::to_possible_value)))
    }
}

/// Calls a builder's setter if its flag was given.
pub(super) fn maybe<B, T>(builder: B, set: impl Fn(B, T) -> B, value: Option<T>) -> B {
    value.into_iter().fold(builder, set)
}
