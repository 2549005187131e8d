//! The drops game, with every small drop moved in every second.

use super::super::workload::{Board, Figures};
use super::{Point, STEPS};

pub struct Pond<'a> {
    board: &'a Board,
    /// By cell, row by row, the number of the waterdrop that begins there.
    numbers: Vec<Option<u16>>,
    sizes: Vec<u32>,
}

impl<'a> Pond<'a> {
    pub fn new(board: &'a Board) -> Self {
        let numbers = vec![None; (board.rows * board.columns) as usize];
        let mut pond = Self { board, numbers, sizes: board.waterdrops.values().copied().collect() };
        for (number, &point) in (0..).zip(board.waterdrops.keys()) {
            let cell = pond.cell(point).expect("waterdrops are on the board");
            pond.numbers[cell] = Some(number);
        }
        pond
    }

    fn cell(&self, [row, column]: Point) -> Option<usize> {
        let Board { rows, columns, .. } = *self.board;
        let on_board = (1..=rows).contains(&row) && (1..=columns).contains(&column);
        on_board.then(|| ((row - 1) * columns + column - 1) as usize)
    }

    pub fn play(&self, starts: &[Point]) -> Figures {
        let crack = |point: Point| STEPS.map(|step| (point, step));
        // A cracked waterdrop has size 0.
        let mut sizes = self.sizes.clone();
        let mut flying: Vec<_> = starts.iter().copied().flat_map(crack).collect();
        let mut overfull = Vec::new();
        let (mut second, mut last_crack, mut cracked) = (0, 0, 0);
        while second < self.board.horizon && !flying.is_empty() {
            second += 1;
            flying.retain_mut(|(point, step)| {
                *point = [point[0] + step[0], point[1] + step[1]];
                let Some(cell) = self.cell(*point) else { return false };
                let number = self.numbers[cell].map(usize::from);
                let Some(number) = number.filter(|&number| sizes[number] > 0) else { return true };
                sizes[number] += 1;
                if sizes[number] == 5 {
                    overfull.push((number, *point));
                }
                false
            });
            for (number, point) in overfull.drain(..) {
                sizes[number] = 0;
                flying.extend(crack(point));
                (last_crack, cracked) = (second, cracked + 1);
            }
        }
        [last_crack, cracked, 0, 0]
    }
}
