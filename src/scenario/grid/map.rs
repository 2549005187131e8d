//! A scenario's map or board, drawn.

use super::drawing::Drawing;
use super::find;
use super::frame::Frame;
use super::lines::{Fault, Line, split};
use super::marks::stands_at;
use crate::ants::Map;
use crate::layout::Point;
use crate::scenario::draft::{Draft, Given};
use crate::scenario::error::Place;
use crate::scenario::field::{GameName, check_off_the_ends};
use crate::scenario::limits::WATERDROPS;
use crate::wording::{counted, excerpt};

/// Gives the draft the size of the grid in this text, if it has one, and adds its points. Unless
/// it is `named`, the game is the one that the marks belong to, or else the `likely` one.
pub(in crate::scenario) fn read_map(
    text: &str,
    [named, likely]: [Option<GameName>; 2],
    place: &Place,
    draft: &mut Draft,
) -> Option<Result<GameName, Fault>> {
    let lines = split(text, true);
    let drawing = find::of_any_size(&lines)?;
    let Some(game) = named.or_else(|| game_of(&drawing)).or(likely) else {
        let cause = "this grid could be of either game: draw the nest `N`, or a waterdrop";
        return Some(Err(drawing.fault(&lines, cause)));
    };
    Some(read(&lines, &drawing, game, place, draft).map(|()| game))
}

fn game_of(drawing: &Drawing) -> Option<GameName> {
    let marks = || drawing.rows.iter().flat_map(|row| &row.marks);
    let count = |own: &str| marks().filter(|mark| own.contains(**mark)).count();
    match (drawing.rows[0].label, count("NCTRnctr"), count("01234Ss")) {
        (Some(0), ..) => Some(GameName::Ants),
        (None, 0, 0) => None,
        (_, ants, drops) => {
            Some(if ants > 0 && ants >= drops { GameName::Ants } else { GameName::Drops })
        }
    }
}

fn read(
    lines: &[Line],
    drawing: &Drawing,
    game: GameName,
    place: &Place,
    draft: &mut Draft,
) -> Result<(), Fault> {
    let frame = Frame::new(game, drawing.rows.len(), drawing.columns);
    let fault = |cause| drawing.fault(lines, cause);
    find::check_alone(lines, drawing, frame)?;
    if let Some([high, wide]) = drawing.block_size() {
        let block = format!("a block of {high}×{wide} cells");
        return Err(fault(format!("each mark of this grid is {block}: draw the board whole")));
    }
    let last = last_point(frame, draft).map_err(fault)?;
    (draft.rows, draft.columns) = (Some(last.row), Some(last.column));
    if game == GameName::Drops {
        draft.waterdrops.get_or_insert_default();
    }
    drawing
        .read(lines, frame, |mark, point| add_mark(game, last, mark, (point, place.clone()), draft))
}

/// It is within the limits, and agrees with any size that the draft has.
fn last_point(
    Frame { game, origin, rows, columns }: Frame,
    draft: &Draft,
) -> Result<Point, String> {
    let [high, wide] = [(rows, "row"), (columns, "column")].map(|it| counted(it.0 as u64, it.1));
    let check = |axis: usize, count: usize, given: Option<u16>| {
        let last = (origin + count - 1) as u64;
        let checked = game.size_limits()[axis].check(last).and_then(|last| match given {
            Some(given) if given != last => {
                Err(format!("a key beside it says {given}, not {last}"))
            }
            Some(_) | None => Ok(last),
        });
        checked.map_err(|cause| format!("the grid has {high} and {wide}, but {cause}"))
    };
    Ok(Point::new(check(0, rows, draft.rows)?, check(1, columns, draft.columns)?))
}

/// Adds what a mark stands for to a map or a board that ends at `last`.
pub(in crate::scenario) fn add_mark(
    game: GameName,
    last: Point,
    mark: &str,
    at: Given<Point>,
    draft: &mut Draft,
) -> Result<(), String> {
    match game {
        GameName::Ants => add_to_map(Map::new(last.row, last.column), mark, at, draft),
        GameName::Drops => add_to_board(mark, at, draft),
    }
}

fn add_to_map(
    map: Map,
    mark: &str,
    (point, place): Given<Point>,
    draft: &mut Draft,
) -> Result<(), String> {
    let points = match mark {
        "." => return Ok(()),
        "N" | "n" => return stands_at(Map::NEST, point, "nest").map(drop),
        "C" | "c" => return stands_at(map.cake(), point, "cake").map(drop),
        "R" | "r" => check_off_the_ends(map, point, "rock").map(|()| &mut draft.rocks)?,
        "T" | "t" => check_off_the_ends(map, point, "tower").map(|()| &mut draft.fixed)?,
        "x" | "X" => &mut draft.forbidden,
        _ => return Err(unknown(mark, "`R` for a rock, `T` for a fixed tower")),
    };
    points.push((point, place));
    Ok(())
}

fn add_to_board(mark: &str, (point, place): Given<Point>, draft: &mut Draft) -> Result<(), String> {
    match mark.as_bytes() {
        b"." | b"0" => {}
        b"S" | b"s" => draft.fixed.push((point, place)),
        b"x" | b"X" => draft.forbidden.push((point, place)),
        &[digit @ b'1'..=b'4'] => {
            let waterdrops = draft.waterdrops.get_or_insert_default();
            let numbers = [point.row, point.column, (digit - b'0').into()];
            waterdrops.push((numbers.map(i128::from), place));
            WATERDROPS.check(waterdrops.len() as u64)?;
        }
        _ => return Err(unknown(mark, "1 to 4 for a waterdrop, `S` for a fixed start")),
    }
    Ok(())
}

fn unknown(mark: &str, own: &str) -> String {
    let mark = excerpt(mark);
    format!("`{mark}` is not a known mark: draw {own}, `x` for a forbidden point and `.` elsewhere")
}
