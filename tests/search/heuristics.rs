use std::collections::{HashMap, HashSet};

use antmill::{Engine, Layout, Scenario, Strategy};

use super::brute_force::{Ants, Drops, lines};
use super::{HEURISTICS, ants, game};

fn with_random() -> impl Iterator<Item = Strategy> {
    HEURISTICS.into_iter().chain([Strategy::Random])
}

#[test]
fn every_row_is_legal_and_has_the_references_figures() {
    let plain = Ants::new([5, 6], 7, 10, 3, 1_500);
    let variations = [
        Ants {
            fixed: vec![[1, 0], [2, 2]],
            forbidden: vec![[3, 3]],
            rocks: vec![[1, 4], [2, 4], [4, 1]],
            objective: "kills",
            ..plain.clone()
        },
        Ants { damages: vec![9, 10], ranges: vec![2, 3], ..plain.clone() },
        // Nearly every random layout blocks the path.
        Ants::new([8, 8], 58, 3, 2, 300),
        Ants::new([13, 11], 30, 10, 3, 300),
        plain,
    ];
    for ants in variations {
        for strategy in HEURISTICS {
            let found = ants.scenario().search().strategy(strategy).evals(700).run().unwrap();
            assert_eq!((found.evaluated, found.rows.len(), found.proved), (700, 10, false));
            for line in lines(&found.rows) {
                assert!(ants.allows(&line.1), "{strategy}: {line:?}");
                assert_eq!(ants.play(line.1.clone()), line, "{strategy}");
            }
        }
    }
}

fn varied_scenarios() -> [Scenario; 5] {
    [
        ants([4, 5, 6, 10, 3], "horizon = 3000"),
        // Many layouts hold, so games are given up early.
        ants([8, 7, 12, 9_000, 3], "horizon = 400"),
        ants([13, 11, 30, 10, 3], "horizon = 200"),
        ants([4, 4, 5, 10, 3], "horizon = 1000\n[robust]\ndamage = [9, 10]"),
        Drops::random(40, 4, 60, 3, "clear").scenario(),
    ]
}

#[test]
fn threads_and_engines_change_nothing() {
    for scenario in varied_scenarios() {
        for strategy in with_random() {
            let search = scenario.search().strategy(strategy).evals(2_500);
            let expected = search.clone().threads(1).run().unwrap();
            for (engine, threads) in Engine::available().zip([7, 2, 3, 5]) {
                let found = search.clone().engine(engine).threads(threads).run().unwrap();
                assert_eq!(found.rows, expected.rows, "{strategy} on {threads} of {engine}");
                assert_eq!(found.simulated_seconds, expected.simulated_seconds);
            }
        }
    }
}

#[test]
fn a_smaller_budget_scores_a_prefix_and_no_layout_twice() {
    for scenario in varied_scenarios() {
        for strategy in with_random() {
            let mut before = HashSet::new();
            for evals in [1, 150, 151, 1_500] {
                let search = scenario.search().strategy(strategy).evals(evals).top(10_000);
                let scored: HashSet<Layout> =
                    search.run().unwrap().rows.into_iter().map(|row| row.layout).collect();
                assert_eq!(scored.len() as u64, evals, "{strategy}");
                assert!(before.is_subset(&scored), "{strategy} at {evals}");
                before = scored;
            }
        }
    }
}

#[test]
fn the_larger_rounds_of_a_long_run_change_nothing_either() {
    let search = Drops::random(40, 4, 60, 3, "clear").scenario();
    let search = search.search().evals(45_000).top(1_000);
    assert_eq!(
        search.clone().threads(5).run().unwrap().rows,
        search.threads(1).run().unwrap().rows
    );
}

#[test]
fn games_that_are_given_up_are_never_ranked() {
    let more = "horizon = 300\nobjective = 'lifetime'\npatience = 5000";
    let scenario = ants([8, 8, 10, 10, 3], more);
    for distinct in [1, 3] {
        let search = scenario.search().evals(400).distinct(distinct);
        let found = search.clone().threads(1).run().unwrap();
        assert_eq!(search.threads(3).run().unwrap().rows, found.rows);
        assert_eq!(found.rows.len(), 10);
        for row in &found.rows {
            assert!(game(row).held);
            assert_eq!(scenario.score(&row.layout).unwrap(), row.outcome);
        }
    }
}

#[test]
fn random_draws_each_legal_layout_equally_often() {
    let crowded = Ants::new([2, 2], 3, 1, 1, 10);
    let (scenario, legal) = (crowded.scenario(), crowded.ranking().len());
    let mut counts = HashMap::<Layout, usize>::new();
    for seed in 0..60 {
        let search = scenario.search().strategy(Strategy::Random).seed(seed).threads(1);
        for row in search.evals(legal as u64 / 2).top(legal).run().unwrap().rows {
            *counts.entry(row.layout).or_default() += 1;
        }
    }
    assert_eq!(counts.len(), legal);
    assert!(counts.values().all(|count| (15..=45).contains(count)), "{counts:?}");
}

#[test]
fn the_seed_changes_the_search() {
    let scenario = ants([4, 5, 6, 10, 3], "horizon = 3000");
    for strategy in HEURISTICS {
        let rows =
            |seed| scenario.search().strategy(strategy).evals(300).seed(seed).run().unwrap().rows;
        assert_ne!(rows(1), rows(2));
    }
}

#[test]
fn a_heuristic_stops_when_it_has_scored_every_layout() {
    let small = Ants::new([3, 3], 3, 5, 2, 300);
    let only_fixed = Ants { towers: 1, fixed: vec![[2, 1]], ..small.clone() };
    for ants in [only_fixed, Ants::new([3, 3], 9, 1, 1, 100), small] {
        let truth = ants.ranking();
        for strategy in HEURISTICS {
            let scenario = ants.scenario();
            let found =
                scenario.search().strategy(strategy).evals(50_000).top(1_000).run().unwrap();
            assert_eq!((found.evaluated, lines(&found.rows)), (truth.len() as u64, truth.clone()));
        }
    }
}

#[test]
fn a_given_layout_is_scored_first_and_then_varied() {
    let scenario = ants([4, 6, 8, 10, 3], "horizon = 30000");
    let plan: Layout = "[[0,1],[0,2],[0,3],[1,3],[2,1],[2,4],[2,6],[4,4]]".parse().unwrap();
    for strategy in HEURISTICS {
        let search = scenario.search().strategy(strategy).begin_from([plan.clone()]);
        assert_eq!(search.clone().evals(1).run().unwrap().rows[0].layout, plan);

        let rows = search.evals(100).top(100).run().unwrap().rows;
        let kept =
            |layout: &Layout| layout.points().iter().filter(|&&at| plan.contains(at)).count();
        let relatives = rows.iter().filter(|row| kept(&row.layout) >= 5).count();
        assert!(relatives > 50, "{strategy} scored {relatives} relatives");
    }
}

#[test]
fn a_given_layout_of_another_size_keeps_its_points() {
    let scenario = ants([4, 4, 4, 5, 2], "horizon = 100");
    let plan: Layout = "[[1,1],[2,3]]".parse().unwrap();
    let search = scenario.search().strategy(HEURISTICS[2]).begin_from([plan.clone()]);
    let layout = &search.evals(1).run().unwrap().rows[0].layout;
    assert_eq!(layout.len(), 4);
    assert!(plan.points().iter().all(|&at| layout.contains(at)), "{layout}");
}
