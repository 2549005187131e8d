//! `--format json`, against what a trace of the same game shows.

use std::collections::HashMap;

use serde_json::json;

use super::with_scenarios;
use crate::common::{Sandbox, assert_says};

type Fields = HashMap<String, u64>;

/// A line for each ant in each second.
fn traced_ants(sandbox: &Sandbox, show: &str) -> Vec<Fields> {
    let input = sandbox.run(&format!("{show} --format judge")).ok().stdout;
    let trace = sandbox.run_with_input("judge ants --trace", input).ok().stdout;
    let fields = |line: &str| {
        let pairs = line.split(' ').filter_map(|word| word.split_once('='));
        pairs.map(|(key, value)| (key.into(), value.parse().unwrap())).collect()
    };
    trace.lines().filter(|line| line.contains(" ant ")).map(fields).collect()
}

#[test]
fn the_story_of_an_ant_game_agrees_with_its_trace() {
    let sandbox = with_scenarios();
    let show = "show ants.toml [[1,1],[1,3],[2,3]] --damage 1 --range 1";
    let facts = sandbox.run(&format!("{show} --format json --at 9")).ok().json();
    let ants = traced_ants(&sandbox, show);
    let carrying: Vec<_> = ants.iter().filter(|ant| ant["cake"] == 1).collect();
    assert_eq!(facts["first_pickup"], carrying[0]["t"]);
    assert_eq!(facts["carried"], carrying.len());
    assert_eq!(facts["level"], ants.iter().map(|ant| ant["level"]).max().unwrap());
    let at_nine = ants.iter().filter(|ant| ant["t"] == 9).map(|ant| {
        let (point, carries) = ([ant["x"], ant["y"]], ant["cake"] == 1);
        json!({"age": ant["age"], "level": ant["level"], "hp": ant["hp"], "point": point, "carries": carries})
    });
    assert_eq!(facts["at"]["ants"], json!(at_nine.collect::<Vec<_>>()));
}

#[test]
fn the_longest_carry_is_the_longest_in_the_trace() {
    let sandbox = Sandbox::new();
    let show = "show --map 3x4 --damage 2 --range 3 [[0,1],[1,2],[3,3]]";
    let facts = sandbox.run(&format!("{show} --format json")).ok().json();
    let ants = traced_ants(&sandbox, show);
    let seconds: Vec<_> = ants.iter().filter(|ant| ant["cake"] == 1).map(|ant| ant["t"]).collect();
    let carries = seconds.chunk_by(|before, after| before + 1 == *after);
    let longest = carries.rev().max_by_key(|carry| carry.len()).unwrap();
    // A trace has no line for the second in which the carrier dies.
    let to = (longest[longest.len() - 1] + 1).min(facts["survival"].as_u64().unwrap());
    assert!(facts["pickups"].as_u64() > Some(1));
    assert_eq!(facts["longest_carry"], json!({"from": longest[0], "to": to}));
}

#[test]
fn the_visits_and_the_mill_agree_with_the_trace() {
    let sandbox = Sandbox::new();
    let show = "show --map 8x8 --damage 0 --range 0 --horizon 5000 [[1,1],[4,2],[6,6]]";
    let facts = sandbox.run(&format!("{show} --format json")).ok().json();
    let ants = traced_ants(&sandbox, show);
    let mut visits = [[0; 9]; 9];
    ants.iter().for_each(|ant| visits[ant["x"] as usize][ant["y"] as usize] += 1);
    assert_eq!(facts["visits"], json!(visits));

    let [since, until, period] =
        ["since", "until", "period"].map(|key| facts["mill"][key].as_u64().unwrap() as usize);
    let mut poses = vec![Vec::new(); 5_001];
    ants.iter().for_each(|ant| poses[ant["t"] as usize].push([ant["x"], ant["y"]]));
    let points = std::collections::BTreeSet::from_iter(poses[since..=until].concat());
    assert_eq!(facts["mill"]["points"], json!(points));
    assert!(until - since > 1_000);
    assert_eq!(poses[since..=until - period], poses[since + period..=until]);
    assert_ne!(poses[since - 1], poses[since - 1 + period]);
}

#[test]
fn ants_that_die_too_soon_to_repeat_themselves_have_no_mill() {
    let show = "show --map 8x8 --damage 1000000 --range 3 --horizon 600 [[3,3]] --format json";
    let facts = Sandbox::new().run(show).ok().json();
    assert_eq!((&facts["held"], &facts["mill"]), (&json!(true), &json!(null)));
}

#[test]
fn the_facts_of_a_reaction_are_the_judges_sample() {
    let facts = with_scenarios().run("show drops.toml [[4,4]] --at 1 --format json").ok().json();
    assert_eq!([&facts["survival"], &facts["cracked"], &facts["first_crack"]], [5, 4, 1]);
    assert_eq!(facts["waterdrops"][3], json!({"point": [3, 1], "size": 3, "cracked": null}));
    assert_eq!(facts["at"]["small_drops"][0], json!({"point": [3, 4], "heading": "north"}));
}

#[test]
fn csv_is_the_row_that_score_gives() {
    let sandbox = with_scenarios();
    sandbox.run("show ants.toml [[1,1],[2,2]] --out row.csv").ok();
    let scored = sandbox.run("score ants.toml row.csv --format csv").ok().stdout;
    for line in sandbox.read("row.csv").lines() {
        assert_says(&scored, line);
    }
}

#[test]
fn a_second_after_the_end_shows_the_end_with_a_warning() {
    let shown = with_scenarios().run("show ants.toml [[1,1]] --at 1e9 --format json").ok();
    assert_eq!(shown.json()["at"]["second"], shown.json()["survival"]);
    assert_says(&shown.stderr, "the game ends in second");
}
