//! The drops game, second by second.

use std::collections::HashMap;

/// Row and column.
pub type Point = [i32; 2];

#[derive(Clone, Debug)]
pub struct Board {
    pub rows: i32,
    pub columns: i32,
    pub horizon: u32,
    /// The size of the waterdrop on each cell that has one.
    pub waterdrops: HashMap<Point, u32>,
}

/// Gives the second of the last crack, and how many waterdrops cracked.
pub fn play(board: &Board, starts: &[Point]) -> (u32, u32) {
    let crack = |cell: Point| [[0, 1], [1, 0], [0, -1], [-1, 0]].map(|step| (cell, step));
    let mut waterdrops = board.waterdrops.clone();
    let mut flying: Vec<(Point, Point)> = starts.iter().copied().flat_map(crack).collect();
    let (mut last_crack, mut cracked) = (0, 0);
    for second in 1..=board.horizon {
        let mut too_large = Vec::new();
        flying.retain_mut(|([x, y], [dx, dy])| {
            (*x, *y) = (*x + *dx, *y + *dy);
            let Some(size) = waterdrops.get_mut(&[*x, *y]) else {
                return (1..=board.rows).contains(x) && (1..=board.columns).contains(y);
            };
            *size += 1;
            if *size == 5 {
                too_large.push([*x, *y]);
            }
            false
        });
        for cell in too_large {
            waterdrops.remove(&cell);
            flying.extend(crack(cell));
            (last_crack, cracked) = (second, cracked + 1);
        }
        if flying.is_empty() {
            break;
        }
    }
    (last_crack, cracked)
}
