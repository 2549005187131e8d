//! Surveys against playing every member of the classes, on seeded random boards.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::index::sample;
use rand::{RngExt, SeedableRng};

use crate::drops::{
    Board, Bounds, Catalogue, Class, DropsOutcome, MAX_HORIZON, Reaction, Surveyor, Waterdrop,
};
use crate::layout::Point;

/// Waterdrops on few lines, so that reactions are long and classes are large.
fn deal(dice: &mut Xoshiro256PlusPlus) -> Board {
    let sides = [[12, 12], [24, 24], [5, 150], [150, 5]][dice.random_range(0..4)];
    let [rows, columns] = sides.map(|side: usize| {
        let lines = dice.random_range(2..=5);
        sample(dice, side, lines).into_vec()
    });
    let (smallest, crossings) = (dice.random_range(1..=4), rows.len() * columns.len());
    let wet = dice.random_range(crossings / 2..=crossings);
    let waterdrops = Vec::from_iter(sample(dice, crossings, wet).into_iter().map(|at| Waterdrop {
        point: Point::new(rows[at % rows.len()] as u16 + 1, columns[at / rows.len()] as u16 + 1),
        size: dice.random_range(smallest..=4),
    }));
    let horizon = if dice.random() { dice.random_range(1..=sides[0] + sides[1]) } else { 10_000 };
    Board::new(sides[0] as u16, sides[1] as u16, waterdrops, horizon as u32)
}

fn holds(bounds: &Bounds, game: DropsOutcome) -> bool {
    (bounds.shortest..=bounds.longest).contains(&game.survival)
        && game.cracked <= bounds.most_cracked
}

#[test]
fn a_survey_bounds_every_game_of_its_classes_and_the_best_reach_the_bounds() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut games, mut courses, mut apart) = (0, 0, 0);
    for _ in 0..600 {
        let board = deal(dice);
        let cells: Vec<Point> = board.empty_cells().collect();
        let catalogue = Catalogue::new(&board, &cells).unwrap();
        let (mut surveyor, mut reaction) = (Surveyor::new(&board), Reaction::new(&board));
        for _ in 0..8 {
            let fixed = &[cells[dice.random_range(0..cells.len())]][..dice.random_range(0..=1)];
            let still = Vec::from_iter(fixed.iter().map(|&cell| Class::of_one(&board, cell)));
            let picked = [(); 3].map(|()| dice.random_range(0..catalogue.classes.len()));
            let classes = picked.map(|class| &catalogue.classes[class]);
            let [xs, ys, zs] = picked.map(|class| {
                let members = catalogue.members[class].iter().map(|&it| cells[it as usize]);
                let most = if catalogue.classes[class].is_inert() { 1 } else { usize::MAX };
                Vec::from_iter(members.take(most))
            });
            if xs.len() * ys.len() * zs.len() > 3_000 {
                continue;
            }
            let mut found = Vec::new();
            assert!(surveyor.survey(&still, classes, |bounds| found.push(bounds)));
            let pair = surveyor.outline(&still, [classes[0], &Class::INERT, classes[1]]).unwrap();
            let beside = pair.beside(&catalogue.outlines[picked[2]]);

            let (mut longest, mut most_cracked) = (0, 0);
            for (&x, &y) in xs.iter().flat_map(|x| ys.iter().map(move |y| (x, y))) {
                for &z in &zs {
                    let starts = [fixed, &[x, y, z]].concat();
                    let game = reaction.play(&starts);
                    let is_own = |it: &Bounds| holds(it, game) && it.most_cracked == game.cracked;
                    assert!(found.iter().any(is_own), "{starts:?} on {board:?}");
                    assert!(beside.is_none_or(|it| holds(&it, game)), "{starts:?} on {board:?}");
                    longest = game.survival.max(longest);
                    most_cracked = game.cracked.max(most_cracked);
                    games += 1;
                }
            }
            assert_eq!(found.iter().map(|it| it.longest).max(), Some(longest), "{board:?}");
            assert_eq!(found.iter().map(|it| it.most_cracked).max(), Some(most_cracked));
            courses += found.len();
            apart += usize::from(beside.is_some() && most_cracked > 1);
        }
    }
    assert!(games > 10 * courses && courses > 10_000 && apart > 100, "{games} {courses} {apart}");
}

#[test]
fn a_survey_gives_up_on_a_game_that_outlasts_its_clock() {
    // Each crack reaches the next waterdrop of a zigzag, some 500 seconds away.
    let point = |at: u16| {
        let side = |turn: u16| if turn.is_multiple_of(2) { 1 + turn / 2 } else { 501 + turn / 2 };
        Point::new(side(at / 2), side(at.div_ceil(2)))
    };
    let zigzag = (0..100).map(point);
    let bystanders = (0..3_000).map(|at| Point::new(900 + at / 100, 900 + at % 100));
    let waterdrops =
        Vec::from_iter(zigzag.chain(bystanders).map(|point| Waterdrop { point, size: 4 }));
    for (horizon, is_whole) in [(5_000, true), (MAX_HORIZON, false)] {
        let (board, start) =
            (Board::new(1_000, 1_000, waterdrops.clone(), horizon), Point::new(800, 1));
        let game = Reaction::new(&board).play(&[start]);
        let classes = [&Class::of_one(&board, start), &Class::INERT, &Class::INERT];
        let check = |bounds| assert!(holds(&bounds, game));
        assert_eq!(Surveyor::new(&board).survey(&[], classes, check), is_whole);
        assert!(game.survival > 4_000);
    }
}
