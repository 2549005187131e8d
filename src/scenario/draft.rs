//! A scenario's values as files and flags gave them, and the checks that involve several.

use std::collections::BTreeSet;

use super::checked::{Scenario, given_twice};
use super::counts::Counts;
use super::error::{Error, Place, Result};
use super::field::{AntsField, Field, GameName, Robust, check_off_the_ends};
use super::limits::{DEFAULT_PATIENCE, MAX_ROBUST_GAMES};
use super::message::text;
use super::options::SearchOptions;
use super::setting::Setting;
use super::waterdrops::Waterdrops;
use crate::ants::{Map, Rules};
use crate::layout::{Layout, Point};
use crate::search::{Goal, Objective};
use crate::wording::grouped;

const ANTS_HORIZON: u32 = 200_000;
const DROPS_HORIZON: u32 = 10_000;

/// A value that can only be checked later, and the place to blame then.
pub(super) type Given<T> = (T, Place);

/// Each number is within its own limit.
#[derive(Default)]
pub(super) struct Draft {
    pub file: Place,
    /// Whether only settings can give what it lacks.
    pub has_no_keys: bool,
    /// `n` and `m` for ants.
    pub rows: Option<u16>,
    pub columns: Option<u16>,
    pub count: Option<Given<Counts>>,
    pub horizon: Option<u32>,
    pub goal: Option<Goal>,
    pub fixed: Vec<Given<Point>>,
    pub forbidden: Vec<Given<Point>>,
    pub rocks: Vec<Given<Point>>,
    pub damage: Option<u32>,
    pub range: Option<u32>,
    pub allow_blocking: bool,
    pub patience: Option<u64>,
    pub robust_damage: BTreeSet<u32>,
    pub robust_range: BTreeSet<u32>,
    pub waterdrops: Option<Vec<Given<[i128; 3]>>>,
    pub defaults: SearchOptions,
    pub own_layout: Option<Layout>,
}

impl Draft {
    pub fn of(scenario: &Scenario) -> Self {
        let given = |points: &Layout, place: &Place| {
            points.points().iter().map(|&at| (at, place.clone())).collect()
        };
        Self {
            count: scenario.counts.map(|count| (count, scenario.count_place.clone())),
            goal: Some(scenario.goal.clone()),
            fixed: given(&scenario.fixed, &scenario.fixed_place),
            forbidden: given(&scenario.forbidden, &Place::Nowhere),
            defaults: scenario.defaults,
            own_layout: scenario.own_layout.clone(),
            ..Self::of_field(&scenario.field, Place::Nowhere)
        }
    }

    pub fn of_field(field: &Field, file: Place) -> Self {
        let mut draft = Self { file, ..Self::default() };
        match field {
            Field::Ants(AntsField { rules, robust, allow_blocking, patience }) => {
                (draft.rows, draft.columns) = (Some(rules.map.n), Some(rules.map.m));
                draft.rocks = rules.map.rock_points().map(|at| (at, draft.file.clone())).collect();
                (draft.damage, draft.range) = (Some(rules.damage), Some(rules.range));
                draft.horizon = Some(rules.horizon);
                (draft.allow_blocking, draft.patience) = (*allow_blocking, *patience);
                draft.robust_damage.extend(robust.iter().flat_map(|robust| &robust.damage));
                draft.robust_range.extend(robust.iter().flat_map(|robust| &robust.range));
            }
            Field::Drops(board) => {
                (draft.rows, draft.columns) = (Some(board.rows()), Some(board.columns()));
                draft.horizon = Some(board.horizon());
                let waterdrops = board.waterdrops().iter().map(|it| {
                    (
                        [it.point.row, it.point.column, it.size.into()].map(i128::from),
                        draft.file.clone(),
                    )
                });
                draft.waterdrops = Some(waterdrops.collect());
            }
        }
        draft
    }

    pub fn goal_mut(&mut self, game: GameName) -> &mut Goal {
        self.goal.get_or_insert_with(|| Goal::of(game.table(), Objective::default()))
    }

    pub fn check(mut self, game: GameName) -> Result<Scenario> {
        let goal = self.goal_mut(game).clone();
        let (field, default_count) = match game {
            GameName::Ants => (Field::Ants(self.ants(&goal)?), None),
            GameName::Drops => (self.drops()?, Some(1.into())),
        };
        let fixed = self.fixed_points(&field)?;
        let forbidden = self.forbidden_points(&field, &fixed)?;
        let (count, count_place) = self.count.unzip();
        Ok(Scenario {
            field,
            goal,
            counts: count.or(default_count),
            fixed,
            forbidden,
            defaults: self.defaults,
            fixed_place: self.fixed.first().map_or(&self.file, |(_, place)| place).clone(),
            count_place: count_place.unwrap_or(self.file),
            own_layout: self.own_layout,
            overrides: Default::default(),
        })
    }

    fn ants(&self, goal: &Goal) -> Result<AntsField> {
        let n = self.required(self.rows, "n", Some(Setting::Map))?;
        let m = self.required(self.columns, "m", Some(Setting::Map))?;
        let middle = |list: &BTreeSet<u32>| list.iter().nth(list.len() / 2).copied();
        let damage = self.damage.or(middle(&self.robust_damage));
        let range = self.range.or(middle(&self.robust_range));
        let rules = Rules {
            map: self.with_rocks(Map::new(n, m))?,
            damage: self.required(damage, "damage", Some(Setting::Damage))?,
            range: self.required(range, "range", Some(Setting::Range))?,
            horizon: self.horizon.unwrap_or(ANTS_HORIZON),
        };
        Ok(AntsField {
            rules,
            robust: self.robust(rules)?,
            allow_blocking: self.allow_blocking,
            patience: (!goal.has_horizon()).then_some(self.patience.unwrap_or(DEFAULT_PATIENCE)),
        })
    }

    fn with_rocks(&self, mut map: Map) -> Result<Map> {
        for (point, place) in &self.rocks {
            check_off_the_ends(map, *point, "rock").map_err(|it| blame_key(place, "rocks", it))?;
            map.rocks.insert(*point);
        }
        Ok(map)
    }

    fn robust(&self, rules: Rules) -> Result<Option<Robust>> {
        if self.robust_damage.is_empty() && self.robust_range.is_empty() {
            return Ok(None);
        }
        let listed_or = |list: &BTreeSet<u32>, plain| {
            if list.is_empty() { vec![plain] } else { list.iter().copied().collect() }
        };
        let damage = listed_or(&self.robust_damage, rules.damage);
        let range = listed_or(&self.robust_range, rules.range);
        let games = damage.len() * range.len();
        if games > MAX_ROBUST_GAMES {
            let cause = format!(
                "[robust] has {} combinations of damage and range, and the limit is {}",
                grouped(games as u64),
                MAX_ROBUST_GAMES
            );
            return Err(Error::at(&self.file, cause));
        }
        Ok(Some(Robust { damage, range }))
    }

    fn drops(&self) -> Result<Field> {
        let rows = self.required(self.rows, "rows", None)?;
        let columns = self.required(self.columns, "cols", None)?;
        let given = self.required(self.waterdrops.as_ref(), "drops", None)?;
        let mut waterdrops = Waterdrops::new(rows, columns, given.len());
        for (numbers, place) in given {
            waterdrops.add(*numbers).map_err(|cause| blame_key(place, "drops", cause))?;
        }
        Ok(Field::Drops(waterdrops.into_board(self.horizon.unwrap_or(DROPS_HORIZON))))
    }

    fn required<T>(&self, value: Option<T>, key: &str, setting: Option<Setting>) -> Result<T> {
        let cause = || match setting.filter(|_| self.has_no_keys) {
            Some(setting) if matches!(self.file, Place::File(_)) => {
                text("with a drawn map, ") + setting + " is needed too"
            }
            Some(setting) => text("with no scenario file, ") + setting + " is needed too",
            None => text(format!("the key `{key}` is missing")),
        };
        value.ok_or_else(|| Error::at(&self.file, cause()))
    }

    fn fixed_points(&self, field: &Field) -> Result<Layout> {
        let mut points = BTreeSet::new();
        let most = field.game().most_points();
        for (point, place) in &self.fixed {
            let refuse = |cause| blame_key(place, "fixed", cause);
            field.check_usable(*point).map_err(refuse)?;
            if !points.insert(*point) {
                return Err(refuse(given_twice(*point)));
            }
            if points.len() > most {
                return Err(refuse(format!("a layout has at most {most} points")));
            }
        }
        Ok(points.into_iter().collect())
    }

    fn forbidden_points(&self, field: &Field, fixed: &Layout) -> Result<Layout> {
        let mut points = BTreeSet::new();
        for (point, place) in &self.forbidden {
            field.check_contains(*point).map_err(|cause| blame_key(place, "forbidden", cause))?;
            if fixed.contains(*point) {
                return Err(Error::at(place, format!("{point} is both fixed and forbidden")));
            }
            points.insert(*point);
        }
        Ok(points.into_iter().collect())
    }
}

pub(super) fn blame_key(place: &Place, key: &str, cause: String) -> Error {
    if matches!(place, Place::Setting(_)) {
        return Error::at(place, cause);
    }
    Error::at(place, format!("in `{key}`, {cause}"))
}
