//! Moves a start to where its small drops reach the waterdrops that its layout leaves whole.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::drops::{Board, Reaction};
use crate::layout::Point;
use crate::search::space::{Pick, Site, Space};

/// The cells that compete for a start. More would keep it from the cells that only help indirectly.
const RIVALS: usize = 4;
/// A small drop to a waterdrop that needs one is worth this many to others.
const WORTH_OF_NEED: u32 = 10;
/// More than a pool has.
const MOST_KNOWN: usize = 256;

/// Whose row, or whose column, a start moves onto.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Old,
    Survivor,
    Any,
}

/// The survivors of recent parents, in ascending order. Each list takes a game to find.
#[derive(Default)]
pub(super) struct Aim(FxHashMap<Pick, Vec<usize>>);

impl Aim {
    /// The place in `pick` of a start, and an unused site for it.
    pub fn any_move(
        &mut self,
        board: &Board,
        space: &Space,
        pick: &[Site],
        rng: &mut impl Rng,
    ) -> Option<(usize, Site)> {
        let place = (!pick.is_empty()).then(|| rng.random_range(0..pick.len() as u32) as usize)?;
        let (old, survivors) = (space.point(pick[place]), self.survivors(board, space, pick));
        let unused = |point| space.site(point).filter(|site| !pick.contains(site));
        let lines = [(); 2]
            .map(|()| [Line::Old, Line::Survivor, Line::Any][rng.random_range(0..3_u32) as usize]);
        let lines = if lines == [Line::Old; 2] { [Line::Survivor; 2] } else { lines };
        let rivals = (0..RIVALS).filter_map(|_| {
            let [on_row, on_column] = lines.map(|line| match line {
                Line::Old => Some(old),
                Line::Survivor if !survivors.is_empty() => {
                    survivors.choose(rng).map(|&it| board.waterdrops()[it].point)
                }
                Line::Survivor | Line::Any => board.waterdrops().choose(rng).map(|it| it.point),
            });
            let crossing = Point::new(on_row?.row, on_column?.column);
            unused(crossing).or_else(|| unused(beside(crossing, rng)))
        });
        // Those that the start reaches now will miss it.
        let served = SmallVec::<[usize; 4]>::from_iter(board.in_sight(old));
        let needs = |it: &usize| served.contains(it) || survivors.binary_search(it).is_ok();
        let worth = |&site: &Site| -> u32 {
            board
                .in_sight(space.point(site))
                .map(|it| if needs(&it) { WORTH_OF_NEED } else { 1 })
                .sum()
        };
        Some((place, rivals.max_by_key(worth)?))
    }

    fn survivors(&mut self, board: &Board, space: &Space, pick: &[Site]) -> &[usize] {
        if self.0.len() > MOST_KNOWN {
            self.0.clear();
        }
        self.0.entry(pick.into()).or_insert_with(|| {
            let mut reaction = Reaction::new(board);
            reaction.play(space.layout(pick).points());
            let survivors = reaction.fates().enumerate().filter(|(_, fate)| fate.lack() > 0);
            survivors.map(|(waterdrop, _)| waterdrop).collect()
        })
    }
}

fn beside(Point { row, column }: Point, rng: &mut impl Rng) -> Point {
    let cells = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]];
    cells[rng.random_range(0..4_u32) as usize].into()
}
