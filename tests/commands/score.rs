//! `antmill score`. tests/inputs has the forms that a list may take.

use super::{csv, sandbox};
use crate::common::{Sandbox, assert_says};

const PLANS: &str = "Name,layout,note
middle,\"(2,2)\",a
none,[],b
wall,\"(0,1) (1,0)\",c
best,\"(1,0)\",d
again,\"(2,2)\",e
";

fn with_plans() -> Sandbox {
    let sandbox = sandbox();
    sandbox.write("plans.csv", PLANS);
    sandbox
}

fn column(sandbox: &Sandbox, line: &str, name: &str) -> Vec<String> {
    let json = sandbox.run(&format!("{line} --format json")).ok().json();
    let rows = json["ranking"].as_array().unwrap();
    rows.iter().map(|row| row[name].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_list_that_may_not_mean_what_was_played_gets_a_warning() {
    let summary =
        |list: &str| sandbox().run_with_input("score ants.toml - --towers 1", list).ok().stderr;
    assert_says(
        &summary("layout\n(1 1) (2 2)\n"),
        "the best has 2 towers, and the scenario only 1",
    );
    assert_says(&summary("name,layout\na,(1 1)\na,(2 2)\n"), "a layout of one point");
    assert!(!summary("name,layout\na,(1 1)\nb,(2 2)\n").contains("warning"));
}

#[test]
fn equal_rows_keep_their_order_and_a_rule_breaker_ranks_last() {
    let finished = with_plans().run("score ants.toml plans.csv --horizon 5000 --format csv").ok();
    let lines: Vec<_> = finished.stdout.lines().collect();
    let expected = [
        "rank,survival,held,carried,kills,towers,layout,name,note,breaks",
        "1,2421,false,2362,103,1,\"[[1,0]]\",best,d,",
    ];
    assert_eq!(lines[..2], expected);
    assert!(lines[2].ends_with("middle,a,") && lines[3].ends_with("again,e,"), "{lines:?}");
    assert_eq!(lines[4], "4,70,false,63,0,0,[],none,b,");
    assert!(lines[5].starts_with("5,5000,true,0,") && lines[5].ends_with("wall,c,blocks the path"));
    assert_says(&finished.stderr, "1 layout breaks a rule");
}

#[test]
fn each_broken_rule_is_named() {
    let sandbox = with_plans();
    let rules = "horizon = 999\nfixed = [[1, 0]]\nforbidden = [[0, 1]]\nallow_blocking = true";
    sandbox.write("ants.toml", sandbox.read("ants.toml") + rules);
    let lacks = "lacks the fixed point [1,0]";
    assert_eq!(
        column(&sandbox, "score ants.toml plans.csv", "breaks"),
        ["", "uses the forbidden point [0,1]", lacks, lacks, lacks]
    );
}

#[test]
fn top_keeps_the_first_rows() {
    let names = column(&with_plans(), "score ants.toml plans.csv --horizon 5000 --top 2", "name");
    assert_eq!(names, ["best", "middle"]);
}

#[test]
fn a_tie_goes_to_fewer_points_and_then_to_the_smaller_layout() {
    let sandbox = sandbox();
    let layouts = ["1,1 1,2 3,1", "1,1 1,2 2,3", "3,4", "2,1 1,1", "1,2 1,3", "2,4"];
    sandbox.write(
        "ties.csv",
        format!("name;layout\n{}", layouts.map(|it| format!("{it};{it}\n")).concat()),
    );
    let names = column(&sandbox, "score ants.toml ties.csv --horizon 1 --damage 0", "name");
    assert_eq!(names, [5, 2, 3, 4, 1, 0].map(|place| layouts[place]));
}

#[test]
fn flags_may_stand_anywhere_and_a_map_needs_no_file() {
    let sandbox = with_plans();
    sandbox.write("input.txt", "3 5  1 1 2  2 2  5000");
    let expected = csv(&sandbox, "score ants.toml plans.csv --horizon 5000");
    for line in [
        "score ants.toml --horizon 5000 plans.csv",
        "score input.txt --game ants plans.csv",
        "score --map 3x5 --damage 1 --range 2 --horizon 5000 plans.csv",
    ] {
        assert_eq!(csv(&sandbox, line), expected, "{line}");
    }
    for line in ["score", "score ants.toml", "score --map 3x5 --damage 1 --range 2"] {
        assert_says(&sandbox.run(line).refused(), "score needs two files");
    }
}

#[test]
fn a_searchs_ranking_scores_as_it_was_found() {
    let sandbox = sandbox();
    sandbox.write("robust.toml", sandbox.read("ants.toml") + "[robust]\ndamage = [1, 2]");
    for (scenario, header) in [
        ("robust.toml", "rank,survival,held,carried,kills,towers,layout,damage,range\n"),
        ("drops.toml --starts 2", "rank,survival,cracked,starts,layout\n"),
    ] {
        let found = csv(&sandbox, &format!("search {scenario} --out best.csv"));
        assert!(found.starts_with(header), "{found}");
        let scored = csv(&sandbox, &format!("score {scenario} best.csv"));
        assert_eq!(scored.replace(",breaks\n", "\n").replace(",\n", "\n"), found);
    }
}
