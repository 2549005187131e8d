//! What a layout is played on, and which points it can have there.

use strum::VariantArray;

use super::limits::{self, Limit};
use super::setting::Setting;
use crate::ants::{self, Map, Rules};
use crate::drops::{self, Board};
use crate::layout::Point;
use crate::search::figures::{self, Table};
use crate::search::{Objective, Order};
use crate::wording::listed;

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum GameName {
    /// Towers against ants that steal a cake (ZJOI 2008, antbuster).
    Ants,
    /// A chain reaction of waterdrops (HDU 5336).
    Drops,
}

impl GameName {
    /// The objectives that it has.
    pub fn objectives(self) -> Vec<Objective> {
        self.table().objectives()
    }

    pub(crate) fn table(self) -> &'static Table {
        match self {
            Self::Ants => &figures::ants::TABLE,
            Self::Drops => &figures::drops::TABLE,
        }
    }

    /// Reads an objective, or an order of figures.
    pub(super) fn order(self, text: &str) -> Result<Order, String> {
        Order::parse(self.table(), text).map_err(|cause| {
            let foreign = Self::VARIANTS.iter().find_map(|other| other.table().objective(text));
            let own = listed(self.objectives().iter().map(|own| format!("`{own}`")), "and");
            foreign.map_or(cause, |objective| format!("{self} has {own}, but not `{objective}`"))
        })
    }

    /// What one point of a layout is.
    pub(crate) fn piece(self) -> &'static str {
        match self {
            Self::Ants => "tower",
            Self::Drops => "start",
        }
    }

    /// The setting that says how many points a layout has.
    pub fn count_setting(self) -> Setting {
        match self {
            Self::Ants => Setting::Towers,
            Self::Drops => Setting::Starts,
        }
    }

    /// The number of the first row and of the first column.
    pub(crate) fn origin(self) -> usize {
        match self {
            Self::Ants => 0,
            Self::Drops => 1,
        }
    }

    /// Of the last row and of the last column.
    pub(super) fn size_limits(self) -> [Limit<u16>; 2] {
        match self {
            Self::Ants => [limits::N, limits::M],
            Self::Drops => [limits::ROWS, limits::COLUMNS],
        }
    }

    pub(super) fn count_limit(self) -> Limit<usize> {
        match self {
            Self::Ants => limits::TOWERS,
            Self::Drops => limits::STARTS,
        }
    }

    pub(super) fn horizon_limit(self) -> Limit<u32> {
        match self {
            Self::Ants => limits::ANTS_HORIZON,
            Self::Drops => limits::DROPS_HORIZON,
        }
    }

    pub(crate) fn longest_horizon(self) -> u32 {
        self.horizon_limit().most
    }

    pub(crate) fn most_points(self) -> usize {
        match self {
            Self::Ants => ants::MAX_TOWERS,
            Self::Drops => drops::MAX_STARTS,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Ants(AntsField),
    Drops(Board),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AntsField {
    /// With the damage and range from outside `[robust]`.
    pub rules: Rules,
    pub robust: Option<Robust>,
    pub allow_blocking: bool,
    /// There is one if the goal has no horizon.
    pub patience: Option<u64>,
}

/// Both lists are ascending and not empty.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Robust {
    pub damage: Vec<u32>,
    pub range: Vec<u32>,
}

impl AntsField {
    /// The rules of each game that a layout is scored by.
    pub fn variants(&self) -> Vec<Rules> {
        let Some(robust) = &self.robust else { return vec![self.rules] };
        let ranges = |damage| robust.range.iter().map(move |&range| (damage, range));
        let pairs = robust.damage.iter().copied().flat_map(ranges);
        pairs.map(|(damage, range)| Rules { damage, range, ..self.rules }).collect()
    }
}

impl Field {
    pub(super) fn game(&self) -> GameName {
        match self {
            Self::Ants(_) => GameName::Ants,
            Self::Drops(_) => GameName::Drops,
        }
    }

    pub(super) fn check_contains(&self, point: Point) -> Result<(), String> {
        match self {
            Self::Ants(ants) => check_on_map(ants.rules.map, point),
            Self::Drops(board) => check_on_board(board.rows(), board.columns(), point),
        }
    }

    /// Every point where a tower or a start can stand, in ascending order.
    pub fn sites(&self) -> Vec<Point> {
        match self {
            Self::Ants(ants) => ants.rules.map.sites().collect(),
            Self::Drops(board) => board.empty_cells().collect(),
        }
    }

    /// Whether a tower or a start can stand here.
    pub fn check_usable(&self, point: Point) -> Result<(), String> {
        match self {
            Self::Ants(ants) => check_tower(ants.rules.map, point),
            Self::Drops(board) => check_start(board, point),
        }
    }
}

fn check_on_map(map: Map, point: Point) -> Result<(), String> {
    if map.contains(point) {
        return Ok(());
    }
    Err(format!("{point} is off the map, which runs from [0,0] to {}", map.cake()))
}

pub(super) fn check_tower(map: Map, point: Point) -> Result<(), String> {
    check_off_the_ends(map, point, "tower")?;
    if map.rocks.contains(point) {
        return Err(format!("{point} is a rock, where no tower can stand"));
    }
    Ok(())
}

pub(super) fn check_off_the_ends(map: Map, point: Point, thing: &str) -> Result<(), String> {
    match point {
        Map::NEST => Err(format!("{point} is the nest, where no {thing} can stand")),
        _ if point == map.cake() => Err(format!("{point} is the cake, where no {thing} can stand")),
        _ => check_on_map(map, point),
    }
}

pub(super) fn check_on_board(rows: u16, columns: u16, point: Point) -> Result<(), String> {
    if (1..=rows).contains(&point.row) && (1..=columns).contains(&point.column) {
        return Ok(());
    }
    Err(format!("{point} is off the board, which runs from [1,1] to [{rows},{columns}]"))
}

pub(super) fn check_start(board: &Board, point: Point) -> Result<(), String> {
    check_on_board(board.rows(), board.columns(), point)?;
    if board.is_wet(point) {
        return Err(format!("{point} holds a waterdrop, and a start must be an empty cell"));
    }
    Ok(())
}
