//! The ant judge's input.

use super::bounds::{self, Strictness};
use super::numbers::Numbers;
use crate::ants::{Map, Rules};
use crate::layout::{Layout, Point};
use crate::scenario::error::Result;
use crate::scenario::field::check_tower;
use crate::scenario::limits;
use crate::scenario::text::Text;
use crate::wording::{counted, excerpt};

const FORMAT: &str = "An ants input is `n m`, `s d r`, s lines `x y`, then `t`.";

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct AntsCase {
    pub rules: Rules,
    pub towers: Layout,
}

pub(crate) fn read_ants(text: &Text, strictness: Strictness) -> Result<AntsCase> {
    let mut numbers = Numbers::new(text, FORMAT);

    let [n, m] = numbers.take("the map's size `n m`")?;
    strictness.check(&[(bounds::N, n), (bounds::M, m)]).map_err(|cause| numbers.error(cause))?;
    let n = limits::N.check(n).map_err(|cause| numbers.format_error(cause))?;
    let m = limits::M.check(m).map_err(|cause| numbers.format_error(cause))?;
    let map = Map::new(n, m);

    let [count, damage, range] = numbers.take("the towers' count, damage and range `s d r`")?;
    let bounded = [(bounds::TOWERS, count), (bounds::DAMAGE, damage), (bounds::RANGE, range)];
    strictness.check(&bounded).map_err(|cause| numbers.error(cause))?;
    let count = limits::TOWERS.check(count).map_err(|cause| numbers.format_error(cause))?;
    let damage = limits::DAMAGE.check(damage).map_err(|cause| numbers.format_error(cause))?;
    let range = limits::RANGE.check(range).map_err(|cause| numbers.format_error(cause))?;

    let mut towers = Vec::with_capacity(count);
    for index in 1..=count {
        let [row, column] = numbers.take(format_args!("tower {index} of {count}, `x y`"))?;
        let tower = limits::point(row, column).and_then(|at| check_tower(map, at).map(|()| at));
        towers.push(tower.map_err(|cause| numbers.error(format!("tower {index}: {cause}")))?);
    }

    let [horizon] = numbers.take("the horizon `t`")?;
    if let Some(word) = numbers.word() {
        return Err(numbers.format_error(format!(
            "too many numbers: expected {} for {}, but `{}` follows them",
            6 + 2 * count,
            counted(count as u64, "tower"),
            excerpt(word)
        )));
    }
    strictness.check(&[(bounds::ANTS_HORIZON, horizon)]).map_err(|cause| numbers.error(cause))?;
    let horizon = limits::ANTS_HORIZON.check(horizon).map_err(|cause| numbers.error(cause))?;
    Ok(AntsCase { rules: Rules { map, damage, range, horizon }, towers: towers.into() })
}

pub(crate) fn write_ants(rules: Rules, towers: &[Point]) -> String {
    let Rules { map: Map { n, m, .. }, damage, range, horizon } = rules;
    let lines = towers.iter().map(|tower| format!("{} {}\n", tower.row, tower.column));
    format!("{n} {m}\n{} {damage} {range}\n{}{horizon}\n", towers.len(), lines.collect::<String>())
}
