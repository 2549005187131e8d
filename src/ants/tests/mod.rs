//! Every engine against the plain reference simulator, on seeded random games.

mod games;
#[path = "../../../tests/reference/ants.rs"]
mod reference;

use self::games::{Dice, Trial, check, engines};
use super::rules::{MAX_DAMAGE, MAX_HORIZON, MAX_RANGE, MAX_SIDE, MAX_TOWERS};
use super::{Map, Rules, birth_hp, engine_for};
use crate::engine::Engine;
use crate::layout::Point;

fn rules(n: u16, m: u16, damage: u32, range: u32, horizon: u32) -> Rules {
    Rules { map: Map { n, m }, damage, range, horizon }
}

#[test]
fn engines_agree_with_the_reference_on_every_map_of_the_judge() {
    let mut dice = Dice::new(1);
    for (n, m) in (1..=8).flat_map(|n| (1..=8).map(move |m| (n, m))) {
        for range in [dice.roll(0..=3), dice.roll(4..=15)] {
            let variants = [rules(n, m, dice.damage(), range, dice.roll(1..=1_500))];
            check(&variants, &dice.trials(&variants, 70, 0..=20));
        }
    }
}

#[test]
fn engines_agree_on_maps_past_the_kernel() {
    let mut dice = Dice::new(2);
    for (n, m) in [(13, 11), (MAX_SIDE, MAX_SIDE), (1, MAX_SIDE), (MAX_SIDE, 2), (9, 8)] {
        for range in [2, 7, MAX_RANGE] {
            let variants = [rules(n, m, dice.damage(), range, 3_000)];
            assert_eq!(engine_for(variants[0], Engine::Auto), Engine::Scalar);
            check(&variants, &dice.trials(&variants, 12, 0..=MAX_TOWERS));
        }
    }
}

#[test]
fn lanes_may_differ_in_damage_and_range() {
    let mut dice = Dice::new(3);
    for ranges in [[0, 1, 2, 3], [1, 3, 4, MAX_RANGE]] {
        let with = |range| [0, 1, 9, MAX_DAMAGE].map(|damage| rules(6, 5, damage, range, 2_500));
        let variants = ranges.map(with).concat();
        check(&variants, &dice.trials(&variants, 400, 0..=9));
    }
}

#[test]
fn engines_agree_with_the_most_towers_stacked_on_few_points() {
    let mut dice = Dice::new(4);
    for range in [3, 12] {
        let variants = [rules(3, 3, 2, range, 2_000), rules(3, 3, MAX_DAMAGE, range, 2_000)];
        let mut trials = dice.trials(&variants, 100, 1..=3);
        for trial in &mut trials {
            trial.towers = trial.towers.iter().copied().cycle().take(MAX_TOWERS).collect();
        }
        check(&variants, &trials);
    }
}

#[test]
fn every_engine_abandons_a_game_in_the_same_second() {
    let mut dice = Dice::new(5);
    let variants = [rules(8, 8, 10, 3, 6_000)];
    let mut trials = dice.trials(&variants, 300, 2..=12);
    for (trial, edge) in trials.iter_mut().zip([0, 1, 254, 255, 256, 510, 3_000].iter().cycle()) {
        trial.most_carried = edge + dice.roll(0..=1) * dice.roll(0..=500);
    }
    let outcomes = check(&variants, &trials);
    let abandoned = outcomes.iter().filter(|game| game.held && game.survival < 6_000);
    assert!(abandoned.count() > 100);
}

#[test]
fn engines_agree_once_hp_has_passed_32_bits() {
    let mut dice = Dice::new(6);
    for (damage, range) in [(9_000, 3), (9_000, 15), (MAX_DAMAGE, 3)] {
        let variants = [rules(8, 7, damage, range, 120_000)];
        let outcomes = check(&variants, &dice.trials(&variants, 12, 14..=20));
        let level = outcomes.iter().map(|game| game.kills / 6).max().unwrap();
        assert!(damage < MAX_DAMAGE || birth_hp(level as u16) > u32::MAX.into());
    }
}

#[test]
fn engines_agree_at_the_longest_horizon() {
    // The cake is walled off, so the game holds; the ants reach levels past 255.
    let wall = [[3, 4], [4, 3], [2, 2], [1, 3]].map(Point::from);
    let variants = [rules(4, 4, MAX_DAMAGE, 3, MAX_HORIZON)];
    let trial = Trial { variant: 0, towers: wall.to_vec(), most_carried: u32::MAX };
    let expected = trial.by_reference(&variants);
    assert!(expected.held && expected.kills > 6 * 256);
    for (name, mut arena) in engines(&variants) {
        let copies = vec![trial.clone(); arena.lanes().min(8)];
        assert_eq!(games::play(&mut *arena, &copies), vec![expected; copies.len()], "{name}");
    }
}

#[test]
fn a_game_passes_between_the_kernel_and_the_scalar_engine_unchanged() {
    let mut dice = Dice::new(7);
    for damage in [0, 1, 10, MAX_DAMAGE] {
        let variants = [rules(7, 8, damage, 3, 30_000)];
        let trials = dice.trials(&variants, 40, 3..=14);
        let expected: Vec<_> = trials.iter().map(|trial| trial.by_reference(&variants)).collect();
        for (name, mut arena) in engines(&variants) {
            // The load swings across the point where the scalar engine takes over.
            let outcomes = games::play_loaded(&mut *arena, &trials, || dice.roll(1..=12));
            assert_eq!(outcomes, expected, "{name}, damage {damage}");
        }
    }
}
