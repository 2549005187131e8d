//! The arguments that name or describe a scenario.

use std::path::{Path, PathBuf};

use super::command_line::CommandLine;
use super::error::{Error, Result};
use super::numbers::whole;
use crate::layout::Layout;
use crate::run::Objective;
use crate::scenario::{self, GameName, Loaded, MapSize, Overrides};

pub(super) const HEADING: &str = "Scenario";

#[derive(clap::Args)]
pub(super) struct ScenarioArgs {
    #[command(flatten)]
    pub source: Source,
    /// Ants: how many towers, the fixed ones included
    #[arg(long, value_name = "N", value_parser = whole, help_heading = HEADING)]
    pub towers: Option<u64>,
    /// Drops: how many start cells, the fixed ones included
    #[arg(long, value_name = "N", value_parser = whole, help_heading = HEADING)]
    pub starts: Option<u64>,
}

/// All but the count, which `sweep` takes as a range.
#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Source {
    /// A TOML scenario, or a judge input with --game; `-` is standard input
    #[arg(id = "scenario", value_name = "SCENARIO")]
    pub path: Option<PathBuf>,
    /// Read SCENARIO as a judge input of this game
    #[arg(long, ignore_case = true, help_heading = HEADING)]
    pub game: Option<GameName>,
    /// Which of a judge input's cases, from 1
    #[arg(long, value_name = "K", value_parser = whole, help_heading = HEADING)]
    pub case: Option<u64>,
    /// Ants: the map, from the nest [0,0] to the cake [N,M]; needs no SCENARIO
    #[arg(long, value_name = "NxM", help_heading = HEADING)]
    pub map: Option<MapSize>,
    /// Ants: the HP that a shot takes
    #[arg(long, value_name = "HP", value_parser = whole, help_heading = HEADING)]
    pub damage: Option<u64>,
    /// Ants: how far a tower reaches
    #[arg(long, value_name = "R", value_parser = whole, help_heading = HEADING)]
    pub range: Option<u64>,
    /// The last second that is played
    #[arg(long, value_name = "SECONDS", value_parser = whole, help_heading = HEADING)]
    pub horizon: Option<u64>,
    /// What makes a layout good
    #[arg(long, ignore_case = true, help_heading = HEADING)]
    pub objective: Option<Objective>,
    /// Lifetime: the seconds that one game may step through one by one [default: 10000000]
    #[arg(long, value_name = "SECONDS", value_parser = whole, help_heading = HEADING)]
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
}

impl ScenarioArgs {
    pub fn load(&self) -> Result<Loaded> {
        self.source.load(self.towers, self.starts)
    }

    /// The arguments again, for a command that the user can paste.
    pub fn words(&self) -> CommandLine {
        self.source.words().option("--towers", self.towers).option("--starts", self.starts)
    }
}

impl Source {
    pub fn load(&self, towers: Option<u64>, starts: Option<u64>) -> Result<Loaded> {
        let &Self { map, damage, range, horizon, objective, patience, allow_blocking, .. } = self;
        let overrides = Overrides {
            map,
            towers,
            damage,
            range,
            starts,
            horizon,
            objective,
            patience,
            allow_blocking,
            fixed: self.fixed.clone(),
            forbidden: self.forbidden.clone(),
        };
        Ok(scenario::load(self.path.as_deref(), self.game, self.case, &overrides)?)
    }

    /// The files that a command reads: the scenario's, and perhaps a list of layouts.
    pub fn inputs<'a>(&'a self, list: Option<&'a Path>) -> Result<Vec<&'a Path>> {
        let inputs: Vec<_> = self.path.as_deref().into_iter().chain(list).collect();
        if inputs == [Path::new("-"); 2] {
            return Err(Error::input("the scenario and the layouts cannot both be standard input"));
        }
        Ok(inputs)
    }

    pub fn words(&self) -> CommandLine {
        let blocking = self.allow_blocking.map(|allowed| match allowed {
            true => "--allow-blocking",
            false => "--allow-blocking=false",
        });
        CommandLine::default()
            .with(self.path.as_deref().map(Path::display))
            .option("--game", self.game)
            .option("--case", self.case)
            .option("--map", self.map)
            .option("--damage", self.damage)
            .option("--range", self.range)
            .option("--horizon", self.horizon)
            .option("--objective", self.objective)
            .option("--patience", self.patience)
            .with(blocking)
            .option("--fixed", self.fixed.as_ref())
            .option("--forbidden", self.forbidden.as_ref())
    }
}
