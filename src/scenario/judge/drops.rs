//! The drops judge's input.

use super::bounds::{self, Strictness};
use super::numbers::Numbers;
use crate::drops::{Board, Waterdrop};
use crate::layout::Point;
use crate::scenario::error::Result;
use crate::scenario::field::check_start;
use crate::scenario::limits;
use crate::scenario::text::Text;
use crate::scenario::waterdrops::Waterdrops;

const FORMAT: &str = "A drops case is `r c n T`, n lines `x y size`, then the start `x y`.";

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct DropsCase {
    pub board: Board,
    pub start: Point,
}

/// One case at a time, up to the first error. There is at least one item.
pub(crate) fn read_drops(
    text: &Text,
    strictness: Strictness,
) -> impl Iterator<Item = Result<DropsCase>> {
    let mut numbers = Numbers::new(text, FORMAT);
    let mut ended = false;
    (1..).map_while(move |case| {
        (!ended).then(|| {
            let read = read_case(&mut numbers, case, strictness);
            ended = read.is_err() || numbers.is_finished();
            read
        })
    })
}

fn read_case(numbers: &mut Numbers, case: u64, strictness: Strictness) -> Result<DropsCase> {
    let [rows, columns, count, horizon] = numbers.take(format_args!("case {case}'s `r c n T`"))?;
    let bounded = [
        (bounds::ROWS, rows),
        (bounds::COLUMNS, columns),
        (bounds::WATERDROPS, count),
        (bounds::DROPS_HORIZON, horizon),
    ];
    strictness.check(&bounded).map_err(|cause| numbers.error(format!("case {case}: {cause}")))?;
    let refuse = |cause| numbers.format_error(format!("case {case}: {cause}"));
    let rows = limits::ROWS.check(rows).map_err(refuse)?;
    let columns = limits::COLUMNS.check(columns).map_err(refuse)?;
    let count = limits::WATERDROPS.check(count).map_err(refuse)?;
    let horizon = limits::DROPS_HORIZON.check(horizon).map_err(refuse)?;

    let mut waterdrops = Waterdrops::new(rows, columns, count);
    for index in 1..=count {
        let triple =
            numbers.take(format_args!("case {case}'s waterdrop {index} of {count}, `x y size`"))?;
        waterdrops.add(triple).map_err(|cause| {
            numbers.format_error(format!("case {case}, waterdrop {index} of {count}: {cause}"))
        })?;
    }
    let board = waterdrops.into_board(horizon);

    let [row, column] = numbers.take(format_args!("case {case}'s start `x y`"))?;
    let start = limits::point(row, column).and_then(|at| check_start(&board, at).map(|()| at));
    let start = start.map_err(|cause| numbers.error(format!("case {case}, start: {cause}")))?;
    Ok(DropsCase { board, start })
}

pub(crate) fn write_drops(board: &Board, start: Point) -> String {
    let (rows, columns, count) = (board.rows(), board.columns(), board.waterdrops().len());
    let mut input = format!("{rows} {columns} {count} {}\n", board.horizon());
    for Waterdrop { point, size } in board.waterdrops() {
        input += &format!("{} {} {size}\n", point.row, point.column);
    }
    input + &format!("{} {}\n", start.row, start.column)
}
