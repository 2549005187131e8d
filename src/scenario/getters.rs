//! What a scenario says.

use std::path::Path;

use super::checked::Scenario;
use super::counts::Counts;
use super::field::{AntsField, Field, GameName};
use super::overrides::Overrides;
use crate::layout::{Layout, Point};
use crate::search::{Goal, Objective};
use crate::wording::texts;

impl Scenario {
    /// Which game is played.
    pub fn game(&self) -> GameName {
        self.field.game()
    }

    /// What makes a layout good. Under an order of one's own, it is what breaks the ties.
    pub fn objective(&self) -> Objective {
        self.goal.order.objective
    }

    /// All that is wanted of a layout.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// An ant map's `[n, m]`, or a drops board's rows and columns. It is also the last point.
    pub fn size(&self) -> [u16; 2] {
        match &self.field {
            Field::Ants(ants) => ants.rules.map.cake().into(),
            Field::Drops(board) => [board.rows(), board.columns()],
        }
    }

    /// How many towers or starts a search places, the fixed ones included. Of a range, the most.
    pub fn count(&self) -> Option<usize> {
        self.counts.map(|counts| counts.last as usize)
    }

    /// Like [`count`](Self::count), with both ends of a range.
    pub fn counts(&self) -> Option<Counts> {
        self.counts
    }

    /// The last second that is played.
    pub fn horizon(&self) -> u32 {
        match &self.field {
            Field::Ants(ants) => ants.rules.horizon,
            Field::Drops(board) => board.horizon(),
        }
    }

    /// The seconds that a game may step through, if the goal has no horizon.
    pub fn patience(&self) -> Option<u64> {
        self.ants_field()?.patience
    }

    /// The towers' damages, ascending: several in a robust scenario, and none for drops.
    pub fn damages(&self) -> &[u32] {
        self.ants_field().map_or(&[], |AntsField { rules, robust, .. }| {
            robust.as_ref().map_or(std::slice::from_ref(&rules.damage), |robust| &robust.damage)
        })
    }

    /// The towers' ranges, like [`damages`](Self::damages).
    pub fn ranges(&self) -> &[u32] {
        self.ants_field().map_or(&[], |AntsField { rules, robust, .. }| {
            robust.as_ref().map_or(std::slice::from_ref(&rules.range), |robust| &robust.range)
        })
    }

    /// Whether a layout is ranked by its worst game under `[robust]`.
    pub fn is_robust(&self) -> bool {
        self.ants_field().is_some_and(|ants| ants.robust.is_some())
    }

    /// Whether towers may cut the nest off from the cake.
    pub fn allows_blocking(&self) -> bool {
        self.ants_field().is_some_and(|ants| ants.allow_blocking)
    }

    /// Each waterdrop and its size. An ant map has none.
    pub fn waterdrops(&self) -> Vec<(Point, u8)> {
        match &self.field {
            Field::Ants(_) => Vec::new(),
            Field::Drops(board) => {
                board.waterdrops().iter().map(|it| (it.point, it.size)).collect()
            }
        }
    }

    /// The points that every layout has.
    pub fn fixed(&self) -> &Layout {
        &self.fixed
    }

    /// The points that no layout has.
    pub fn forbidden(&self) -> &Layout {
        &self.forbidden
    }

    /// The points that no ant enters. A drops board has none.
    pub fn rocks(&self) -> Layout {
        self.ants_field().into_iter().flat_map(|ants| ants.rules.map.rock_points()).collect()
    }

    /// The points that a search chooses among, in ascending order: all where a tower or a start can
    /// stand, less the fixed and the forbidden ones.
    pub fn free_points(&self) -> Vec<Point> {
        let mut free = self.field().sites();
        free.retain(|&point| !self.fixed().contains(point) && !self.forbidden().contains(point));
        free
    }

    /// The keys of its `[search]` table, each with its value as text.
    pub fn search_keys(&self) -> Vec<(&'static str, String)> {
        self.defaults.texts()
    }

    /// The layout of the judge input that it was read from. That can be played, but may be empty,
    /// block the path or hold a point twice.
    pub fn own_layout(&self) -> Option<&Layout> {
        // A smaller map or a rock may have been set under its towers.
        self.own_layout.as_ref().filter(|layout| self.check_playable(layout).is_ok())
    }

    /// The [figures](crate::Outcome::figure) that its rankings have columns for.
    pub fn figure_names(&self) -> Vec<&'static str> {
        self.figures().map(|figure| figure.name).collect()
    }

    /// The file and the flags that it was built from.
    pub(crate) fn arguments(&self) -> Vec<String> {
        self.overrides.arguments()
    }

    /// Flags that say all of it but its count, if there are such.
    pub(crate) fn as_flags(&self) -> Option<Vec<String>> {
        let ants = self.ants_field()?;
        let flags = Overrides {
            map: Some(self.size().map(u64::from)),
            damage: Some(ants.rules.damage.into()),
            range: Some(ants.rules.range.into()),
            horizon: Some(ants.rules.horizon.into()),
            objective: Some(self.goal.order.to_string()),
            require: Some(texts(&self.goal.requirements)),
            front: self.goal.front.first().map(|_| texts(&self.goal.front).join(",")),
            patience: ants.patience,
            allow_blocking: ants.allow_blocking.then_some(true),
            rocks: Some(self.rocks()).filter(|rocks| !rocks.is_empty()),
            ..Overrides::default()
        };
        let has_no_points = self.fixed.is_empty() && self.forbidden.is_empty();
        (has_no_points && ants.robust.is_none()).then(|| flags.arguments())
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        self.overrides.file.as_deref()
    }

    fn ants_field(&self) -> Option<&AntsField> {
        match &self.field {
            Field::Ants(ants) => Some(ants),
            Field::Drops(_) => None,
        }
    }
}
