//! The chain reaction against the plain reference simulator, on seeded random boards.

#[path = "../../tests/reference/drops.rs"]
mod reference;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::index::sample;
use rand::{RngExt, SeedableRng};

use super::{Board, MAX_HORIZON, MAX_SIDE, MAX_STARTS, MAX_WATERDROPS, Reaction, Waterdrop};
use crate::layout::Point;

/// A board, and ten sets of starts.
fn deal(
    dice: &mut Xoshiro256PlusPlus,
    [rows, columns]: [u16; 2],
    wet: usize,
    horizon: u32,
) -> (Board, Vec<Vec<Point>>) {
    let (width, cells) = (usize::from(columns), usize::from(rows) * usize::from(columns));
    let point = |cell: usize| Point::new((cell / width) as u16 + 1, (cell % width) as u16 + 1);
    let picked: Vec<_> = sample(dice, cells, cells.min(wet + 100)).into_iter().map(point).collect();
    let (wet, dry) = picked.split_at(wet);
    let smallest = dice.random_range(1..=4);
    let waterdrops = wet
        .iter()
        .map(|&point| Waterdrop { point, size: dice.random_range(smallest..=4) })
        .collect();
    let starts = |_| {
        let count = dice.random_range(1..=MAX_STARTS.min(dry.len()));
        sample(dice, dry.len(), count).into_iter().map(|index| dry[index]).collect()
    };
    (Board::new(rows, columns, waterdrops, horizon), (0..10).map(starts).collect())
}

/// Gives the most waterdrops that any of the games cracked.
fn check(board: &Board, games: &[Vec<Point>]) -> u32 {
    let cell = |point: Point| [point.row.into(), point.column.into()];
    let plain = reference::Board {
        rows: board.rows().into(),
        columns: board.columns().into(),
        horizon: board.horizon(),
        waterdrops: board
            .waterdrops()
            .iter()
            .map(|drop| (cell(drop.point), drop.size.into()))
            .collect(),
    };
    let mut reaction = Reaction::new(board);
    let play = |starts: &Vec<Point>| {
        let outcome = reaction.play(starts);
        let expected = reference::play(&plain, &Vec::from_iter(starts.iter().copied().map(cell)));
        assert_eq!((outcome.survival, outcome.cracked), expected, "{starts:?} on {plain:?}");
        outcome.cracked
    };
    games.iter().map(play).max().unwrap()
}

#[test]
fn the_reaction_agrees_with_the_reference_on_small_boards() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..1_000 {
        let sides = [dice.random_range(1..=12), dice.random_range(1..=12)];
        let wet = dice.random_range(0..usize::from(sides[0] * sides[1]));
        let horizon = dice.random_range(1..=40);
        let (board, games) = deal(dice, sides, wet, horizon);
        check(&board, &games);
    }
}

#[test]
fn the_reaction_agrees_with_the_reference_at_the_limits() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let boards = [
        ([MAX_SIDE; 2], MAX_WATERDROPS),
        ([101, 100], MAX_WATERDROPS),
        ([3, MAX_SIDE], 9),
        ([MAX_SIDE, 4], 300),
    ];
    let cracked = boards.map(|(sides, wet)| {
        let (board, games) = deal(dice, sides, wet, MAX_HORIZON);
        check(&board, &games[..2])
    });
    assert!(cracked[0] > 5_000 && cracked[1] > 5_000, "{cracked:?}");
}

#[test]
fn a_reaction_allocates_nothing() {
    let (board, games) = deal(&mut Xoshiro256PlusPlus::seed_from_u64(3), [30, 30], 400, 10_000);
    let (mut reaction, mut cracked) = (Reaction::new(&board), 0);
    let heap = allocation_counter::measure(|| {
        cracked = games.iter().map(|starts| reaction.play(starts).cracked).sum();
    });
    assert_eq!(heap.count_total, 0);
    assert!(cracked > 1_000);
}
