//! Thins a ranking to rows that differ from one another.

use super::outcome::Row;
use crate::layout::Layout;

/// A bit for each point of an ant map. On a larger board, points that share a bit cancel out.
type Sketch = [u64; 4];

/// The rows that are at least `moves` moved points from every earlier one that was kept.
///
/// Ten thousand rows make fifty million pairs, which sketches settle.
pub(super) fn distinct_rows<'a>(
    rows: impl Iterator<Item = &'a Row>,
    moves: usize,
) -> impl Iterator<Item = &'a Row> {
    let mut kept: Vec<(Sketch, &Layout)> = Vec::new();
    rows.filter_map(move |row| {
        let own = sketch(&row.layout);
        let is_far = |(other, layout): &(Sketch, &Layout)| {
            // A move changes two bits at most.
            let mut differing = 0;
            own.iter().zip(other).any(|(a, b)| {
                differing += (a ^ b).count_ones() as usize;
                differing > 2 * (moves - 1)
            }) || layout.distance(&row.layout) >= moves
        };
        kept.iter().all(is_far).then(|| {
            kept.push((own, &row.layout));
            row
        })
    })
}

/// The first word has the 8×8 corner, so that it alone settles most pairs on a small map.
fn sketch(layout: &Layout) -> Sketch {
    let mut sketch = Sketch::default();
    for point in layout.points() {
        let (row, column) = (usize::from(point.row), usize::from(point.column));
        sketch[row / 8 % 2 * 2 + column / 8 % 2] ^= 1 << (row % 8 * 8 + column % 8);
    }
    sketch
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Layout, Row, distinct_rows};
    use crate::drops::DropsOutcome;
    use crate::search::outcome::Outcome;

    proptest! {
        #[test]
        fn sketches_keep_the_rows_that_plain_distances_do(
            picks in prop::collection::vec(prop::collection::btree_set((0..3_u16, 0..4_u16), 4), 30),
            spread in prop::sample::select(vec![1, 5, 8, 16]),
            moves in 2..5_usize,
        ) {
            let outcome = Outcome::Drops(DropsOutcome::new(0, 0));
            let rows = picks.iter().map(|pick| pick.iter().map(|(x, y)| [x * spread, y * spread]));
            let rows: Vec<_> = rows.map(|it| Row { layout: Layout::from_iter(it), outcome }).collect();
            let mut plain: Vec<&Row> = Vec::new();
            for row in &rows {
                if plain.iter().all(|kept| kept.layout.distance(&row.layout) >= moves) {
                    plain.push(row);
                }
            }
            prop_assert_eq!(distinct_rows(rows.iter(), moves).collect::<Vec<_>>(), plain);
        }
    }
}
