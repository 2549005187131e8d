//! The objective `defence`, against known answers.

use antmill::{Engine, Layout, Objective, Scenario, ScenarioBuilder};
use serde_json::{Value, json};

use crate::common::Sandbox;

fn cases(lines: &str) -> impl Iterator<Item = (ScenarioBuilder, Value)> {
    lines.lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let [n, m, damage, range] =
            ["n", "m", "damage", "range"].map(|key| case[key].as_u64().unwrap());
        let rocks = case.get("rocks").map(|rocks| rocks.to_string().parse().unwrap());
        let builder = Scenario::ants(n, m).rocks(rocks.unwrap_or_default());
        (builder.damage(damage).range(range).objective(Objective::Defence), case)
    })
}

#[test]
fn known_layouts_have_their_first_carry_whatever_the_horizon_and_the_engine() {
    for (builder, case) in cases(include_str!("../cases/defences.jsonl")) {
        let layouts: [Layout; 1] = [case["layout"].to_string().parse().unwrap()];
        for (engine, horizon) in Engine::available().flat_map(|it| [(it, 100), (it, 3_000)]) {
            let scenario = builder.clone().horizon(horizon).build().unwrap();
            let outcome = scenario.score_with(&layouts, antmill::Control::new().engine(engine));
            let outcome = outcome.unwrap()[0].unwrap();
            for name in ["first_carry", "defence"] {
                assert_eq!(json!(outcome.figure(name)), case[name], "{engine}: {case}");
            }
        }
    }
}

fn check_perfect(maps: impl Iterator<Item = (ScenarioBuilder, Value)>) {
    for (builder, case) in maps {
        let expected = case["layouts"].as_array().unwrap();
        let scenario = builder.towers(0..=20).build().unwrap();
        let found = scenario.search().top(expected.len()).run().unwrap();
        assert_eq!(Vec::from_iter(found.rows.iter().map(|row| json!(row.layout))), *expected);
        assert!(found.proved);
    }
}

#[test]
fn a_range_finds_and_proves_the_three_towers_of_the_judges_map() {
    check_perfect(cases(include_str!("../cases/perfect.jsonl")).take(1));
}

#[test]
#[ignore = "slow"]
fn a_range_finds_and_proves_the_fewest_towers_of_other_maps() {
    check_perfect(cases(include_str!("../cases/perfect.jsonl")).skip(1));
}

#[test]
fn the_default_budget_grows_while_the_cake_is_carried_and_a_stop_changes_nothing() {
    let builder = Scenario::ants(5, 5).towers(8).damage(1).range(1).objective(Objective::Defence);
    let scenario = builder.clone().horizon(2_000).build().unwrap();
    let (whole, sandbox) = (scenario.search().run().unwrap(), Sandbox::new());
    assert_eq!(whole.evaluated, 100_000);
    let saved = scenario.search().checkpoint(sandbox.path("run.ckpt"));
    saved.clone().evals(21_234).run().unwrap();
    assert_eq!(saved.run().unwrap().rows, whole.rows);

    let uncarried = builder.horizon(10).patience(100).build().unwrap();
    assert_eq!(uncarried.search().run().unwrap().evaluated, 20_000);
}
