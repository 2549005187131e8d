//! Every engine against the plain reference simulator, on seeded random games.

mod any_map;
mod games;
mod leaps;
#[path = "../../../tests/reference/ants.rs"]
mod reference;
mod suspension;

use self::games::{Dice, Trial, check, engines};
use super::rules::{MAX_DAMAGE, MAX_HORIZON, MAX_RANGE, MAX_SIDE, MAX_TOWERS};
use super::{AntsOutcome, CarryLimit, Defence, Map, Rules, birth_hp};
use crate::engine::Engine;
use crate::layout::Point;

fn rules(n: u16, m: u16, damage: u32, range: u32, horizon: u32) -> Rules {
    Rules { map: Map::new(n, m), damage, range, horizon }
}

#[test]
fn engines_agree_with_the_reference_on_every_map_of_the_judge() {
    let mut dice = Dice::new(1);
    for (n, m) in (1..=8).flat_map(|n| (1..=8).map(move |m| (n, m))) {
        for range in [dice.roll(0..=3), dice.roll(4..=15)] {
            let variants = [rules(n, m, dice.damage(), range, dice.roll(1..=800))];
            let variants = dice.with_rocks(variants);
            check(&variants, &dice.trials(&variants, 80, 0..=20));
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
fn a_tower_in_one_corner_reaches_the_opposite_one() {
    let mut dice = Dice::new(9);
    for range in [11, 12] {
        let variants = [rules(8, 8, 1, range, 3_000)];
        let mut trials = dice.trials(&variants, 80, 0..=2);
        for (trial, corner) in trials.iter_mut().zip([[0, 8], [8, 0]].iter().cycle()) {
            trial.towers.push(Point::from(*corner));
        }
        check(&variants, &trials);
    }
}

#[test]
fn a_lane_keeps_nothing_of_a_game_whose_hits_passed_16_bits() {
    let mut dice = Dice::new(10);
    let variants = [rules(2, 2, 0, 3, 40), rules(2, 2, 1, 3, 400)];
    let mut trials = dice.trials(&variants, 2_000, 1..=2);
    // Without damage an ant has the most hits left. Such games are rare, so they come and go.
    for (number, trial) in trials.iter_mut().enumerate() {
        trial.variant = usize::from(number % 200 > 0);
    }
    check(&variants, &trials);
}

/// The reference is too slow for so many seconds, so the scalar engine stands in for it.
fn engines_agree_on_mixed_batches(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let mut dice = Dice::new(seed);
        // Most games on a large map reach the horizon, so there it is shorter.
        let (side, towers, doublings) = [(8, 20, 8), (MAX_SIDE, 48, 4)][seed as usize % 2];
        let [n, m] = [(); 2].map(|()| dice.roll(1..=side + 2).min(side));
        let (widest, horizon) = ([3, 15][dice.roll(0..=1)], 300 << dice.roll(0..=doublings));
        let variants = [(); 3].map(|()| rules(n, m, dice.damage(), dice.roll(0..=widest), horizon));
        let variants = dice.with_rocks(variants);
        let trials = dice.trials(&variants, 150, 0..=towers);
        let expected = games::play(&mut *super::arena(&variants, Engine::Scalar), &trials);
        for (name, mut arena) in engines(&variants) {
            assert!(games::play(&mut *arena, &trials) == expected, "{name}, seed {seed}");
        }
    }
}

#[test]
fn engines_agree_on_batches_of_long_and_short_games() {
    engines_agree_on_mixed_batches(0..10);
}

#[test]
#[ignore = "slow"]
fn engines_agree_on_many_more_batches() {
    engines_agree_on_mixed_batches(10..100);
}

#[test]
fn every_engine_abandons_a_game_in_the_same_second() {
    let mut dice = Dice::new(5);
    let variants = [rules(8, 8, 10, 3, 6_000)];
    let mut trials = dice.trials(&variants, 300, 2..=12);
    for (trial, edge) in trials.iter_mut().zip([0, 1, 254, 255, 256, 510, 3_000].iter().cycle()) {
        trial.limit.most_carried = edge + dice.roll(0..=1) * dice.roll(0..=500);
        trial.limit.earliest_carry = dice.roll(0..=1) * dice.roll(0..=400);
    }
    let outcomes = check(&variants, &trials);
    let abandoned = outcomes.iter().filter(|game| game.held && game.survival < 6_000);
    assert!(abandoned.count() > 100);
}

#[test]
fn engines_agree_once_hp_has_passed_32_bits() {
    let mut dice = Dice::new(6);
    for (damage, range) in [(9_000, 3), (9_000, 15), (MAX_DAMAGE, 3)] {
        let variants = [rules(8, 7, damage, range, 60_000)];
        let outcomes = check(&variants, &dice.trials(&variants, 24, 14..=20));
        let level = outcomes.iter().map(|game| game.kills / 6).max().unwrap();
        assert!(damage < MAX_DAMAGE || birth_hp(level as u16) > u32::MAX.into());
    }
}

#[test]
fn engines_agree_once_hits_and_pheromone_have_passed_16_bits() {
    let mut dice = Dice::new(8);
    let variants = [rules(3, 2, 1, 3, 100_000), rules(3, 2, 300, 2, 100_000)];
    let mut trials = dice.trials(&variants, 14, 0..=2);
    for trial in &mut trials {
        // The cake is walled off, and the ants mill about in what is left.
        trial.towers.extend([Point::new(2, 2), Point::new(3, 1)].repeat(31));
    }
    let outcomes = check(&variants, &trials);
    let hits = |game: &AntsOutcome| birth_hp((game.kills / 6) as u16) / i64::from(game.damage);
    assert!(outcomes.iter().any(|game| hits(game) > u16::MAX.into()));
}

/// The cake is walled off, so the game holds, and the ants reach levels past 255.
///
/// The reference takes seconds to give this outcome, so only the ignored test asks it.
fn longest_game() -> ([Rules; 1], Trial, AntsOutcome) {
    let variants = [rules(2, 2, MAX_DAMAGE, 3, MAX_HORIZON)];
    let towers = vec![Point::new(1, 2), Point::new(2, 1)];
    let trial = Trial { variant: 0, towers, limit: CarryLimit::NONE };
    let expected = AntsOutcome {
        survival: MAX_HORIZON,
        held: true,
        carried: 0,
        kills: 1_576,
        defence: Some(Defence::so_far(0, MAX_HORIZON.into())),
        ..AntsOutcome::unplayed(variants[0])
    };
    (variants, trial, expected)
}

#[test]
fn engines_agree_at_the_longest_horizon() {
    let (variants, trial, expected) = longest_game();
    for (name, mut arena) in engines(&variants) {
        // Alone it is played by the scalar engine. Company puts its last stretch in lockstep.
        arena.start(trial.setup(0));
        let (mut outcome, mut second, mut busy) = (None, 0, 1);
        while outcome.is_none() {
            while second > MAX_HORIZON - 200_000 && busy < arena.lanes() {
                arena.start(trial.setup(busy));
                busy += 1;
            }
            arena.advance(&mut |_, game, _| outcome = Some(game));
            arena.progress(&mut |_, played| second = second.max(played));
        }
        assert_eq!(outcome, Some(expected), "{name}");
    }
}

#[test]
#[ignore = "slow"]
fn engines_agree_with_every_second_of_the_longest_horizon_in_lockstep() {
    let (variants, trial, expected) = longest_game();
    assert_eq!(trial.by_reference(&variants), expected);
    for (name, mut arena) in engines(&variants) {
        let copies = vec![trial.clone(); arena.lanes()];
        assert_eq!(games::play(&mut *arena, &copies), vec![expected; copies.len()], "{name}");
    }
}

#[test]
fn games_allocate_nothing_though_building_an_engine_does() {
    let variants = [rules(5, 5, 10, 3, 5_000), rules(5, 5, 10, 6, 5_000)];
    let trials = Dice::new(9).trials(&variants, 64, 0..=MAX_TOWERS);
    let mut arenas = Vec::new();
    assert!(allocation_counter::measure(|| arenas = engines(&variants)).count_total > 0);
    for (name, mut arena) in arenas {
        let heap = allocation_counter::measure(|| {
            for (ticket, trial) in trials.iter().take(arena.lanes()).enumerate() {
                arena.start(trial.setup(ticket));
            }
            let mut busy = arena.lanes();
            while busy > 0 {
                arena.advance(&mut |_, _, _| busy -= 1);
            }
        });
        assert_eq!(heap.count_total, 0, "{name}");
    }
}

#[test]
fn a_game_passes_between_the_kernel_and_the_scalar_engine_unchanged() {
    let mut dice = Dice::new(7);
    for damage in [0, 1, 10, MAX_DAMAGE] {
        let variants = [rules(7, 8, damage, 3, 12_000)];
        let trials = dice.trials(&variants, 30, 3..=14);
        let expected: Vec<_> = trials.iter().map(|trial| trial.by_reference(&variants)).collect();
        for (name, mut arena) in engines(&variants) {
            // Games join now and then, so their number swings across the point where the scalar
            // engine takes over.
            let load = || if dice.roll(1..=10) == 1 { dice.roll(1..=16) } else { 1 };
            let outcomes = games::play_loaded(&mut *arena, &trials, load);
            assert_eq!(outcomes, expected, "{name}, damage {damage}");
        }
    }
}
