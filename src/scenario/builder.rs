//! The one way to make or change a scenario other than by its text.

use std::mem::take;
use std::path::PathBuf;

use super::checked::Scenario;
use super::counts::Counts;
use super::draft::Draft;
use super::error::{Error, Place, Result};
use super::field::GameName;
use super::limits::{COLUMNS, ROWS, WATERDROPS};
use super::message::{Message, text};
use super::overrides::Overrides;
use super::setting::Setting;
use super::{load, toml_file};
use crate::layout::Layout;
use crate::search::Objective;

/// A scenario that has not been checked: a file, a board or another scenario, and the settings that
/// replace its own. An ant map needs only settings.
///
/// ```
/// use antmill::{Objective, Scenario};
///
/// let scenario = Scenario::ants(5, 5).towers(6).damage(10).range(3).build()?;
/// let endless = scenario.to_builder().objective(Objective::Lifetime).build()?;
/// assert_eq!((endless.count(), endless.patience()), (Some(6), Some(10_000_000)));
/// # Ok::<(), antmill::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use = "nothing is checked until `build` is called"]
pub struct ScenarioBuilder {
    base: Option<Base>,
    keys: toml::Table,
    overrides: Overrides,
}

#[derive(Clone, Debug, PartialEq)]
enum Base {
    Scenario(Box<Scenario>),
    /// Its rows and columns, and its waterdrops.
    Board([u64; 2], Vec<[u64; 3]>),
}

impl Scenario {
    /// Begins an ant map, from the nest `[0,0]` to the cake `[n,m]`. It needs a damage and a range.
    pub fn ants(n: u64, m: u64) -> ScenarioBuilder {
        ScenarioBuilder::default().map([n, m])
    }

    /// Begins a drops board. Each waterdrop is `[row, column, size]`.
    pub fn drops(rows: u64, columns: u64, waterdrops: Vec<[u64; 3]>) -> ScenarioBuilder {
        ScenarioBuilder {
            base: Some(Base::Board([rows, columns], waterdrops)),
            ..Default::default()
        }
    }

    /// Begins a changed copy.
    pub fn to_builder(&self) -> ScenarioBuilder {
        // The copy has the patience already, and may get a goal that has no use for it.
        let overrides = Overrides { patience: None, ..Overrides::clone(&self.overrides) };
        ScenarioBuilder {
            base: Some(Base::Scenario(self.clone().into())),
            overrides,
            ..Default::default()
        }
    }
}

macro_rules! setters {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)*) => {$(
        $(#[$doc])*
        pub fn $name(mut self, $name: $type) -> Self {
            self.overrides.$name = Some($name);
            self
        }
    )*};
}

impl ScenarioBuilder {
    /// Reads a TOML scenario, a drawn grid or, with [`game`](Self::game), a judge input. `-` is standard input.
    pub fn file(mut self, path: impl Into<PathBuf>) -> Self {
        (self.base, self.overrides.file) = (None, Some(path.into()));
        self
    }

    /// Keys of a scenario's file, in any form that serde can write as a table. They replace those of
    /// the file or the scenario that it began from, and the other settings replace them.
    ///
    /// It fails if they are no table. What they hold is checked by [`build`](Self::build).
    pub fn keys(self, keys: impl serde::Serialize) -> Result<Self> {
        Ok(Self { keys: toml::Table::try_from(keys).map_err(Error::new)?, ..self })
    }

    /// What makes a layout good.
    pub fn objective(self, objective: Objective) -> Self {
        self.order(objective.to_string())
    }

    /// An objective's name, or figures to rank by in turn, such as `lifetime,kills,min:towers`.
    pub fn order(mut self, figures: impl Into<String>) -> Self {
        self.overrides.objective = Some(figures.into());
        self
    }

    /// What a layout must achieve to be ranked, such as `kills >= 100`. They replace the scenario's.
    pub fn require(mut self, requirements: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.overrides.require = Some(requirements.into_iter().map(Into::into).collect());
        self
    }

    /// Keeps only the layouts that no other beats on these two or three figures together, such as
    /// `towers,kills`. An empty text asks for no front.
    pub fn front(mut self, figures: impl Into<String>) -> Self {
        self.overrides.front = Some(figures.into());
        self
    }

    /// Ants: how many towers a search places, the fixed ones included. It may be a range.
    pub fn towers(mut self, towers: impl Into<Counts>) -> Self {
        self.overrides.towers = Some(towers.into());
        self
    }

    /// Drops: how many start cells a search places, the fixed ones included. It may be a range.
    pub fn starts(mut self, starts: impl Into<Counts>) -> Self {
        self.overrides.starts = Some(starts.into());
        self
    }

    /// Ants: the HP that a shot takes. It replaces a list of damages.
    pub fn damage(mut self, damage: u64) -> Self {
        (self.overrides.damage, self.overrides.robust_damage) = (Some(damage), None);
        self
    }

    /// Ants: how far a tower reaches. It replaces a list of ranges.
    pub fn range(mut self, range: u64) -> Self {
        (self.overrides.range, self.overrides.robust_range) = (Some(range), None);
        self
    }

    setters! {
        /// The game of the file, which may then be a judge input.
        game: GameName,
        /// Which of a judge input's cases, from 1.
        case: u64,
        /// Ants: the cake's point `[n, m]`.
        map: [u64; 2],
        /// Ants: ranks a layout by its worst game over these damages.
        robust_damage: Vec<u64>,
        /// Ants: ranks a layout by its worst game over these ranges.
        robust_range: Vec<u64>,
        /// The last second that is played.
        horizon: u64,
        /// Ants: the seconds that a game with no horizon may step through one by one.
        patience: u64,
        /// Ants: whether towers may cut the nest off from the cake.
        allow_blocking: bool,
        /// The points that every layout has.
        fixed: Layout,
        /// The points that no layout has.
        forbidden: Layout,
        /// Ants: the points that no ant enters and no tower stands on. Shots pass over them.
        rocks: Layout,
    }

    /// Reads the file, if there is one, and checks the scenario.
    ///
    /// It fails if the file is unreadable, or a setting is missing, past its limit or misplaced.
    pub fn build(self) -> Result<Scenario> {
        let Self { base, mut keys, overrides } = self;
        let inherited = match &base {
            Some(Base::Scenario(scenario)) => scenario.overrides.patience,
            Some(Base::Board(..)) | None => None,
        };
        let (game, mut draft) = match (base, &overrides.file) {
            (Some(Base::Scenario(scenario)), _) => (scenario.game(), Draft::of(&scenario)),
            (Some(Base::Board(size, waterdrops)), _) => {
                (GameName::Drops, board(size, waterdrops).map_err(Error::new)?)
            }
            (None, Some(path)) => load::read(path, &overrides)?,
            (None, None) if keys.contains_key("game") => toml_file::from_serde(&take(&mut keys))?,
            (None, None) if overrides.case.is_some() => return Err(load::stray_case()),
            (None, None) if overrides.map.is_some() => {
                let draft = Draft {
                    file: Place::Setting(Setting::Map),
                    has_no_keys: true,
                    ..Draft::default()
                };
                (overrides.game.unwrap_or(GameName::Ants), draft)
            }
            (None, None) => {
                let example = " with flags, as in --map 5x5 --towers 6 --damage 10 --range 3";
                let cause = text("no scenario: name a file, or describe an ant map");
                return Err(Error::new(cause + Message::for_commands(example)));
            }
        };
        toml_file::overlay(game, &keys, &mut draft)?;
        overrides.apply(game, &mut draft)?;
        let scenario = draft.check(game)?;
        let patience = overrides.patience.or(inherited).and(scenario.patience());
        Ok(Scenario { overrides: Overrides { patience, ..overrides }.into(), ..scenario })
    }
}

fn board([rows, columns]: [u64; 2], waterdrops: Vec<[u64; 3]>) -> Result<Draft, String> {
    WATERDROPS.check(waterdrops.len() as u64)?;
    let waterdrops = waterdrops.into_iter().map(|it| (it.map(i128::from), Place::Nowhere));
    let (rows, columns) = (Some(ROWS.check(rows)?), Some(COLUMNS.check(columns)?));
    Ok(Draft { rows, columns, waterdrops: Some(waterdrops.collect()), ..Draft::default() })
}
