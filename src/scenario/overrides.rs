//! The flags that replace a scenario's own values.

use std::fmt;
use std::str::FromStr;

use super::draft::Draft;
use super::error::{Error, Place, Result};
use super::field::GameName;
use super::limits::{self, whole_number};
use super::message::text;
use super::setting::Setting;
use super::wording::listed;
use crate::layout::Layout;
use crate::search::Objective;

/// The flags as typed: `apply` checks them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    pub map: Option<MapSize>,
    pub towers: Option<u64>,
    pub damage: Option<u64>,
    pub range: Option<u64>,
    pub starts: Option<u64>,
    pub horizon: Option<u64>,
    pub objective: Option<Objective>,
    pub patience: Option<u64>,
    pub allow_blocking: Option<bool>,
    pub fixed: Option<Layout>,
    pub forbidden: Option<Layout>,
}

impl Overrides {
    pub(super) fn apply(&self, game: GameName, draft: &mut Draft) -> Result<()> {
        self.refuse_other_games_flags(game)?;
        if let Some(MapSize { n, m }) = self.map {
            (draft.rows, draft.columns) = (Some(n), Some(m));
        }
        if let Some(count) = self.towers.or(self.starts) {
            let flag = Place::Setting(game.count_setting());
            let count = game.count_limit().check(count).map_err(flag.blame())?;
            draft.count = Some((count, flag));
        }
        // A list in [robust] would otherwise leave these two flags with no effect.
        if let Some(damage) = self.damage {
            let damage =
                limits::DAMAGE.check(damage).map_err(Place::Setting(Setting::Damage).blame())?;
            draft.damage = Some(damage);
            draft.robust_damage = draft.robust_damage.iter().map(|_| damage).collect();
        }
        if let Some(range) = self.range {
            let range =
                limits::RANGE.check(range).map_err(Place::Setting(Setting::Range).blame())?;
            draft.range = Some(range);
            draft.robust_range = draft.robust_range.iter().map(|_| range).collect();
        }
        if let Some(horizon) = self.horizon {
            let checked = game.horizon_limit().check(horizon);
            draft.horizon = Some(checked.map_err(Place::Setting(Setting::Horizon).blame())?);
        }
        if let Some(objective) = self.objective {
            let objectives = game.table().objectives();
            if !objectives.contains(&objective) {
                let names = listed(objectives.iter().map(|own| format!("`{own}`")), "and");
                let cause = format!("{game} has {names}, but not `{objective}`");
                return Err(Error::at(&Place::Setting(Setting::Objective), cause));
            }
            draft.objective = Some(objective);
        }
        if let Some(patience) = self.patience {
            let place = Place::Setting(Setting::Patience);
            if draft.objective != Some(Objective::Lifetime) {
                let cause =
                    text("this limits games with no horizon, so it needs ") + Setting::Objective;
                return Err(Error::at(&place, cause + " lifetime"));
            }
            draft.patience = Some(limits::PATIENCE.check(patience).map_err(place.blame())?);
        }
        for (flag, given, points) in [
            (Setting::Fixed, &self.fixed, &mut draft.fixed),
            (Setting::Forbidden, &self.forbidden, &mut draft.forbidden),
        ] {
            if let Some(given) = given {
                *points = given.points().iter().map(|&at| (at, Place::Setting(flag))).collect();
            }
        }
        draft.allow_blocking = self.allow_blocking.unwrap_or(draft.allow_blocking);
        Ok(())
    }

    fn refuse_other_games_flags(&self, game: GameName) -> Result<()> {
        let flags = [
            (Setting::Map, GameName::Ants, self.map.is_some()),
            (Setting::Towers, GameName::Ants, self.towers.is_some()),
            (Setting::Damage, GameName::Ants, self.damage.is_some()),
            (Setting::Range, GameName::Ants, self.range.is_some()),
            (Setting::AllowBlocking, GameName::Ants, self.allow_blocking == Some(true)),
            (Setting::Patience, GameName::Ants, self.patience.is_some()),
            (Setting::Starts, GameName::Drops, self.starts.is_some()),
        ];
        let stray = flags.into_iter().find(|&(_, owner, given)| given && owner != game);
        let Some((flag, owner, _)) = stray else { return Ok(()) };
        let mut cause = text(format!("this flag is for {owner}, and the game is {game}"));
        if flag == owner.count_setting() {
            cause = cause + ": use " + game.count_setting();
        }
        Err(Error::at(&Place::Setting(flag), cause))
    }
}

/// An ant map's `n` and `m`, written `5x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MapSize {
    n: u16,
    m: u16,
}

impl FromStr for MapSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let expected = || "expected NxM, such as 5x5".to_owned();
        let (n, m) = text.split_once(['x', 'X', '×', '*']).ok_or_else(expected)?;
        let side = |text: &str| whole_number(text.trim()).map_err(|_| expected());
        Ok(Self { n: limits::N.check(side(n)?)?, m: limits::M.check(side(m)?)? })
    }
}

impl fmt::Display for MapSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.n, self.m)
    }
}
