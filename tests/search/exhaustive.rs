use antmill::{Engine, Scenario, Strategy};
use serde_json::{Value, json};

use super::brute_force::{Ants, Drops, Line, lines};
use super::{ants, game};

/// A short ranking also makes the search give up on games that cannot enter it.
#[track_caller]
fn assert_proves(scenario: &Scenario, truth: &[Line]) {
    for top in [3, 1_000_000] {
        for engine in Engine::available() {
            let search = scenario.search().strategy(Strategy::Exhaustive).engine(engine);
            let found = search.top(top).threads(3).run().unwrap();
            assert_eq!((found.proved, found.evaluated), (true, truth.len() as u64));
            assert_eq!(lines(&found.rows), truth[..top.min(truth.len())], "{engine}");
        }
    }
}

fn check_known_optima(is_wanted: impl Fn(u64) -> bool) {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../cases/optima.json")).unwrap();
    let wanted = cases.iter().filter(|case| is_wanted(case["legal"].as_u64().unwrap()));
    let checked = wanted.inspect(|case| {
        let numbers =
            ["n", "m", "towers", "damage", "range"].map(|key| case[key].as_u64().unwrap());
        let scenario = ants(numbers.map(|n| n as u32), &format!("horizon = {}", case["horizon"]));
        let found = scenario.search().strategy(Strategy::Exhaustive).run().unwrap();
        let rows = found.rows.iter().map(|row| {
            let game = game(row);
            json!({
                "survival": game.survival, "held": game.held, "carried": game.carried,
                "kills": game.kills, "layout": row.layout,
            })
        });
        assert_eq!(rows.collect::<Value>(), case["top"]);
        assert_eq!((found.proved, json!(found.evaluated)), (true, case["legal"].clone()));
    });
    assert!(checked.count() >= 2);
}

#[test]
fn the_known_optima_of_small_maps_are_proved() {
    check_known_optima(|legal| legal < 100_000);
}

#[test]
#[ignore = "slow"]
fn the_known_optima_of_large_maps_are_proved() {
    // The quality benchmark enumerates the largest, which takes minutes.
    check_known_optima(|legal| (100_000..10_000_000).contains(&legal));
}

#[test]
fn ant_rankings_equal_brute_force_under_every_rule() {
    let plain = Ants::new([3, 3], 3, 5, 2, 600);
    let variations = [
        Ants { objective: "kills", ..plain.clone() },
        Ants { allow_blocking: true, ..plain.clone() },
        Ants { rocks: vec![[1, 1], [2, 3]], ..plain.clone() },
        Ants { towers: 4, fixed: vec![[1, 0]], forbidden: vec![[2, 2], [0, 3]], ..plain.clone() },
        Ants { towers: 1, fixed: vec![[2, 1]], ..plain.clone() },
        Ants { damages: vec![4, 5], ranges: vec![1, 2], ..plain.clone() },
        // Many layouts hold, so `carried` ranks them.
        Ants { horizon: 150, ..plain.clone() },
        Ants { horizon: 150, damages: vec![2, 3], ..plain.clone() },
        plain,
    ];
    for ants in variations {
        assert_proves(&ants.scenario(), &ants.ranking());
    }
}

#[test]
fn a_crowded_map_is_enumerated_whole() {
    let ants = Ants::new([3, 4], 11, 1, 2, 200);
    assert_proves(&ants.scenario(), &ants.ranking());
}

#[test]
fn a_map_with_room_for_one_path_yields_just_the_shortest_paths() {
    let scenario = ants([6, 6, 36, 1, 1], "horizon = 50");
    let found = scenario.search().strategy(Strategy::Exhaustive).run().unwrap();
    // Six steps south among twelve.
    assert_eq!((found.proved, found.evaluated), (true, 924));
}

#[test]
fn drop_rankings_equal_brute_force() {
    for starts in [1, 2] {
        for objective in ["survival", "clear"] {
            let drops = Drops::random(8, 1, 22, starts, objective);
            assert_proves(&drops.scenario(), &drops.ranking());
        }
    }
}

#[test]
fn a_budget_scores_the_first_layouts_in_order_and_proves_nothing() {
    let ants = Ants::new([3, 3], 3, 5, 2, 300);
    let mut first = ants.ranking();
    let mut layouts: Vec<_> = first.iter().map(|line| line.1.clone()).collect();
    layouts.sort();
    first.retain(|line| line.1 < layouts[100]);

    let scenario = ants.scenario();
    let search = scenario.search().strategy(Strategy::Exhaustive).evals(100);
    let found = search.top(1_000).threads(4).run().unwrap();
    assert_eq!((found.proved, lines(&found.rows)), (false, first));
}

#[test]
fn auto_enumerates_only_if_the_budget_covers_every_way_to_pick() {
    let scenario = ants([3, 3, 3, 5, 2], "horizon = 100");
    let chosen = |evals| scenario.search().evals(evals).run().unwrap().strategy;
    assert_eq!([chosen(363), chosen(364)], [Strategy::Evolve, Strategy::Exhaustive]);
}

#[test]
fn distinct_rows_are_the_best_that_keep_their_distance() {
    let ants = Ants::new([3, 3], 4, 5, 2, 300);
    let mut taken: Vec<Line> = Vec::new();
    for line in ants.ranking() {
        let moves = |other: &Line| line.1.iter().filter(|at| !other.1.contains(at)).count();
        if taken.iter().all(|other| moves(other) >= 3) {
            taken.push(line);
        }
    }
    let found = ants.scenario().search().distinct(3).top(6).run().unwrap();
    assert_eq!(lines(&found.rows), taken[..6]);
}
