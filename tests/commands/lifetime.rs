//! `--objective lifetime`, and what the other objectives say of it.

use serde_json::{Value, json};

use crate::common::{Sandbox, assert_says};

const FIVE: &str = "--map 5x5 --damage 10 --range 3";
const LIFETIME: &str = "--objective lifetime";

fn lives(json: &Value) -> Vec<(u64, &str)> {
    let rows = json["ranking"].as_array().unwrap().iter();
    rows.map(|row| (row["lifetime"].as_u64().unwrap(), row["fate"].as_str().unwrap())).collect()
}

/// The two layouts of six towers that hold 5×5 to the horizon, and one that does not.
fn with_holders() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("plans.csv", "layout\n\"[[0,2],[0,3],[1,0],[2,2],[2,5],[5,0]]\"\n\"[[0,1],[0,3],[2,5],[3,1],[4,0],[5,1]]\"\n\"[[2,2]]\"\n");
    sandbox
}

#[test]
fn a_list_is_ranked_by_when_it_truly_falls_with_two_columns_after_the_released_ones() {
    let sandbox = with_holders();
    let score = |flags: &str| sandbox.run(&format!("score {FIVE} plans.csv {flags}")).ok();
    let json = score(&format!("{LIFETIME} --format json")).json();
    assert_eq!(lives(&json)[..2], [(1_928_351, "falls"), (429_559, "falls")]);
    assert_eq!(json["ranking"][2]["lifetime"], json["ranking"][2]["survival"]);
    assert_eq!(json["scenario"]["patience"], 10_000_000);

    let within = score("--format json").json();
    for figure in ["survival", "held", "carried", "kills", "layout"] {
        assert_eq!(json["ranking"][0][figure], within["ranking"][1][figure]);
    }
    let csv = score(&format!("{LIFETIME} --format csv")).stdout;
    assert!(csv.starts_with("rank,survival,held,carried,kills,towers,layout,"), "{csv}");
    assert!(csv.lines().next().unwrap().ends_with("breaks,lifetime,fate"), "{csv}");
}

#[test]
fn under_survival_the_summary_says_when_the_held_rows_fall() {
    let said = with_holders().run(&format!("score {FIVE} plans.csv")).ok().stderr;
    assert_says(&said, "rank 1 falls at 429,559 s\n  rank 2 falls at 1,928,351 s");
    assert_says(&said, "rank 2 outlasts rank 1");
    assert_says(&said, "--objective lifetime");
}

#[test]
fn nothing_advises_a_horizon_past_the_limit() {
    let sandbox = Sandbox::new();
    sandbox.write("plans.csv", "layout\n\"[[0,1],[1,0]]\"\n\"[[0,1],[1,0]]\"\n");
    let flags = "--map 1x1 --damage 0 --range 0 --horizon 1e7 --objective kills";
    let said = sandbox.run(&format!("score {flags} plans.csv")).ok().stderr;
    assert_says(&said, "the longest that there is");
    assert!(!said.contains("--horizon"), "{said}");
}

#[test]
fn a_robust_layout_has_its_worst_lifetime() {
    let sandbox = with_holders();
    let scenario =
        "game = 'ants'\nn = 5\nm = 5\nrange = 3\nhorizon = 100\nobjective = 'lifetime'\n";
    sandbox.write("robust.toml", format!("{scenario}[robust]\ndamage = [9, 10, 11]"));
    let by_layout = |flags: &str| {
        let json =
            sandbox.run(&format!("score robust.toml plans.csv --format json {flags}")).ok().json();
        let mut rows = json["ranking"].as_array().unwrap().clone();
        rows.sort_by_key(|row| row["layout"].to_string());
        rows.iter().map(|row| row["lifetime"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    let [a, b, c] = [9, 10, 11].map(|damage| by_layout(&format!("--damage {damage}")));
    let worst: Vec<_> = (0..3).map(|row| a[row].min(b[row]).min(c[row])).collect();
    assert_eq!(by_layout(""), worst);
    assert!(worst.iter().all(|&lifetime| lifetime > 100));
}

#[test]
fn a_proof_needs_every_fate_settled() {
    let sandbox = Sandbox::new();
    let search =
        format!("search --map 3x5 --towers 2 --damage 5 --range 2 {LIFETIME} --horizon 200");
    let settled = sandbox.run(&format!("{search} --format json")).ok();
    assert_eq!(settled.json()["proved"], true);
    assert_says(&settled.stderr, "Proved: no legal layout is better, with no horizon.");
    let best = lives(&settled.json())[0].0;

    let hasty = format!("{search} --patience 300 --strategy exhaustive");
    let whole = sandbox.run(&format!("{hasty} --format json")).ok();
    assert_eq!(whole.json()["proved"], false);
    assert_says(&whole.stderr, "a larger --patience may settle it");
    assert!(
        matches!(lives(&whole.json())[0], (reached, "unknown") if (300..best).contains(&reached))
    );

    for (run, expected) in
        [(&hasty, &whole), (&format!("{search} --strategy exhaustive"), &settled)]
    {
        let sandbox = Sandbox::new();
        for shard in 1..=2 {
            sandbox.run(&format!("{run} --shard {shard}/2 --checkpoint {shard}.ckpt")).ok();
        }
        let merged = sandbox.run("merge 1.ckpt 2.ckpt --format json").ok().json();
        for key in ["ranking", "proved", "evaluated"] {
            assert_eq!(merged[key], expected.json()[key]);
        }
    }
}

#[test]
fn a_winner_that_holds_for_ever_cannot_be_outlasted_even_after_a_heuristic() {
    let sandbox = Sandbox::new();
    sandbox.write("plan.csv", "layout\n\"[[2,0]]\"\n");
    let map = format!("--map 8x8 --damage 50 --range 4 {LIFETIME} --format json");
    let found = sandbox.run(&format!("search {map} --towers 1 --from plan.csv --evals 1")).ok();
    assert_eq!(lives(&found.json()), [(1_000_000_000_000_000, "forever")]);
    assert_eq!(found.json()["proved"], json!(false));
    assert_says(&found.stderr, "no layout can outlast it");

    let swept = sandbox.run(&format!("sweep {map} --towers 0..0")).ok();
    assert_says(&swept.stderr, "The fewest towers that hold for ever: 0, proved.");
}

#[test]
fn patience_is_refused_where_it_would_do_nothing() {
    let refusal =
        |flags: &str| Sandbox::new().run(&format!("search {FIVE} --towers 1 {flags}")).refused();
    assert_says(&refusal("--patience 5"), "needs --objective lifetime");
    assert_says(&refusal(&format!("{LIFETIME} --patience 0")), "patience must be from 1 to");
}

#[test]
fn a_budget_too_small_for_the_list_to_begin_from_says_how_many_rows_went_unscored() {
    let sandbox = with_holders();
    let search = format!("search {FIVE} --towers 6 --horizon 100 --from plans.csv");
    let said = |evals: u32| sandbox.run(&format!("{search} --evals {evals}")).ok().stderr;
    assert_says(&said(2), "1 of 3 rows went unscored");
    assert!(!said(3).contains("unscored"));
}
