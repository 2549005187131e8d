//! What each column of a list is for.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::formula::unguard;
use crate::parse::{is_space, narrowed};
use crate::scenario::checked::Scenario;

/// Which columns hold the points.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    LayoutPerRow { layout: usize },
    PointPerRow { name: usize, x: usize, y: usize },
}

impl Shape {
    /// `keys` have been through `header_key`.
    pub fn of(keys: &[String]) -> Option<Self> {
        let find = |name: &str| keys.iter().position(|key| key == name);
        let point_per_row = || {
            let (x, y) = find_coordinates(find)?;
            Some(Self::PointPerRow { name: find("name")?, x, y })
        };
        find("layout").map(|layout| Self::LayoutPerRow { layout }).or_else(point_per_row)
    }

    fn point_columns(self) -> Vec<usize> {
        match self {
            Self::LayoutPerRow { layout } => vec![layout],
            Self::PointPerRow { x, y, .. } => vec![x, y],
        }
    }
}

/// What `find` gives for the two headers of a point, under any of their names.
pub(super) fn find_coordinates<T>(find: impl Fn(&str) -> Option<T>) -> Option<(T, T)> {
    let names = [("x", "y"), ("row", "column"), ("row", "col")];
    names.into_iter().find_map(|(x, y)| find(x).zip(find(y)))
}

/// A header without its letter case, spaces or stray quotes.
pub(super) fn header_key(header: &str) -> String {
    let is_noise = |character| is_space(character) || "\"'".contains(character);
    narrowed(header).to_lowercase().replace(is_noise, "")
}

pub(super) struct Columns {
    pub shape: Shape,
    pub delimiter: u8,
    pub rank: Option<usize>,
    /// The user's own columns, by position and header. A header may be empty.
    pub carried: Vec<(usize, String)>,
}

impl Columns {
    pub fn new(headers: &[&str], delimiter: u8, scenario: &Scenario) -> Result<Self, String> {
        let keys: Vec<String> = headers.iter().map(|header| header_key(header)).collect();
        let shape = Shape::of(&keys).ok_or("there is no `layout` column")?;
        let mut dropped = shape.point_columns();
        for key in dropped.iter().map(|&column| &keys[column]) {
            if keys.iter().filter(|&other| other == key).count() > 1 {
                return Err(format!("two columns are called `{key}`: rename or remove one"));
            }
        }
        dropped.extend(other_rankings_columns(&keys));
        let computed = computed_names(scenario);
        let carried = (headers.iter().zip(&keys).enumerate())
            .filter(|(column, (_, key))| {
                !dropped.contains(column) && !computed.contains(&key.as_str())
            })
            .map(|(column, (header, key))| {
                (column, if key == "name" { key.clone() } else { tidy(header, delimiter).into() })
            });
        let rank = keys.iter().position(|key| key == "rank");
        Ok(Self { shape, delimiter, rank, carried: carried.collect() })
    }
}

/// The columns that `score` writes for this scenario.
fn computed_names(scenario: &Scenario) -> Vec<&'static str> {
    let figures = scenario.figures().map(|figure| figure.name);
    figures.chain(["rank", "breaks", scenario.game().count_setting().name()]).collect()
}

/// Whether antmill wrote this header.
pub(super) fn is_ranking(keys: &[String]) -> bool {
    keys.iter().any(|key| key == "survival")
        && keys.windows(2).any(|two| two == ["towers", "layout"] || two == ["starts", "layout"])
}

/// A robust ranking's `damage` and `range`, another goal's figures and a sweep's
/// `proved` would be stale. In any other file, those names are the user's.
fn other_rankings_columns(keys: &[String]) -> Vec<usize> {
    let find = |name: &str| keys.iter().position(|key| key == name);
    let mut columns = Vec::new();
    if find("survival").is_some() {
        if let Some(at) = keys.windows(3).position(|three| three == ["layout", "damage", "range"]) {
            columns.extend([at + 1, at + 2]);
        }
        for pair in [["lifetime", "fate"], ["first_carry", "defence"]] {
            columns.extend(
                keys.windows(2).position(|two| two == pair).into_iter().flat_map(|at| [at, at + 1]),
            );
        }
        columns.extend(find("lifetime_kills"));
        columns.extend(find("proved").filter(|_| find("rank").is_none()));
    }
    columns
}

/// A cell without its padding and its formula guard.
pub(super) fn tidy(cell: &str, delimiter: u8) -> Cow<'_, str> {
    unguard(cell.trim_matches(is_space), delimiter)
}

/// Names the unnamed and numbers the repeated, because JSON needs a key for each.
pub(super) fn unique_headers<'a>(
    columns: impl Iterator<Item = &'a (usize, String)>,
) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut repeats = HashMap::new();
    let unique = |(column, header): &(usize, String)| {
        let base =
            if header.is_empty() { format!("column {}", column + 1) } else { header.clone() };
        let mut header = base.clone();
        let repeat = repeats.entry(base.clone()).or_insert(1);
        while !taken.insert(header.clone()) {
            *repeat += 1;
            header = format!("{base} {repeat}");
        }
        header
    };
    columns.map(unique).collect()
}
