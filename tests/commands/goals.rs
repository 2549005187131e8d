//! `defence`, orders, requirements, ranges and fronts, as a user meets them.

use crate::common::{Sandbox, assert_says};

const MAP: &str = "--map 4x4 --damage 5 --range 2";

fn with_plans() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("plans.csv", "name,layout\nnone,[]\none,\"[[2,2]]\"\nthree,\"[[1,1],[2,3],[3,3]]\"");
    sandbox
}

#[test]
fn a_named_figure_gets_its_column_after_the_released_ones() {
    let header = |flags: &str| {
        let csv = Sandbox::new().run(&format!("search {MAP} --towers 1 --format csv {flags}")).ok();
        let rest = csv.stdout.strip_prefix("rank,survival,held,carried,kills,towers,layout");
        rest.unwrap().lines().next().unwrap().to_owned()
    };
    assert_eq!(header("--objective kills,towers"), "");
    assert_eq!(header("--objective Defense"), ",first_carry,defence");
    assert_eq!(header("--require 'fate == falls'"), ",lifetime,fate");
    assert_eq!(header("--front kills,lifetime_kills"), ",lifetime,fate,lifetime_kills");
}

#[test]
fn a_scenario_and_the_flags_ask_for_the_same() {
    let sandbox = Sandbox::new();
    let goal =
        "objective = 'kills,min:survival'\nrequire = ['carried < 3000']\nfront = 'towers,kills'";
    let map = "game = 'ants'\nn = 4\nm = 4\ndamage = 5\nrange = 2\ntowers = '0..2'";
    sandbox.write("ants.toml", format!("{map}\n{goal}"));
    let flags = "--objective kills,min:survival --require 'carried < 3000' --front towers,kills";
    let by_flags = sandbox.run(&format!("search {MAP} --towers 0..2 {flags} --format csv")).ok();
    assert_eq!(by_flags.stdout.lines().count(), 4);
    assert_eq!(sandbox.run("search ants.toml --format csv").ok().stdout, by_flags.stdout);
}

#[test]
fn a_list_ranks_a_miss_last_with_its_reason() {
    let score = format!("score {MAP} plans.csv --objective towers --require 'kills >= 100'");
    let json = with_plans().run(&format!("{score} --format json")).ok().json();
    let rows = json["ranking"].as_array().unwrap();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["name"])), ["one", "three", "none"]);
    assert_eq!(rows[2]["breaks"], "misses kills >= 100");
}

#[test]
fn a_search_that_finds_nothing_gives_the_nearest_miss_and_whether_that_is_proved() {
    let search = format!("search {MAP} --towers 3 --require 'kills >= 333' --format json");
    let sandbox = Sandbox::new();
    let whole = sandbox.run(&format!("{search} --out report.html")).ok();
    assert_says(&sandbox.read("report.html"), r#""remark":"No layout was found that meets"#);
    assert_eq!(whole.json()["ranking"], serde_json::json!([]));
    assert_says(&whole.stderr, "short of kills >= 333:\n  [[1,0],[1,4],[3,2]]");
    assert_says(&whole.stderr, "Proved: no legal layout meets the requirements");
    assert_says(&Sandbox::new().run(&format!("{search} --evals 50")).ok().stderr, "Not proved");
}

#[test]
fn a_winner_that_lets_an_ant_keep_the_cake_is_told_of_defence() {
    let sandbox = Sandbox::new();
    let said = |flags: &str| sandbox.run(&format!("search {MAP} --towers 2 {flags}")).ok().stderr;
    assert_says(&said("--out report.html"), "an ant keeps the cake");
    assert_says(&sandbox.read("report.html"), r#""remark":"The best lasts because an ant keeps"#);
    assert!(!said("--objective defence").contains("an ant keeps the cake"));
}

#[test]
fn a_sweep_names_the_fewest_towers_that_never_lose_the_cake() {
    let points = "--fixed [[6,6],[7,6]] --towers 2..3 --horizon 1000";
    let sweep = format!("sweep --map 8x8 --damage 10 --range 3 --objective defence {points}");
    let said = Sandbox::new().run(&sweep).ok().stderr;
    assert_says(&said, "The fewest towers that never lose the cake: 3, proved.");
}

#[test]
fn a_range_of_heuristics_gives_the_same_bytes_on_any_threads_and_across_a_resume() {
    for goal in ["--objective defence", "--front towers,kills,carried", "--require 'kills > 250'"] {
        let (sandbox, rules) = (Sandbox::new(), "--towers 1..6 --horizon 2000 --format csv");
        let search = |flags: &str| sandbox.run(&format!("search {MAP} {rules} {goal} {flags}"));
        let whole = search("--strategy evolve --evals 2400 -j 1").ok().stdout;
        assert!(whole.lines().count() > 5, "{whole}");
        search("--strategy evolve --evals 500 -j 3 --checkpoint run.ckpt").ok();
        assert_eq!(search("--evals 2400 -j 2 --checkpoint run.ckpt --resume").ok().stdout, whole);
    }
}

#[test]
fn a_goal_that_cannot_be_read_is_refused_with_its_cause() {
    for (flags, cause) in [
        ("--objective lifetime,kils", "did you mean `kills`? expected `survival`, `held`,"),
        ("--objective kills,kills", "`kills` is named twice"),
        ("--objective most:kills", "expected `min:` or `max:`"),
        ("--require kills", "expected a comparison in quotes"),
        ("--require 'cracked > 1'", "there is no figure `cracked`"),
        ("--require 'kills => 1'", "expected `>=`"),
        ("--require 'kills > many'", "`kills` needs a whole number"),
        ("--require 'fate == broken'", "`falls`, `unknown`, `outlasts` or `forever`"),
        ("--require 'kills > 1 and held == true'", "each comparison by itself"),
        ("--front kills", "two or three figures, not 1"),
        ("--towers 3..1", "the smaller count goes first"),
    ] {
        assert_says(&Sandbox::new().run(&format!("search {MAP} {flags}")).refused(), cause);
    }
}

#[test]
fn a_proof_is_for_the_horizon_alone_if_a_figure_that_stops_there_can_decide() {
    let search = format!("search {MAP} --towers 1 --horizon 500");
    let said = |goal: &str| Sandbox::new().run(&format!("{search} {goal}")).ok().stderr;
    for goal in ["kills,first_carry", "defence --require 'kills > 1'", "fate --front fate,kills"] {
        assert_says(&said(&format!("--objective {goal}")), "for a horizon of 500 s alone");
    }
    let goal = "--objective lifetime,kills --require 'first_carry > 1' --front towers,lifetime";
    assert_says(&said(goal), "with no horizon");
}

#[test]
fn a_summary_claims_no_more_than_the_rows_show() {
    let sandbox = Sandbox::new();
    let said = |line: &str| sandbox.run(line).ok().stderr;
    let cut = said(&format!("search {MAP} --towers 0..2 --front towers,kills --top 1"));
    assert_says(&cut, "--top keeps 1 layout of the front, which may have more.");
    let swept = said(&format!("sweep {MAP} --towers 0..1 --horizon 2000 --objective carried"));
    assert!(!swept.contains("No layout"), "{swept}");
    sandbox.write("drops.toml", "game = 'drops'\nrows = 3\ncols = 3\ndrops = [[2, 2, 4]]");
    let drops = said("search drops.toml --front starts,survival");
    assert!(!drops.contains("reaches the horizon"), "{drops}");
}

#[test]
fn a_range_scores_the_given_layouts_before_any_of_its_own() {
    let search = format!("search {MAP} --towers 0..3 --evals 30 --objective defence");
    let csv = with_plans().run(&format!("{search} --from plans.csv --top 30 --format csv")).ok();
    assert_says(&csv.stdout, "[[1,1],[2,3],[3,3]]");
}
