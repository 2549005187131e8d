//! Plays 512 games second by second, one in each bit of a vector.
//!
//! Each row and column has a ring of cells for either direction. The ring turns by one cell a second
//! and its small drops stay in place, so a second costs only a visit to each waterdrop.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::board::Board;
use super::reaction::DropsOutcome;
use crate::bits::ones;
use crate::layout::Point;

pub(super) const LANES: usize = 512;
/// Larger rings would be too slow to come from memory.
const MOST_CELLS: usize = 1 << 16;

/// A bit for each game.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Games([u64; LANES / 64]);

impl Games {
    fn for_each(self, mut visit: impl FnMut(usize)) {
        for (word, bits) in self.0.into_iter().enumerate() {
            ones(bits).for_each(|bit| visit(64 * word + bit as usize));
        }
    }
}

/// The first cell of a line's rings, and a place along that line.
type Place = (usize, usize);

/// Where the rings are in the cells.
struct Rings {
    /// Longer than any line, so that its place 0 is off the board. A power of two.
    len: usize,
    /// By row and by column, the first cell of the line's two rings. Lines with no waterdrop have none.
    firsts: [Vec<Option<usize>>; 2],
}

impl Rings {
    /// A point's places on its row and its column.
    fn lines(&self, Point { row, column }: Point) -> impl Iterator<Item = Place> {
        let line = |axis: usize, line: u16, place: u16| {
            Some((self.firsts[axis][usize::from(line)]?, place.into()))
        };
        line(0, row, column).into_iter().chain(line(1, column, row))
    }
}

/// In this second, the cells at a place of a line's two rings, which are `len` long.
#[inline(always)]
fn cells_at((first, place): Place, len: usize, second: u32) -> [usize; 2] {
    let (on, back) = (place.wrapping_sub(second as usize), place + second as usize);
    [first + (on & (len - 1)), first + len + (back & (len - 1))]
}

struct Waterdrop {
    /// The games in which it is larger than 1, 2, 3 and 4. In the last it has cracked.
    larger: [Games; 4],
    lines: [Place; 2],
    size: u8,
}

pub(super) struct Lockstep {
    level: Level,
    rings: Rings,
    cells: Vec<Games>,
    waterdrops: Vec<Waterdrop>,
    horizon: u32,
    /// No small drop stays on the board for so long.
    longest_flight: u32,
}

impl Lockstep {
    /// `None` if the board is too large.
    pub fn new(board: &Board) -> Option<Self> {
        let side = usize::from(board.longest_side());
        let mut rings = Rings {
            len: (side + 1).next_power_of_two(),
            firsts: [vec![None; side + 1], vec![None; side + 1]],
        };
        let mut cells = 0;
        let waterdrop = |waterdrop: &super::Waterdrop| {
            let Point { row, column } = waterdrop.point;
            let lines = [(0, row, column), (1, column, row)].map(|(axis, line, place)| {
                let first = *rings.firsts[axis][usize::from(line)].get_or_insert(cells);
                // A spare cell spreads the lines over the cache.
                cells = cells.max(first + 2 * rings.len + 1);
                (first, place.into())
            });
            Waterdrop { larger: Default::default(), lines, size: waterdrop.size }
        };
        let waterdrops = board.waterdrops().iter().map(waterdrop).collect();
        (cells <= MOST_CELLS).then(|| Self {
            level: Level::new(),
            rings,
            cells: vec![Games::default(); cells],
            waterdrops,
            horizon: board.horizon(),
            longest_flight: side as u32,
        })
    }

    /// Plays up to `LANES` games for at most `seconds`. Those that may go on have no outcome.
    pub fn play<'a>(
        &mut self,
        games: impl Iterator<Item = &'a [Point]>,
        seconds: u32,
    ) -> [Option<DropsOutcome>; LANES] {
        self.cells.fill(Games::default());
        for Waterdrop { larger, size, .. } in &mut self.waterdrops {
            *larger = [1, 2, 3, 4].map(|than| Games([if *size > than { u64::MAX } else { 0 }; _]));
        }
        for (lane, starts) in games.enumerate() {
            for line in starts.iter().flat_map(|&start| self.rings.lines(start)) {
                for cell in cells_at(line, self.rings.len, 0) {
                    self.cells[cell].0[lane / 64] |= 1 << (lane % 64);
                }
            }
        }
        let mut outcomes = [DropsOutcome::new(0, 0); LANES];
        let (mut second, mut last_crack) = (0, 0);
        while second < seconds.min(self.horizon).min(last_crack + self.longest_flight) {
            second += 1;
            dispatch!(self.level, simd => self.play_second(simd, second)).for_each(|lane| {
                (outcomes[lane].survival, last_crack) = (second, second);
            });
        }
        for waterdrop in &self.waterdrops {
            waterdrop.larger[3].for_each(|lane| outcomes[lane].cracked += 1);
        }
        let is_over =
            |game: &DropsOutcome| second >= self.horizon.min(game.survival + self.longest_flight);
        outcomes.map(|game| Some(game).filter(is_over))
    }

    /// Gives the games in which something cracked.
    #[inline(always)]
    fn play_second<S: Simd>(&mut self, simd: S, second: u32) -> Games {
        let Self { rings, waterdrops, .. } = self;
        let (len, cells) = (rings.len, &mut self.cells[..]);
        // 1. The rings have turned, and what has left the board is gone.
        for first in (0..cells.len()).step_by(2 * len + 1) {
            cells_at((first, 0), len, second)
                .into_iter()
                .for_each(|cell| cells[cell] = Games::default());
        }
        let load = |games: Games| u64x8::load_array(simd, games.0);
        let mut any_cracked = u64x8::splat(simd, 0);
        for Waterdrop { larger, lines: [row, column], .. } in waterdrops {
            let ([east, west], [south, north]) =
                (cells_at(*row, len, second), cells_at(*column, len, second));
            let places = [east, west, south, north];
            let arrivals =
                [load(cells[east]), load(cells[west]), load(cells[south]), load(cells[north])];

            // 2. It grows by each arrival.
            let (mut one, mut two, mut three) = (load(larger[0]), load(larger[1]), load(larger[2]));
            let (was_cracked, mut four) = (load(larger[3]), load(larger[3]));
            for arrival in arrivals {
                (one, two, three, four) = (
                    one | arrival,
                    two | one & arrival,
                    three | two & arrival,
                    four | three & arrival,
                );
            }
            *larger =
                [Games(one.into()), Games(two.into()), Games(three.into()), Games(four.into())];

            // 3. A crack sends out four small drops, and a cracked waterdrop lets them pass.
            let cracks = four & !was_cracked;
            any_cracked |= cracks;
            for (place, arrival) in places.into_iter().zip(arrivals) {
                cells[place] = Games((arrival & was_cracked | cracks).into());
            }
        }
        Games(any_cracked.into())
    }
}
