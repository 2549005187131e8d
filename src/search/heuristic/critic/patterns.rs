//! A weight for each way to fill each small window of the map. A guess is the sum over all windows.
//!
//! Moving a point changes only the windows round it. The weights are whole numbers, so every machine
//! computes the same figures.

use serde::{Deserialize, Serialize};

use crate::ants::MAX_SIDE;
use crate::layout::Point;
use crate::search::heuristic::memory::scramble;

/// No row or column is beyond this.
pub(super) const LAST_LINE: u16 = MAX_SIDE + 1;
/// The rows and columns of each kind of window.
const SHAPES: [(usize, usize); 3] = [(3, 3), (2, 3), (3, 2)];
/// A window is known by its last row and column, which may lie off the map.
const LINES: usize = LAST_LINE as usize + 3;
/// Patterns share this many weights by their hashes, which keeps checkpoints small.
const WEIGHTS: usize = 1 << 14;
/// The weight that adds 1 to a guess.
const ONE: f32 = 32_768.0;
/// The share of an error that one lesson mends.
const LEARNING_RATE: f32 = 0.4;

/// A hash for each kind of window, row and column.
type Hashes = [[[u16; LINES]; LINES]; SHAPES.len()];

/// Of the empty windows, and then of the points.
static HASHES: (Hashes, Hashes) = (hashes(1), hashes(2));

const fn hashes(seed: u64) -> Hashes {
    let (mut hashes, mut at) = ([[[0; LINES]; LINES]; SHAPES.len()], 0);
    while at < SHAPES.len() * LINES * LINES {
        hashes[at / LINES / LINES][at / LINES % LINES][at % LINES] =
            scramble(seed << 32 | at as u64) as u16;
        at += 1;
    }
    hashes
}

/// The pattern in each window.
pub(super) struct Picture(Hashes);

impl Picture {
    pub fn new(points: impl Iterator<Item = Point>) -> Self {
        let mut picture = Self(HASHES.0);
        points.for_each(|point| picture.toggle(point));
        picture
    }

    /// Adds a point, or takes it away.
    pub fn toggle(&mut self, point: Point) {
        each_window(point, |[kind, row, column], change| self.0[kind][row][column] ^= change);
    }

    /// Visits the weight's number for each window that touches a map with this corner.
    #[inline]
    fn each_pattern(&self, [last_row, last_column]: [usize; 2], mut visit: impl FnMut(usize)) {
        for ((rows, columns), lines) in SHAPES.into_iter().zip(&self.0) {
            for line in &lines[..last_row + rows] {
                line[..last_column + columns]
                    .iter()
                    .for_each(|&it| visit(usize::from(it) % WEIGHTS));
            }
        }
    }
}

/// Visits the windows that hold `point`, with what it changes in their hashes.
#[inline]
fn each_window(point: Point, mut visit: impl FnMut([usize; 3], u16)) {
    let [row, column] = [point.row, point.column].map(|line| usize::from(line.min(LAST_LINE)));
    for (kind, (rows, columns)) in SHAPES.into_iter().enumerate() {
        for down in 0..rows {
            for across in 0..columns {
                visit([kind, row + down, column + across], HASHES.1[kind][row][column]);
            }
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Patterns {
    /// The last row and the last column of any point.
    corner: [usize; 2],
    weights: Vec<i16>,
}

impl Patterns {
    pub fn new(corner: Point) -> Self {
        Self { corner: [corner.row.into(), corner.column.into()], weights: vec![0; WEIGHTS] }
    }

    /// How much the guess would rise if `point` were toggled.
    pub fn gain(&self, picture: &Picture, point: Point) -> i32 {
        let weights = &self.weights[..WEIGHTS];
        let weight = |hash: u16| i32::from(weights[usize::from(hash) % WEIGHTS]);
        let mut gain = 0;
        each_window(point, |[kind, row, column], change| {
            let hash = picture.0[kind][row][column];
            gain += weight(hash ^ change) - weight(hash);
        });
        gain
    }

    /// One step of gradient descent.
    pub fn learn(&mut self, picture: &Picture, target: f32) {
        let (corner, weights) = (self.corner, &mut self.weights[..WEIGHTS]);
        let (mut guess, mut windows) = (0, 0);
        picture.each_pattern(corner, |at| {
            guess += i32::from(weights[at]);
            windows += 1;
        });
        let step = ((target * ONE - guess as f32) * LEARNING_RATE / windows as f32) as i16;
        picture.each_pattern(corner, |at| weights[at] = weights[at].saturating_add(step));
    }
}

#[cfg(test)]
mod tests {
    use super::{ONE, Patterns, Picture, Point};

    #[test]
    fn the_gain_of_a_point_is_the_difference_of_the_two_guesses_that_were_learnt() {
        let (base, extra) = ([Point::new(0, 1), Point::new(2, 2)], Point::new(2, 3));
        let without = Picture::new(base.into_iter());
        let with = Picture::new(base.into_iter().chain([extra]));
        let mut patterns = Patterns::new(Point::new(4, 4));
        for _ in 0..200 {
            patterns.learn(&without, -0.25);
            patterns.learn(&with, 0.75);
        }
        let gain = patterns.gain(&without, extra);
        assert!((gain as f32 / ONE - 1.0).abs() < 0.05, "{gain}");
        assert_eq!(patterns.gain(&with, extra), -gain);
    }
}
