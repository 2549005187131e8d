//! Coarse checks that the heuristics climb. `benches/quality` measures how well.

use antmill::{Fate, Layout, Outcome, Scenario, Strategy};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::brute_force::{Drops, lines};
use super::{HEURISTICS, ants, game};

#[test]
fn once_layouts_hold_the_search_lowers_carried() {
    let scenario = ants([8, 8, 20, 10, 3], "horizon = 3000");
    let found = scenario.search().evals(6_000).run().unwrap();
    let best = game(&found.rows[0]);
    assert_eq!((best.held, best.carried), (true, 0));
}

#[test]
#[ignore = "slow"]
fn a_search_by_lifetime_finds_a_layout_that_holds_for_ever() {
    let more = "horizon = 2000\nobjective = 'lifetime'\npatience = 30000";
    let found = ants([8, 8, 8, 10, 3], more).search().evals(1_200).run().unwrap();
    assert_eq!(game(&found.rows[0]).life.map(|life| life.fate), Some(Fate::Forever));
}

#[test]
fn heuristics_clear_a_board_better_than_uniform_sampling() {
    const EVALS: u64 = 20_000;
    let drops = Drops::random(100, 5, 100, 3, "clear");
    let (scenario, cells) = (drops.scenario(), drops.empty_cells());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut draw = || cells.sample(&mut rng, 3).map(|cell| cell.map(|at| at as u16)).collect();
    let sample: Vec<Layout> = (0..EVALS).map(|_| draw()).collect();
    let order = |outcome| match outcome {
        Outcome::Drops(game) => drops.order(&[game.survival.into(), game.cracked.into()]),
        other => panic!("not drops: {other:?}"),
    };
    let uniform = scenario.score_all(&sample).unwrap().into_iter().map(order).min().unwrap();

    for strategy in HEURISTICS {
        let rows = scenario.search().strategy(strategy).evals(EVALS).run().unwrap().rows;
        assert!(order(rows[0].outcome) < uniform, "{strategy}: {:?}, {uniform:?}", rows[0]);
        assert!(lines(&rows).into_iter().all(|line| drops.play(line.1.clone()) == line));
    }
}

#[test]
fn evolve_finds_a_known_optimum_in_a_fraction_of_the_space() {
    let scenario = ants([4, 4, 6, 10, 2], "");
    let proof = scenario.search().strategy(Strategy::Exhaustive).run().unwrap();
    let finds_it = |&seed: &u64| {
        let found = scenario.search().evals(proof.evaluated / 10).seed(seed).run().unwrap();
        found.rows[0] == proof.rows[0]
    };
    assert!((1..=7).filter(finds_it).count() >= 4);
}

#[test]
fn evolve_meets_a_rare_requirement_sooner_than_random() {
    let scenario = ants([4, 4, 6, 10, 2], "horizon = 600\nrequire = ['kills >= 288']");
    let all = scenario.search().strategy(Strategy::Exhaustive).top(100).run().unwrap();
    assert!((1..all.evaluated / 10_000).contains(&(all.rows.len() as u64)));
    let evals_needed = |strategy, seed| {
        let search = scenario.search().strategy(strategy).seed(seed);
        let finds_one = |&evals: &u64| !search.clone().evals(evals).run().unwrap().rows.is_empty();
        [2_000, 8_000].into_iter().find(finds_one).unwrap_or(8_001)
    };
    let total = |strategy| (1..=10).map(|seed| evals_needed(strategy, seed)).sum::<u64>();
    assert!(2 * total(Strategy::Evolve) < total(Strategy::Random));
}

#[test]
fn seven_starts_clear_the_sample_board_in_whatever_order_it_is_listed() {
    let scenario = Scenario::from_toml(include_str!("../../configs/drops-clear.toml")).unwrap();
    let triples = scenario.waterdrops().into_iter().rev();
    let triples = triples.map(|(at, size)| [at.row, at.column, size.into()].map(u64::from));
    let reversed = Scenario::drops(100, 100, triples.collect()).order("clear");
    let [first, second] = [scenario.to_builder(), reversed].map(|builder| {
        builder.starts(7).build().unwrap().search().evals(100_000).run().unwrap().rows
    });
    assert_eq!(first, second);
    assert!(matches!(first[0].outcome, Outcome::Drops(game) if game.cracked == 100));
}
