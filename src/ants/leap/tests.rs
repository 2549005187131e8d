//! Leaps on boards strewn with old trails, where the rarer bounds come up early.

use fearless_simd::{Level, dispatch};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::finder::BEAT;
use super::stretch::Stretch;
use super::{Leaper, LongGame};
use crate::ants::game::{Cell, STEPS, TICK};
use crate::ants::map::Map;
use crate::ants::rules::Rules;

/// A game at second 100 whose ants cannot die.
fn strewn(seed: u64) -> Leaper {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let map = Map::new(dice.random_range(3..=7), dice.random_range(3..=7));
    let rules = Rules { map, damage: 0, range: 0, horizon: 1 };
    let towers = Vec::from_iter(map.sites().filter(|_| dice.random_ratio(1, 6)));
    let mut leaper = Leaper::new(rules);
    leaper.start(rules, &towers, u64::MAX);
    leaper.play_until(100, &mut ());
    let game = &mut leaper.game;
    let most: u64 = [60, 300, 1_500][seed as usize % 3];
    for point in map.points() {
        let amount = dice.random_range(0..=2 * most).saturating_sub(most);
        game.ground.set_pheromone(Cell::of(point), amount, game.aged_until());
    }
    leaper.finder.restart(game);
    leaper
}

fn step_until(game: &mut LongGame, stretch: &mut Stretch, last: u64) {
    dispatch!(game.level, simd => game.play_seconds::<false, _>(simd, last, u64::MAX, stretch));
}

fn assert_leaps_are_exact(seed: u64) {
    let mut leaper = strewn(seed);
    let (mut plain, mut unused) = (leaper.game.clone(), leaper.finder.tiers[0].stretch.clone());
    for second in [1_000, 2_000, 6_000] {
        leaper.play_until(second, &mut ());
        step_until(&mut plain, &mut unused, second);
        let state = |game: &LongGame| {
            let scent = unused.cells.iter().map(|&cell| game.scent(cell));
            (game.second, Vec::from_iter(game.living()), Vec::from_iter(scent))
        };
        assert_eq!(state(&leaper.game), state(&plain), "seed {seed}");
    }
}

#[test]
fn leaps_are_exact_among_old_trails() {
    // In game 833, a growing trail runs out for a single second.
    (0..100).chain([833]).for_each(assert_leaps_are_exact);
}

#[test]
#[ignore = "slow"]
fn leaps_are_exact_among_old_trails_in_many_games() {
    (0..10_000).for_each(assert_leaps_are_exact);
}

#[test]
fn a_tier_absorbs_from_a_leap_what_stepping_would_show_it() {
    let mut checked = 0;
    for seed in 0..100 {
        let mut leaper = strewn(seed);
        while leaper.second() < 1_500 && !leaper.is_stolen() {
            // One beat at a time leaves no room to leap.
            leaper.play_until(leaper.second() + BEAT, &mut ());
            let (game, part) = (&leaper.game, &leaper.finder.tiers[0].stretch);
            let period = game.second - part.start;
            let is_quiet = leaper.finder.height > 0 && period > 0 && !game.stolen;
            if !is_quiet || !part.has_closed(game) || part.repeats(game) < 2 {
                continue;
            }
            let mut absorbed = Stretch::new(game.rules.map);
            absorbed.absorb(part, game, 2);
            let (mut later, mut stepped) = (game.clone(), part.clone());
            step_until(&mut later, &mut stepped, game.second + 2 * period);
            for cell in stepped.visited() {
                // Once pheromone has run out, it does not matter for how long.
                let slack = |stretch: &Stretch| stretch.slack[cell.index()].max(-TICK);
                assert!(slack(&absorbed) <= slack(&stepped), "seed {seed}");
                for (faced, other, margin) in stepped.margins_on(cell) {
                    if stepped.is_visited(cell.plus(STEPS[other])) {
                        assert_eq!(absorbed.margins[cell.index()].0[faced][other], margin);
                    }
                }
            }
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn the_oldest_instructions_take_the_same_steps_as_the_newest() {
    for seed in 0..20 {
        let (mut newest, mut oldest) = (strewn(seed), strewn(seed));
        oldest.game.level = Level::baseline();
        assert_eq!(oldest.advance(3_000), newest.advance(3_000));
        assert_eq!(oldest.suspend(), newest.suspend(), "seed {seed}");
    }
}
