//! A scenario that has passed every check.

use std::fmt;
use std::sync::Arc;

use super::counts::Counts;
use super::error::{Error, Place, Result};
use super::field::{Field, GameName};
use super::limits::DEFAULT_PATIENCE;
use super::message::{Message, text};
use super::options::SearchOptions;
use super::overrides::Overrides;
use super::setting::Setting;
use crate::ants::Map;
use crate::layout::{Layout, Point};
use crate::search::figures::{Figure, Shown};
use crate::search::{
    AntsProblem, DropsProblem, Goal, NoLayout, Objective, Outcome, Problem, Requirement, Space,
};
use crate::wording::counted;

/// A game, its map or board, and the rules that a layout must keep.
///
/// Make one with [`Scenario::from_toml`] or a [`ScenarioBuilder`](crate::ScenarioBuilder).
/// With serde it has the same keys and passes the same
/// checks. The `[search]` table is only advice: it is not serialised, and `==` ignores it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scenario {
    pub(super) field: Field,
    pub(super) goal: Goal,
    pub(super) counts: Option<Counts>,
    pub(super) fixed: Layout,
    pub(super) forbidden: Layout,
    pub(super) defaults: SearchOptions,
    /// Only a search needs the count and the fixed points to leave a layout, so it reports these.
    pub(super) count_place: Place,
    pub(super) fixed_place: Place,
    pub(super) own_layout: Option<Layout>,
    /// What it was built from, for the commands that summaries offer.
    pub(super) overrides: Arc<Overrides>,
}

impl PartialEq for Scenario {
    fn eq(&self, other: &Self) -> bool {
        (&self.field, &self.goal, self.counts) == (&other.field, &other.goal, other.counts)
            && (&self.fixed, &self.forbidden) == (&other.fixed, &other.forbidden)
    }
}

/// A rule of the scenario that a playable layout breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breach {
    /// The ants have no way from the nest to the cake.
    BlocksPath,
    /// This fixed point is not in the layout.
    LacksFixed(Point),
    /// This forbidden point is in the layout.
    UsesForbidden(Point),
    /// Its game does not meet this requirement.
    Misses(Requirement),
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BlocksPath => f.write_str("blocks the path"),
            Self::LacksFixed(point) => write!(f, "lacks the fixed point {point}"),
            Self::UsesForbidden(point) => write!(f, "uses the forbidden point {point}"),
            Self::Misses(requirement) => write!(f, "misses {requirement}"),
        }
    }
}

impl Scenario {
    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    /// The figures that its rankings have columns for.
    pub(crate) fn figures(&self) -> impl Iterator<Item = &'static Figure> {
        self.game().table().figures.iter().copied().filter(|&figure| match figure.shown {
            Shown::Always => true,
            Shown::AsCount => false,
            Shown::IfRobust => self.is_robust(),
            Shown::IfPlayed => self.goal.needs(figure.extent),
            Shown::IfNamed => self.goal.figures().any(|named| named == figure),
        })
    }

    /// The figure of the game that decides first: a layout's score.
    pub(crate) fn leading_figure(&self) -> &'static Figure {
        self.goal.deciding().figure()
    }

    pub(crate) fn defaults(&self) -> SearchOptions {
        self.defaults
    }

    /// The same scenario, with this count of towers or starts.
    pub(crate) fn with_count(&self, count: u64) -> Result<Self> {
        let count_place = Place::Setting(self.game().count_setting());
        let counts =
            Counts::from(count).within(self.game().count_limit()).map_err(count_place.blame())?;
        Ok(Self { counts: Some(counts), count_place, ..self.clone() })
    }

    /// The same ant scenario, ranked by lifetime with this patience and almost no opening.
    pub(crate) fn without_horizon(&self, patience: u64) -> Option<Self> {
        let Field::Ants(mut ants) = self.field.clone() else { return None };
        (ants.patience, ants.rules.horizon) = (Some(patience), 1);
        let goal = Goal::of(self.game().table(), Objective::Lifetime);
        Some(Self { field: Field::Ants(ants), goal, ..self.clone() })
    }

    /// The same scenario, under a goal that may need more of a game or less.
    pub(crate) fn with_goal(&self, goal: Goal) -> Self {
        let mut field = self.field.clone();
        if let Field::Ants(ants) = &mut field {
            ants.patience =
                (!goal.has_horizon()).then(|| ants.patience.unwrap_or(DEFAULT_PATIENCE));
        }
        Self { field, goal, ..self.clone() }
    }

    pub(crate) fn without_count(&self) -> Self {
        let overrides =
            Overrides { towers: None, starts: None, ..Overrides::clone(&self.overrides) };
        Self { counts: None, overrides: overrides.into(), ..self.clone() }
    }

    pub(crate) fn problem(&self) -> Box<dyn Problem> {
        match &self.field {
            Field::Ants(ants) => {
                Box::new(AntsProblem::new(ants.variants(), self.goal.clone(), ants.patience))
            }
            Field::Drops(board) => Box::new(DropsProblem::new(board, self.goal.clone())),
        }
    }

    /// The layouts that a search chooses among. Of a range of counts, it takes the largest.
    pub(crate) fn space(&self) -> Result<Space> {
        let Some(count) = self.count() else {
            let cause = text("a search needs the number of towers: set `towers`")
                + Message::for_commands(text(", or pass ") + Setting::Towers);
            return Err(Error::at(&self.count_place, cause).about(Setting::Towers));
        };
        Space::new(self.free_points(), self.fixed.points().to_vec(), count, self.open_map())
            .map_err(|reason| self.refusal(reason, count))
    }

    fn refusal(&self, reason: NoLayout, count: usize) -> Error {
        let pieces = |count: usize| counted(count as u64, self.game().piece());
        let cause = match reason {
            NoLayout::FixedBlockPath
                if self.breaks(&Layout::default()) == Some(Breach::BlocksPath) =>
            {
                let cause = "the rocks block the path from the nest to the cake\n\
                             Remove one, or pass ";
                return Error::new(text(cause) + Setting::AllowBlocking + ".")
                    .about(Setting::Rocks);
            }
            NoLayout::FixedBlockPath => {
                let cause = "the fixed towers block the path from the nest to the cake\n\
                             Move one, or pass ";
                return Error::at(&self.fixed_place, text(cause) + Setting::AllowBlocking + ".");
            }
            NoLayout::TooManyFixed => {
                text("that count includes the ") + counted(self.fixed.len() as u64, "fixed point")
            }
            NoLayout::TooFewPoints { most } => text("there is room for only ") + pieces(most),
            NoLayout::NoPathLeft { most } => {
                text(format!(
                    "at most {} can leave a path from the nest to the cake\n\
                 Use fewer, or pass ",
                    pieces(most)
                )) + Setting::AllowBlocking
                    + "."
            }
        };
        let cause = text(format!("no legal layout has {}: ", pieces(count))) + cause;
        Error::at(&self.count_place, cause).about(self.game().count_setting())
    }

    /// The map, if layouts must leave a path across it.
    fn open_map(&self) -> Option<Map> {
        match &self.field {
            Field::Ants(ants) => (!ants.allow_blocking).then_some(ants.rules.map),
            Field::Drops(_) => None,
        }
    }

    /// Whether the simulators can take this layout. Two towers may share a point, as the judge allows.
    pub(crate) fn check_playable(&self, layout: &Layout) -> Result<(), String> {
        self.check_size(layout.len())?;
        layout.points().iter().try_for_each(|&point| self.field.check_usable(point))?;
        match self.game() {
            GameName::Ants => Ok(()),
            GameName::Drops => check_distinct(layout),
        }
    }

    pub(crate) fn check_all_playable(&self, layouts: &[Layout]) -> Result {
        layouts.iter().enumerate().try_for_each(|(index, layout)| {
            let blame = |cause| Error::new(format!("the layout at index {index}: {cause}"));
            self.check_playable(layout).map_err(blame)
        })
    }

    pub(super) fn check_size(&self, points: usize) -> Result<(), String> {
        let most = self.game().most_points();
        if points > most {
            let pieces = counted(points as u64, self.game().piece());
            return Err(format!("the layout has {pieces}, and the limit is {most}"));
        }
        Ok(())
    }

    /// The first rule that this layout breaks, of those that a search keeps. Its size is not one.
    pub fn breaks(&self, layout: &Layout) -> Option<Breach> {
        let points = || layout.points().iter().copied();
        let blocks = |map: Map| !map.has_path(&points().filter(|&at| map.contains(at)).collect());
        if self.open_map().is_some_and(blocks) {
            return Some(Breach::BlocksPath);
        }
        let lacking = self.fixed.points().iter().copied().find(|&point| !layout.contains(point));
        let forbidden = || points().find(|&point| self.forbidden.contains(point));
        lacking.map(Breach::LacksFixed).or_else(|| forbidden().map(Breach::UsesForbidden))
    }

    /// Whether the layout has more points than a search would place.
    pub(crate) fn is_oversized(&self, layout: &Layout) -> bool {
        self.count().is_some_and(|most| layout.len() > most)
    }

    /// What the column `breaks` has: the rule that the layout [breaks](Self::breaks), or else the
    /// first requirement that its outcome misses.
    pub fn breach(&self, layout: &Layout, outcome: Outcome) -> Option<Breach> {
        self.breaks(layout).or_else(|| self.goal.missed(outcome).map(Breach::Misses))
    }
}

pub(crate) fn check_distinct(layout: &Layout) -> Result<(), String> {
    layout.repeated_point().map_or(Ok(()), |point| Err(given_twice(point)))
}

pub(super) fn given_twice(point: Point) -> String {
    format!("{point} is given twice")
}
