//! The lockstep engines on maps of every size, with any towers and range.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::games::{self, Dice, check, engines};
use super::rules;
use crate::ants::rules::{MAX_RANGE, MAX_SIDE, MAX_TOWERS};
use crate::ants::{arena, engine_for};
use crate::engine::Engine;
use crate::layout::Point;

/// The largest side is the likeliest, since only there does a byte have no number to spare.
fn side() -> impl Strategy<Value = u16> {
    prop_oneof![2 => 1..=MAX_SIDE, 1 => Just(MAX_SIDE)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_engine_gives_the_outcomes_of_the_reference(
        (n, m) in (side(), side()),
        longest in prop_oneof![3 => Just(3), 1 => 4..=22_u32, 1 => Just(MAX_RANGE)],
        towers in 0..=MAX_TOWERS,
        seed: u64,
    ) {
        let mut dice = Dice::new(seed);
        let ranges = [longest, dice.roll(0..=longest.min(22))];
        let variants = ranges.map(|range| rules(n, m, dice.damage().min(20), range, 400));
        let variants = dice.with_rocks(variants);
        check(&variants, &dice.trials(&variants, 64, 0..=towers));
    }
}

#[test]
fn the_fastest_engine_plays_the_largest_map() {
    let variants = [rules(MAX_SIDE, MAX_SIDE, 10, MAX_RANGE, 100)];
    assert_eq!(Some(engine_for(Engine::Auto)), Engine::available().next());
    for engine in Engine::available() {
        assert_eq!(arena(&variants, engine).lanes() > 1, engine != Engine::Scalar, "{engine}");
    }
}

#[test]
fn ranges_end_exactly_across_the_largest_map() {
    let mut dice = Dice::new(12);
    for ranges in [[2, 3], [15, 16], [21, 22]] {
        let variants = ranges.map(|range| rules(MAX_SIDE, MAX_SIDE, 1, range, 600));
        let mut trials = dice.trials(&variants, 30, 0..=1);
        // The rims face each other 15 lines apart.
        let rim = [[0, 15], [15, 0], [15, 2], [2, 15], [14, 1], [1, 14], [0, 13], [13, 0]];
        let rim = rim.into_iter().chain((4..=12).flat_map(|at| [[15, at], [at, 15]]));
        for (number, trial) in trials.iter_mut().enumerate() {
            trial.towers.extend(rim.clone().take(number).map(Point::from));
        }
        check(&variants, &trials);
    }
}

#[test]
fn engines_agree_on_long_games_on_large_maps() {
    let mut dice = Dice::new(13);
    for (side, towers) in [(12, 30), (MAX_SIDE, 48)] {
        let variants = [rules(side, side, 10, 3, 40_000)];
        let trials = dice.trials(&variants, 24, towers..=towers);
        let expected = games::play(&mut *arena(&variants, Engine::Scalar), &trials);
        assert!(expected.iter().filter(|game| game.held).count() > 12);
        for (name, mut arena) in engines(&variants) {
            assert_eq!(games::play(&mut *arena, &trials), expected, "{name}");
        }
    }
}
