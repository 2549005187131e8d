//! Each game as a judge's solution would play it: arrays and loops, with no tables or vectors.

mod ants;
mod drops;

use antmill::Layout;

use super::workload::{Figures, Game};

pub fn play(game: &Game, layouts: &[Layout]) -> Vec<Figures> {
    match game {
        Game::Ants(rules) => {
            let birth_hp = ants::birth_hp_by_level();
            layouts.iter().map(|towers| ants::play(*rules, &birth_hp, &points(towers))).collect()
        }
        Game::Drops(board) => {
            let pond = drops::Pond::new(board);
            layouts.iter().map(|starts| pond.play(&points(starts))).collect()
        }
    }
}

/// Row and column.
type Point = [i32; 2];

/// East, south, west, north.
const STEPS: [Point; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

fn points(layout: &Layout) -> Vec<Point> {
    layout.points().iter().map(|point| [point.row.into(), point.column.into()]).collect()
}
