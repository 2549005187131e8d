//! Guesses how well a layout will do, and so which of a pick's neighbours is worth a game.
//!
//! There is a weight for each way to fill each 3×3 window of the map, and a guess is the sum over
//! all windows. The weights are whole numbers, so every machine computes the same figures.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::sampler::{Sampler, moved};
use crate::ants::MAX_SIDE;
use crate::layout::Point;
use crate::search::space::{Pick, Site, Space};

/// No row or column is beyond this.
const LAST_LINE: u16 = MAX_SIDE + 1;
const SIDE: usize = 3;
const PATTERNS: usize = 1 << (SIDE * SIDE);
/// The weight that adds 1 to a guess.
const ONE: f32 = 32_768.0;
/// The share of an error that one example mends.
const LEARNING_RATE: f32 = 0.4;
/// For each move that is played, so many are guessed for each of so many points.
const MOVED_POINTS: usize = 6;
const MOVES_PER_POINT: usize = 8;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Model {
    /// The rows and columns of windows. Those at the edge reach beyond the map.
    rows: usize,
    columns: usize,
    /// By window, row by row, and then by pattern.
    weights: Vec<i16>,
}

/// For each row of windows, three bits for each column of the map. So a window's pattern is nine
/// adjacent bits.
#[derive(Default)]
struct Windows([u64; LAST_LINE as usize + SIDE]);

impl Windows {
    fn new(points: impl Iterator<Item = Point>) -> Self {
        let mut windows = Self::default();
        points.for_each(|point| windows.toggle(point));
        windows
    }

    /// Adds a point, or takes it away.
    fn toggle(&mut self, Point { row, column }: Point) {
        for (down, bits) in self.0[row.into()..][..SIDE].iter_mut().enumerate() {
            *bits ^= 1 << (SIDE * (usize::from(column) + SIDE - 1) + down);
        }
    }

    fn pattern(&self, row: usize, column: usize) -> usize {
        (self.0[row] >> (SIDE * column)) as usize % PATTERNS
    }
}

/// A new neighbour of `parent` that `suits`, if one turns up. With a model it is a promising one.
pub(super) fn vary(
    model: Option<&Model>,
    space: &Space,
    sampler: &mut Sampler,
    parent: &[Site],
    suits: impl Fn(&[Site]) -> bool,
) -> Option<Pick> {
    let Some(model) = model else { return sampler.neighbour_that(space, parent, suits) };
    let mut windows = Windows::new(parent.iter().map(|&site| space.point(site)));
    // The gains are apart from their moves so that the best is found with vector instructions.
    let mut gains = SmallVec::<[i32; 64]>::new();
    let mut moves = SmallVec::<[(usize, Site); 64]>::new();
    for _ in (0..MOVED_POINTS).filter(|_| !parent.is_empty()) {
        let place = sampler.rng.random_range(0..parent.len() as u32) as usize;
        let from = space.point(parent[place]);
        let leaving = model.gain(&windows, from);
        windows.toggle(from);
        for site in (0..MOVES_PER_POINT).filter_map(|_| sampler.any_target(space, parent, from)) {
            gains.push(leaving + model.gain(&windows, space.point(site)));
            moves.push((place, site));
        }
        windows.toggle(from);
    }
    loop {
        let most = gains.iter().copied().max()?;
        let best = gains.iter().position(|&gain| gain == most)?;
        gains.swap_remove(best);
        let (place, site) = moves.swap_remove(best);
        let pick = moved(parent, place, site);
        if suits(&pick) && sampler.is_new(&pick) {
            return Some(pick);
        }
    }
}

impl Model {
    /// `None` beyond the size of the largest ant map, where each pattern is seen too seldom.
    pub fn new(space: &Space) -> Option<Self> {
        let points = (0..space.sites()).map(|site| space.point(site));
        let corner = points.reduce(|a, b| Point::new(a.row.max(b.row), a.column.max(b.column)))?;
        (corner.row.max(corner.column) <= LAST_LINE).then(|| Self::up_to(corner))
    }

    fn up_to(corner: Point) -> Self {
        let [rows, columns] = [corner.row, corner.column].map(|last| usize::from(last) + SIDE);
        Self { rows, columns, weights: vec![0; rows * columns * PATTERNS] }
    }

    /// One step of gradient descent.
    pub fn learn(&mut self, points: impl Iterator<Item = Point>, target: f32) {
        let (windows, mut guess) = (Windows::new(points), 0);
        self.each_weight(&windows, |weight| guess += i32::from(*weight));
        let error = target * ONE - guess as f32;
        let step = (error * LEARNING_RATE / (self.rows * self.columns) as f32) as i16;
        // A weight that wraps only spoils guesses, and is cheaper than one that saturates.
        self.each_weight(&windows, |weight| *weight = weight.wrapping_add(step));
    }

    fn each_weight(&mut self, windows: &Windows, mut visit: impl FnMut(&mut i16)) {
        let by_window = self.weights.as_chunks_mut::<PATTERNS>().0;
        for (row, by_column) in by_window.chunks_mut(self.columns).enumerate() {
            for (column, weights) in by_column.iter_mut().enumerate() {
                visit(&mut weights[windows.pattern(row, column)]);
            }
        }
    }

    /// How much the guess would rise if the point were toggled.
    #[inline]
    fn gain(&self, windows: &Windows, point: Point) -> i32 {
        let (row, column) = (usize::from(point.row), usize::from(point.column));
        let (by_window, mut gain) = (self.weights.as_chunks::<PATTERNS>().0, 0);
        for down in 0..SIDE {
            let first = (row + down) * self.columns + column;
            for (across, weights) in by_window[first..][..SIDE].iter().enumerate() {
                let before = windows.pattern(row + down, column + across);
                let after = before ^ 1 << (SIDE * (SIDE - 1 - across) + down);
                gain += i32::from(weights[after]) - i32::from(weights[before]);
            }
        }
        gain
    }
}

#[cfg(test)]
mod tests {
    use super::{Model, ONE, Point, Windows};

    #[test]
    fn the_gain_of_a_point_is_the_difference_of_the_two_guesses_that_were_learnt() {
        let with = [Point::new(0, 1), Point::new(2, 2), Point::new(2, 3)];
        let (without, extra) = ([with[0], with[1]], with[2]);
        let mut model = Model::up_to(Point::new(4, 4));
        for _ in 0..200 {
            model.learn(without.into_iter(), -0.25);
            model.learn(with.into_iter(), 0.75);
        }
        let gain = model.gain(&Windows::new(without.into_iter()), extra);
        assert!((gain as f32 / ONE - 1.0).abs() < 0.05, "{gain}");
        assert_eq!(model.gain(&Windows::new(with.into_iter()), extra), -gain);
    }
}
