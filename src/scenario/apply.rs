//! Checks the settings that replace a scenario's own values, and puts them into its draft.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::error::{Error, Place, Result};
use super::field::GameName;
use super::limits::{self, Limit};
use super::message::{Message, text};
use super::overrides::Overrides;
use super::setting::Setting;
use crate::search::{Goal, Requirement};

impl Overrides {
    pub fn apply(&self, game: GameName, draft: &mut Draft) -> Result {
        self.refuse_other_games_settings(game)?;
        if let Some([n, m]) = self.map {
            draft.rows = Some(limits::N.check_setting(Setting::Map, n)?);
            draft.columns = Some(limits::M.check_setting(Setting::Map, m)?);
        }
        if let Some(count) = self.towers.or(self.starts) {
            let place = Place::Setting(game.count_setting());
            draft.count = Some((count.within(game.count_limit()).map_err(place.blame())?, place));
        }
        let Draft { damage, range, robust_damage, robust_range, .. } = draft;
        let given = (self.damage, &self.robust_damage);
        replace(Setting::Damage, limits::DAMAGE, given, (damage, robust_damage))?;
        let given = (self.range, &self.robust_range);
        replace(Setting::Range, limits::RANGE, given, (range, robust_range))?;
        if let Some(horizon) = self.horizon {
            draft.horizon = Some(game.horizon_limit().check_setting(Setting::Horizon, horizon)?);
        }
        let goal = draft.goal_mut(game);
        self.apply_goal(game, goal)?;
        if let Some(patience) = self.patience {
            if goal.has_horizon() {
                let cause =
                    text("this limits games with no horizon, so it needs ") + Setting::Objective;
                return Err(Error::at_setting(Setting::Patience, cause + " lifetime or defence"));
            }
            draft.patience = Some(limits::PATIENCE.check_setting(Setting::Patience, patience)?);
        }
        for (setting, given, points) in [
            (Setting::Fixed, &self.fixed, &mut draft.fixed),
            (Setting::Forbidden, &self.forbidden, &mut draft.forbidden),
            (Setting::Rocks, &self.rocks, &mut draft.rocks),
        ] {
            if let Some(given) = given {
                *points = given.points().iter().map(|&at| (at, Place::Setting(setting))).collect();
            }
        }
        draft.allow_blocking = self.allow_blocking.unwrap_or(draft.allow_blocking);
        Ok(())
    }

    fn apply_goal(&self, game: GameName, goal: &mut Goal) -> Result {
        let blame = |setting| move |cause| Error::at_setting(setting, cause);
        if let Some(text) = &self.objective {
            goal.order = game.order(text).map_err(blame(Setting::Objective))?;
        }
        if let Some(texts) = &self.require {
            let given = texts.iter().filter(|text| !text.trim().is_empty());
            let read = given.map(|text| Requirement::parse(game.table(), text));
            goal.requirements = read.collect::<Result<_, _>>().map_err(blame(Setting::Require))?;
        }
        if let Some(text) = &self.front {
            goal.front = Goal::parse_front(game.table(), text).map_err(blame(Setting::Front))?;
        }
        Ok(())
    }

    fn refuse_other_games_settings(&self, game: GameName) -> Result {
        use GameName::{Ants, Drops};
        let settings = [
            (Setting::Map, Ants, self.map.is_some()),
            (Setting::Towers, Ants, self.towers.is_some()),
            (Setting::Damage, Ants, self.damage.is_some() || self.robust_damage.is_some()),
            (Setting::Range, Ants, self.range.is_some() || self.robust_range.is_some()),
            (Setting::AllowBlocking, Ants, self.allow_blocking == Some(true)),
            (Setting::Patience, Ants, self.patience.is_some()),
            (Setting::Rocks, Ants, self.rocks.is_some()),
            (Setting::Starts, Drops, self.starts.is_some()),
        ];
        let stray = settings.into_iter().find(|&(_, owner, given)| given && owner != game);
        let Some((setting, owner, _)) = stray else { return Ok(()) };
        let mut cause = text("this") + Message::for_commands(" flag");
        cause = cause + format!(" is for {owner}, and the game is {game}");
        if setting == owner.count_setting() {
            cause = cause + ": use " + game.count_setting();
        }
        Err(Error::at_setting(setting, cause))
    }
}

/// Sets a damage or a range, and its list in `[robust]`.
fn replace(
    setting: Setting,
    limit: Limit<u32>,
    (one, list): (Option<u64>, &Option<Vec<u64>>),
    (own, own_list): (&mut Option<u32>, &mut BTreeSet<u32>),
) -> Result {
    let check = |value| limit.check_setting(setting, value);
    if let Some(one) = one {
        let one = *own.insert(check(one)?);
        // The list would otherwise leave the setting with no effect.
        *own_list = own_list.iter().map(|_| one).collect();
    }
    if let Some(list) = list {
        *own_list = list.iter().copied().map(check).collect::<Result<_>>()?;
    }
    Ok(())
}
