//! Where the layout comes from, and the judge input that `show` makes of it.

use serde_json::{Value, json};

use super::{ANTS, with_scenarios};
use crate::common::{Sandbox, assert_says};

/// Each row of a search, with its judge input and the judge's answer.
fn judged_rows(sandbox: &Sandbox, game: &str, flags: &str) -> Vec<(Value, String, String)> {
    let search = sandbox.run(&format!("search {game}.toml {flags} --format json --out best.csv"));
    let rows = search.ok().json()["ranking"].as_array().unwrap().clone();
    assert_eq!(rows.len(), 10);
    let judge = |row: Value| {
        let show = format!(
            "show {game}.toml {flags} --from best.csv --rank {} --format judge",
            row["rank"]
        );
        let input = sandbox.run(&show).ok().stdout;
        let answer = sandbox.run_with_input(&format!("judge {game}"), &input).ok().stdout;
        (row, input, answer)
    };
    rows.into_iter().map(judge).collect()
}

fn verdict(row: &Value) -> String {
    match row["held"].as_bool().unwrap() {
        true => "The game is going on\n".into(),
        false => format!("Game over after {} seconds\n", row["survival"]),
    }
}

#[test]
fn the_judge_ends_each_ants_row_as_the_row_says() {
    for flags in ["", "--horizon 100"] {
        for (row, _, answer) in judged_rows(&with_scenarios(), "ants", flags) {
            assert!(answer.starts_with(&verdict(&row)), "{row}: {answer}");
        }
    }
}

#[test]
fn a_robust_row_gives_its_worst_game() {
    let sandbox = Sandbox::new();
    sandbox.write("ants.toml", format!("{ANTS}[robust]\ndamage = [8, 10, 12]\nrange = [2, 3]\n"));
    for (row, input, answer) in judged_rows(&sandbox, "ants", "") {
        assert_says(&input, &format!("\n3 {} {}\n", row["damage"], row["range"]));
        assert!(answer.starts_with(&verdict(&row)), "{row}: {answer}");
    }
}

#[test]
fn the_judge_ends_each_drops_row_as_the_row_says() {
    for (row, _, answer) in judged_rows(&with_scenarios(), "drops", "") {
        let cracks = answer.lines().filter_map(|line| line.strip_prefix("0 "));
        let cracks: Vec<u32> = cracks.map(|second| second.parse().unwrap()).collect();
        assert_eq!(row["cracked"], cracks.len());
        assert_eq!(row["survival"], cracks.into_iter().max().unwrap_or(0));
    }
}

#[test]
fn a_judge_inputs_own_layout_may_be_empty_blocking_or_doubled() {
    let sandbox = Sandbox::new();
    for towers in ["0 1 2\n", "2 1 2\n0 1\n1 0\n", "2 1 2\n2 2\n2 2\n"] {
        let input = format!("3 5\n{towers}50\n");
        sandbox.write("game.in", &input);
        assert_eq!(sandbox.run("show --game ants game.in --format judge").ok().stdout, input);
        let told = sandbox.run("show --game ants game.in --out game.html").ok().stdout;
        assert_eq!(told.contains("blocks the path"), towers.contains("0 1\n"), "{told}");
    }
}

#[test]
fn a_layout_is_found_by_name_or_typed_after_a_map() {
    let sandbox = with_scenarios();
    sandbox.write("plans.csv", "name,layout\nfirst,\"[[1,1]]\"\n角落,\"[[2,2],[0,3]]\"\n");
    let named =
        sandbox.run("show ants.toml --from plans.csv --name 角落 --format json").ok().json();
    assert_eq!((&named["name"], &named["layout"]), (&json!("角落"), &json!([[0, 3], [2, 2]])));
    let typed = sandbox.run("show --map 3x4 --damage 10 --range 3 '[[2,2],[0,3]]' --format json");
    assert_eq!(typed.ok().json()["visits"], named["visits"]);
}

#[test]
fn a_missing_or_unusable_layout_is_refused_with_its_cause() {
    let sandbox = with_scenarios();
    sandbox.write("plans.csv", "layout\n\"[[1,1]]\"\n");
    for (arguments, cause) in [
        ("ants.toml", "no layout"),
        ("ants.toml [[9,9]]", "off the map"),
        ("ants.toml plans.csv", "--from plans.csv"),
        ("ants.toml --from plans.csv --rank 2", "--rank 2"),
        ("ants.toml --from plans.csv --out plans.csv", "overwrite an input"),
        ("drops.toml [[1,1],[4,4]] --format judge", "one start"),
    ] {
        assert_says(&sandbox.run(&format!("show {arguments}")).refused(), cause);
    }
}
