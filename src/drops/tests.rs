//! The chain reaction against the plain reference simulator, on seeded random boards.

#[path = "../../tests/reference/drops.rs"]
mod reference;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::index::sample;
use rand::{RngExt, SeedableRng};

use super::lockstep::{LANES, Lockstep};
use super::solos::Solos;
use super::{Batch, Board, MAX_HORIZON, MAX_SIDE, MAX_STARTS, MAX_WATERDROPS, Reaction, Waterdrop};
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

fn cell(point: Point) -> [i32; 2] {
    [point.row.into(), point.column.into()]
}

fn plain_board(board: &Board) -> reference::Board {
    reference::Board {
        rows: board.rows().into(),
        columns: board.columns().into(),
        horizon: board.horizon(),
        waterdrops: board
            .waterdrops()
            .iter()
            .map(|drop| (cell(drop.point), drop.size.into()))
            .collect(),
    }
}

fn plain_play(board: &reference::Board, starts: &[Point]) -> (u32, u32) {
    reference::play(board, &Vec::from_iter(starts.iter().copied().map(cell)))
}

/// Gives the most waterdrops that any of the games cracked.
fn check(board: &Board, games: &[Vec<Point>]) -> u32 {
    let (plain, mut reaction) = (plain_board(board), Reaction::new(board));
    let play = |starts: &Vec<Point>| {
        let outcome = reaction.play(starts);
        let expected = plain_play(&plain, starts);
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
fn combined_solos_agree_with_the_reference_whatever_was_played_before() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(4);
    let (mut both_cracked, mut met) = (0, 0);
    for _ in 0..1_000 {
        let sides = [dice.random_range(20..=60), dice.random_range(20..=60)];
        let (wet, horizon) = (dice.random_range(0..200), dice.random_range(1..=200));
        let (board, games) = deal(dice, sides, wet, horizon);
        let (plain, mut solos) = (plain_board(&board), Solos::new(&board));
        for starts in games.iter().flat_map(|starts| [&starts[..starts.len().min(2)], starts]) {
            let combined = solos.combine(starts);
            assert_eq!(combined, Solos::new(&board).combine(starts));
            if let Some(outcome) = combined {
                let expected = plain_play(&plain, starts);
                assert_eq!(
                    (outcome.survival, outcome.cracked),
                    expected,
                    "{starts:?} on {plain:?}"
                );
                let (_, by_first) = plain_play(&plain, &starts[..1]);
                both_cracked += u32::from(0 < by_first && by_first < outcome.cracked);
            } else {
                met += u32::from(starts.len() > 1);
            }
        }
    }
    assert!(both_cracked > 1_000 && met > 1_000, "{both_cracked} and {met}");
}

#[test]
fn lockstep_agrees_with_the_reference_on_each_game_that_it_finishes() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(5);
    let (mut finished, mut unfinished) = (0, 0);
    for _ in 0..300 {
        let sides = [(); 2].map(|()| dice.random_range(1..=33));
        let wet = dice.random_range(0..usize::from(sides[0] * sides[1])) / dice.random_range(1..=8);
        let (horizon, seconds) = (dice.random_range(1..=150), dice.random_range(0..=200));
        let (board, games) = deal(dice, sides, wet, horizon);
        let (plain, mut lockstep) = (plain_board(&board), Lockstep::new(&board).unwrap());
        let expected = Vec::from_iter(games.iter().map(|starts| plain_play(&plain, starts)));
        for lanes in [LANES, 7] {
            let played =
                lockstep.play(games.iter().cycle().take(lanes).map(Vec::as_slice), seconds);
            for (game, &expected) in played.into_iter().zip(expected.iter().cycle().take(lanes)) {
                assert!(
                    game.is_none_or(|game| (game.survival, game.cracked) == expected),
                    "{plain:?}"
                );
                assert!(game.is_some() || seconds < horizon);
                *if game.is_some() { &mut finished } else { &mut unfinished } += 1;
            }
        }
    }
    assert!(finished > 50_000 && unfinished > 10_000, "{finished} and {unfinished}");
}

#[test]
fn a_batch_gives_the_same_outcomes_whatever_came_before() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(6);
    for (sides, wet) in [([20, 30], 200), ([60, 60], 20), ([MAX_SIDE; 2], 3_000), ([4, 4], 0)] {
        let (board, games) = deal(dice, sides, wet, 10_000);
        let (mut batch, mut reaction) = (Batch::new(&board), Reaction::new(&board));
        for count in [1, LANES, 40, 0, LANES, LANES] {
            let games = games.iter().cycle().take(count);
            let mut outcomes =
                Vec::from_iter((0..).zip(games.clone()).map(|(at, it)| batch.add(at, it)));
            batch.play(|at, _, game| assert!(outcomes[at as usize].replace(game).is_none()));
            assert_eq!(outcomes, Vec::from_iter(games.map(|starts| Some(reaction.play(starts)))));
        }
    }
}

#[test]
fn a_reaction_allocates_nothing() {
    let (board, games) = deal(&mut Xoshiro256PlusPlus::seed_from_u64(3), [30, 30], 400, 10_000);
    let (mut solos, mut cracked) = (Solos::new(&board), 0);
    let heap = allocation_counter::measure(|| {
        cracked = games
            .iter()
            .map(|it| solos.combine(it).unwrap_or_else(|| solos.reaction.play(it)).cracked)
            .sum();
    });
    assert_eq!(heap.count_total, 0);
    assert!(cracked > 1_000);
}
