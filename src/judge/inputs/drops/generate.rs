//! Random drops inputs. Waterdrops share rows and columns, or nothing would ever reach them.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Case, DropsInput, plain};
use crate::judge::inputs::{Rng, Scale, edgy};
use crate::layout::Point;
use crate::scenario::judge::bounds;

/// The drafts that may be played in search of small drops that arrive together.
const EFFORT: u32 = 10;
/// The judge's own input has about this many.
const MOST_CASES: u32 = 100;

struct Size {
    side: u32,
    waterdrops: u32,
}

const TINY: Size = Size { side: 4, waterdrops: 8 };
const SMALL: Size = Size { side: 10, waterdrops: 30 };
const LARGE: Size = Size { side: bounds::ROWS.most, waterdrops: bounds::WATERDROPS.most };

pub(super) fn input(rng: &mut Rng, scale: Scale) -> DropsInput {
    let (count, size) = match scale {
        Scale::Tiny => (edgy(rng, 1, 3), &TINY),
        Scale::Small => (edgy(rng, 1, 4), &SMALL),
        Scale::Large => (edgy(rng, 1, 4), &LARGE),
        Scale::Huge => (edgy(rng, MOST_CASES / 10, MOST_CASES), &LARGE),
    };
    DropsInput((0..count).map(|_| case(rng, size)).collect())
}

fn case(rng: &mut Rng, size: &Size) -> Case {
    let wants_surplus = rng.random_ratio(1, 3);
    let mut drafts = 0;
    loop {
        let mut case = draft(rng, size);
        let played = plain::play(&case, None);
        drafts += 1;
        if drafts < EFFORT
            && (played.arrivals.is_empty() || wants_surplus && played.surplus.is_none())
        {
            continue;
        }
        let last = played.arrivals.last().copied().unwrap_or(1);
        let some = played.arrivals.choose(rng).copied().unwrap_or(1);
        let horizon = match rng.random_range(0..8_u32) {
            0 => some - 1,
            1 | 2 => some,
            3 => last,
            4 | 5 => last + rng.random_range(1..=size.side),
            _ => edgy(rng, last, bounds::DROPS_HORIZON.most),
        };
        case.horizon = horizon.clamp(bounds::DROPS_HORIZON.least, bounds::DROPS_HORIZON.most);
        return case;
    }
}

fn draft(rng: &mut Rng, size: &Size) -> Case {
    loop {
        let corner = Point::new(edgy(rng, 1, size.side) as u16, edgy(rng, 1, size.side) as u16);
        let count = edgy(rng, 1, size.waterdrops) as usize + 1;
        let is_chain = rng.random_ratio(1, 5);
        let cells = if is_chain { chain(rng, corner, count) } else { lattice(rng, corner, count) };
        let [start, _, ..] = cells[..] else { continue };

        let fours = if is_chain { 10 } else { rng.random_range(0..=10) };
        let mut fill = || if rng.random_ratio(fours, 10) { 4 } else { rng.random_range(1..=4) };
        let mut waterdrops: Vec<_> = cells[1..].iter().map(|&cell| (cell, fill())).collect();
        waterdrops.shuffle(rng);
        return Case { corner, waterdrops, start, horizon: bounds::DROPS_HORIZON.most };
    }
}

/// Up to `count` of the cells where a few rows and columns cross.
fn lattice(rng: &mut Rng, corner: Point, count: usize) -> Vec<Point> {
    let crossings = count as u32 * rng.random_range(2..=6) / 2;
    let wanted = rng.random_range(1..=2 * crossings.isqrt());
    let rows = lines(rng, corner.row, wanted as usize);
    let columns = lines(rng, corner.column, (crossings as usize).div_ceil(rows.len()));
    let row = |&row: &u16| columns.iter().map(move |&column| Point::new(row, column));
    let mut cells: Vec<_> = rows.iter().flat_map(row).collect();
    cells.shuffle(rng);
    cells.truncate(count);
    cells
}

/// Up to `count` of the lines from 1 to `last`: side by side at an edge, or anywhere.
fn lines(rng: &mut Rng, last: u16, count: usize) -> Vec<u16> {
    let mut lines: Vec<_> = (1..=last).collect();
    match rng.random_range(0..4_u32) {
        0 => {}
        1 => lines.reverse(),
        _ => lines.shuffle(rng),
    }
    lines.truncate(count);
    lines
}

/// A path that turns at each cell and never comes back to a line, so that it takes long to crack.
fn chain(rng: &mut Rng, corner: Point, count: usize) -> Vec<Point> {
    let mut unused = [corner.row, corner.column].map(|last| lines(rng, last, count));
    let mut at = unused.each_mut().map(|lines| lines.swap_remove(0));
    let mut cells = vec![Point::from(at)];
    for axis in (1..count).map(|turn| turn % 2) {
        let lines = &mut unused[axis];
        let farthest = (0..lines.len().min(8)).max_by_key(|&line| lines[line].abs_diff(at[axis]));
        let Some(line) = farthest else { break };
        at[axis] = lines.remove(line);
        cells.push(at.into());
    }
    cells
}
