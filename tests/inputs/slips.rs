//! A slip on the command line gets a message that names its cause.

use serde_json::json;

use super::{assert_refused, run};
use crate::common::assert_says;

#[test]
fn a_truth_value_without_its_equals_sign_is_refused() {
    for line in ["search ants.toml", "search --map 3x3", "show ants.toml", "score ants.toml"] {
        assert_refused(&format!("{line} --allow-blocking false"), "", "--allow-blocking=false");
    }
    assert_refused("search --allow-blocking Yes ants.toml", "", "--allow-blocking=true");
    run("search --allow-blocking ants.toml --horizon 9", "").ok();
}

#[test]
fn a_layout_without_quotes_is_refused() {
    let lines = [
        ("show ants.toml [[1, 1], [2, 2]]", "'[[1, 1], [2, 2]]'"),
        ("show --map 3x5 --damage 1 --range 2 1,1 2,2", "'1,1 2,2'"),
        ("show ants.toml --quiet [[1,1], [2,2]]", "'[[1,1], [2,2]]'"),
        ("search ants.toml --fixed [[1, 1]]", "'[[1, 1]]'"),
    ];
    for (line, quoted) in lines {
        assert_refused(line, "", &format!("put it in quotes, as in {quoted}"));
    }
    run("show ants.toml --fixed [[1,1]] [[1,1],[2,2]] --at 5", "").ok();
    run("show ants.toml --at 5 1,1", "").ok();
}

#[test]
fn a_repeated_choice_is_not_dropped_in_silence() {
    let shown = run("show ants.toml --from file --rank 1 --rank=2", "layout\n1 1\n2 2\n").ok();
    assert_says(&shown.stderr, "--rank is given 2 times, and only the last one counts");
    assert_says(&shown.stdout, "[[2,2]]");
}

#[test]
fn fixed_and_forbidden_points_may_be_flags() {
    let flags = "--fixed '(2, 2)' --forbidden [[1,0],[0,1]] --horizon 9 --format json";
    let json = run(&format!("search ants.toml {flags}"), "").ok().json();
    assert_eq!(json["scenario"]["forbidden"], json!([[0, 1], [1, 0]]));
    for row in json["ranking"].as_array().unwrap() {
        assert!(row["layout"].as_array().unwrap().contains(&json!([2, 2])), "{row}");
    }
    for (flags, cause) in [
        ("--fixed 9,9", "--fixed: [9,9] is off the map"),
        ("--fixed 0,0", "--fixed: [0,0] is the nest"),
        ("--fixed 1", "each point needs two numbers"),
        ("--forbidden 9,9", "--forbidden: [9,9] is off the map"),
        ("--fixed 1,1 --forbidden 1,1", "--forbidden: [1,1] is both fixed and forbidden"),
    ] {
        assert_refused(&format!("search ants.toml {flags}"), "", cause);
    }
}
