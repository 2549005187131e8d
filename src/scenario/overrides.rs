//! The settings that replace a scenario's own values, and the flags that spell them.

use std::fmt::Display;
use std::path::PathBuf;

use super::counts::Counts;
use super::field::GameName;
use super::setting::Setting;
use crate::layout::Layout;

/// As they were given: `apply` checks them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Overrides {
    pub file: Option<PathBuf>,
    pub game: Option<GameName>,
    pub case: Option<u64>,
    pub map: Option<[u64; 2]>,
    pub towers: Option<Counts>,
    pub starts: Option<Counts>,
    pub damage: Option<u64>,
    pub range: Option<u64>,
    pub robust_damage: Option<Vec<u64>>,
    pub robust_range: Option<Vec<u64>>,
    pub horizon: Option<u64>,
    pub objective: Option<String>,
    pub require: Option<Vec<String>>,
    pub front: Option<String>,
    pub patience: Option<u64>,
    pub allow_blocking: Option<bool>,
    pub fixed: Option<Layout>,
    pub forbidden: Option<Layout>,
    pub rocks: Option<Layout>,
}

impl Overrides {
    /// The words of a command line. `[robust]` has no flags.
    pub fn arguments(&self) -> Vec<String> {
        fn flag(setting: Setting, value: Option<impl Display>) -> Vec<String> {
            value.map_or_else(Vec::new, |value| vec![setting.flag(), value.to_string()])
        }
        let blocking =
            |is_allowed| Setting::AllowBlocking.flag() + if is_allowed { "" } else { "=false" };
        let requirements = self.require.iter().flatten();
        let words = [
            Vec::from_iter(self.file.as_ref().map(|path| path.display().to_string())),
            flag(Setting::Game, self.game),
            flag(Setting::Case, self.case),
            flag(Setting::Map, self.map.map(|[n, m]| format!("{n}x{m}"))),
            flag(Setting::Damage, self.damage),
            flag(Setting::Range, self.range),
            flag(Setting::Horizon, self.horizon),
            flag(Setting::Objective, self.objective.as_ref()),
            requirements.flat_map(|text| flag(Setting::Require, Some(text))).collect(),
            flag(Setting::Front, self.front.as_ref()),
            flag(Setting::Patience, self.patience),
            Vec::from_iter(self.allow_blocking.map(blocking)),
            flag(Setting::Fixed, self.fixed.as_ref()),
            flag(Setting::Forbidden, self.forbidden.as_ref()),
            flag(Setting::Rocks, self.rocks.as_ref()),
            flag(Setting::Towers, self.towers),
            flag(Setting::Starts, self.starts),
        ];
        words.concat()
    }
}
