//! What the ants of one slot find on the four points around them.
//!
//! Each lane wants other points, and loading them lane by lane is slow. So a tree of choices runs
//! over the whole map: the 3×3 points around an ant all differ in row or column modulo 3, and one
//! pass picks them all.

use super::{ByPoint, LONG, Plane, SHORT, TOWER, UNIT};
use crate::ants::lockstep::ground::Smell;
use crate::ants::lockstep::place::{EAST, NORTH, Place, SOUTH, WEST};
use crate::ants::lockstep::vector::{Bytes, Lanes, table};

#[inline(always)]
pub(super) fn smell<S: Lanes>(simd: S, ground: &ByPoint<S>, place: &Place<S>) -> Smell<S> {
    let around = match ground.shape {
        (SHORT, SHORT) => around::<S, SHORT, SHORT>(simd, ground, place),
        (SHORT, _) => around::<S, SHORT, LONG>(simd, ground, place),
        (_, SHORT) => around::<S, LONG, SHORT>(simd, ground, place),
        _ => around::<S, LONG, LONG>(simd, ground, place),
    };
    let mut no_tower = simd.bytes(EAST | SOUTH | WEST | NORTH);
    for (amount, direction) in around.iter().zip([EAST, SOUTH, WEST, NORTH]) {
        no_tower = simd.add_where(amount.coarse.equals(TOWER), no_tower, direction.wrapping_neg());
    }
    let [by_row, by_column] = ground.on_map;
    Smell::new(
        simd,
        no_tower & simd.look_up(by_row, place.row) & simd.look_up(by_column, place.column),
        around,
        #[inline(always)]
        |one, other| one.exceeds(simd, other),
    )
}

/// Pheromone, with less than a unit in the fine byte.
#[derive(Clone, Copy)]
struct Amount<S: Lanes> {
    coarse: Bytes<S>,
    fine: Bytes<S>,
}

impl<S: Lanes> Amount<S> {
    #[inline(always)]
    fn exceeds(self, simd: S, other: Self) -> S::Mask {
        let coarse = self.coarse - simd.greater(self.fine, other.fine);
        coarse.exceeds_signed(other.coarse)
    }
}

/// To the east, south, west and north. Beyond the map's edge it is any amount.
#[inline(always)]
fn around<S: Lanes, const ROWS: usize, const COLUMNS: usize>(
    simd: S,
    ground: &ByPoint<S>,
    place: &Place<S>,
) -> [Amount<S>; 4] {
    let rows = Axis::<S, ROWS>::new(simd, place.row);
    let columns = Axis::<S, COLUMNS>::new(simd, place.column);
    let coarse = neighbours(simd, &ground.coarse, &rows, &columns);
    let fine = neighbours(simd, &ground.fine, &rows, &columns);
    let mut amounts = [Amount { coarse: coarse[0], fine: fine[0] }; 4];
    for (way, amount) in amounts.iter_mut().enumerate() {
        let carry = simd.greater(simd.bytes(0), fine[way]);
        *amount = Amount { coarse: coarse[way] - carry, fine: fine[way] & (UNIT - 1) };
    }
    amounts
}

#[inline(always)]
fn neighbours<S: Lanes, const ROWS: usize, const COLUMNS: usize>(
    simd: S,
    plane: &Plane<S>,
    rows: &Axis<S, ROWS>,
    columns: &Axis<S, COLUMNS>,
) -> [Bytes<S>; 4] {
    // By the remainders of column and row.
    let mut window = [[plane[0]; 3]; 3];
    let mut own_column = [plane[0]; 3];
    for (remainder, own_column) in own_column.iter_mut().enumerate() {
        let mut line = [plane[0]; 3];
        for column in 0..COLUMNS {
            let mut point = plane[remainder * COLUMNS + column];
            for third in 1..ROWS / 3 {
                let row = 3 * third + remainder;
                point = simd.choose(rows.reaches[row], plane[row * COLUMNS + column], point);
            }
            if column >= 3 {
                point = simd.choose(columns.reaches[column], point, line[column % 3]);
            }
            (line[column % 3], window[column % 3][remainder]) = (point, point);
        }
        *own_column = columns.pick(simd, line, 0);
    }
    let [first, second, third] = window;
    let own_row =
        [rows.pick(simd, first, 0), rows.pick(simd, second, 0), rows.pick(simd, third, 0)];
    [
        columns.pick(simd, own_row, 1),
        rows.pick(simd, own_column, 1),
        columns.pick(simd, own_row, 2),
        rows.pick(simd, own_column, 2),
    ]
}

/// The ants' rows, or their columns, as choices. AVX-512 has too few masks to hold them.
struct Axis<S: Lanes, const LINES: usize> {
    /// By line, whether the ant is on the one before it, or further on.
    reaches: [Bytes<S>; LINES],
    /// Whether its own line leaves the remainder 1, and 2.
    remainder: [Bytes<S>; 2],
}

impl<S: Lanes, const LINES: usize> Axis<S, LINES> {
    #[inline(always)]
    fn new(simd: S, own: Bytes<S>) -> Self {
        const REACHES: [[u8; 16]; LONG] = {
            let (mut tables, mut line) = ([[0; 16]; LONG], 0);
            while line < LONG {
                tables[line] = table!(|own| (own as usize + 1 >= line) as u8 * u8::MAX);
                line += 1;
            }
            tables
        };
        const ONE: [u8; 16] = table!(|own| (own % 3 == 1) as u8 * u8::MAX);
        const TWO: [u8; 16] = table!(|own| (own % 3 == 2) as u8 * u8::MAX);
        let mut reaches = [own; LINES];
        for (reaches, table) in reaches.iter_mut().zip(REACHES) {
            *reaches = simd.look_up(table, own);
        }
        Self { reaches, remainder: [simd.look_up(ONE, own), simd.look_up(TWO, own)] }
    }

    /// From three lines by remainder, the one that is `ahead` of the ant's own, modulo 3.
    #[inline(always)]
    fn pick(&self, simd: S, lines: [Bytes<S>; 3], ahead: usize) -> Bytes<S> {
        let [one, two] = self.remainder;
        let otherwise = simd.choose(one, lines[(ahead + 1) % 3], lines[ahead]);
        simd.choose(two, lines[(ahead + 2) % 3], otherwise)
    }
}
