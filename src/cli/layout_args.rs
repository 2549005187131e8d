//! The arguments that name a scenario and one layout.

use std::path::{Path, PathBuf};

use super::error::{Error, Result};
use super::scenario_args::ScenarioArgs;
use super::slips;
use crate::parse::whole;
use crate::{Layout, Scenario};

#[derive(clap::Args)]
pub(super) struct LayoutArgs {
    #[command(flatten)]
    pub scenario: ScenarioArgs,
    /// The towers or starts, such as '[[0,3],[1,0]]', or a drawn grid: typed, in a file or `-` [default: a judge input's own, or the fixed points]
    layout: Option<String>,
    /// Take the layout from a ranking or a list of layouts
    #[arg(long, value_name = "FILE", conflicts_with = "layout", help_heading = "From a list")]
    from: Option<PathBuf>,
    /// The row of this rank, or the K-th of a list that has no ranks [default: 1]
    #[arg(long, value_name = "K", value_parser = whole::<u64>, requires = "from", help_heading = "From a list")]
    rank: Option<u64>,
    /// The row of this name
    #[arg(long, requires = "from", conflicts_with = "rank", help_heading = "From a list")]
    name: Option<String>,
}

impl LayoutArgs {
    /// The files that may be read.
    pub fn inputs(&self) -> Result<Vec<&Path>> {
        self.scenario.source.inputs(self.from.as_deref().or(self.layout.as_ref().map(Path::new)))
    }

    /// `--map` needs no scenario, so a lone argument that cannot be one is the layout.
    pub fn tell_layout_from_scenario(&mut self) {
        let source = &mut self.scenario.source;
        if source.map.is_some() && self.layout.is_none() && self.from.is_none() {
            let text = source.path.take_if(|path| match source.game {
                Some(_) => path != Path::new("-") && !path.exists(),
                None => path.extension().is_none_or(|ending| ending != "toml"),
            });
            self.layout = text.map(|text| text.to_string_lossy().into_owned());
        }
    }

    /// The layout, and its name if it has one. If none is given, it is the scenario's.
    pub fn pick_layout(
        &self,
        scenario: &Scenario,
        may_be_empty: bool,
    ) -> Result<(Layout, Option<String>)> {
        if let Some(path) = &self.from {
            let list = slips::read_list(path, scenario)?;
            let counts = self.scenario.towers.or(self.scenario.starts);
            let count = counts.filter(|it| !it.is_range()).map(|it| it.last);
            let row = match (&self.name, self.rank, count) {
                (Some(name), ..) => list.find_name(name)?,
                (None, None, Some(size)) => list.find_size(size, scenario)?,
                (None, rank, _) => list.find_rank(rank.unwrap_or(1))?,
            };
            return Ok((list.layouts()[row].clone(), list.name(row).map(String::from)));
        }
        let fixed = Some(scenario.fixed()).filter(|fixed| may_be_empty || !fixed.is_empty());
        let layout = match &self.layout {
            Some(argument) => scenario.read_layout(argument)?,
            None => scenario.own_layout().or(fixed).cloned().ok_or(Error::input(
                "no layout: give one, as in '[[1,2],[2,1]]', or take one --from a ranking",
            ))?,
        };
        Ok((layout, None))
    }
}
