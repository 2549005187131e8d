//! The rows are all the legal variants, with the figures and in the order that `score` gives.

use std::collections::BTreeSet;

use antmill::{Layout, Scenario};
use serde_json::{Value, json};

use super::{ANTS, DROPS, with_scenario};

type Point = [u16; 2];

/// Tries every point of a larger square, and asks the library which results are legal.
fn legal_variants(toml: &str, points: &[Point], may_add: bool) -> BTreeSet<(String, Layout)> {
    let scenario = Scenario::from_toml(toml).unwrap();
    let square = (0..7).flat_map(|row| (0..7).map(move |column| [row, column]));
    let targets: Vec<_> = square.filter(|to| !points.contains(to)).map(Some).collect();
    let mut found = BTreeSet::new();
    for from in points.iter().copied().map(Some).chain(may_add.then_some(None)) {
        for to in targets.iter().copied().chain(from.map(|_| None)) {
            let staying = points.iter().copied().filter(|&point| Some(point) != from);
            let variant: Layout = staying.chain(to).collect();
            if scenario.score(&variant).is_ok() && scenario.breaks(&variant).is_none() {
                found.insert((json!([from, to]).to_string(), variant));
            }
        }
    }
    found
}

#[track_caller]
fn assert_agrees_with_score(toml: &str, points: &[Point], may_add: bool) {
    let (sandbox, expected) = (with_scenario(toml), legal_variants(toml, points, may_add));
    assert!(expected.len() > 5);
    let line = format!("explain map.toml '{}' --format json --out rows.csv", json!(points));
    let mut explained = sandbox.run(&line).ok().json();
    let rows = explained["ranking"].as_array_mut().unwrap();
    let ends = |row: &mut Value| {
        let [from, to] =
            ["from", "to"].map(|end| row.as_object_mut().unwrap().remove(end).unwrap());
        (json!([from, to]).to_string(), row["layout"].to_string().parse().unwrap())
    };
    let mut found: Vec<_> = rows.iter_mut().map(ends).collect();
    found.sort();
    assert_eq!(found, Vec::from_iter(expected.clone()));

    let list: String = expected.iter().map(|(_, layout)| format!("\"{layout}\"\n")).collect();
    sandbox.write("list.csv", format!("layout\n{list}"));
    let mut scored = sandbox.run("score map.toml list.csv --format json").ok().json();
    for row in scored["ranking"].as_array_mut().unwrap() {
        assert_eq!(row.as_object_mut().unwrap().remove("breaks").unwrap(), "");
    }
    assert_eq!(explained["ranking"], scored["ranking"]);

    let cells = |text: &str, dropped: &[&str]| -> Vec<Vec<String>> {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        let records: Vec<_> = reader.records().map(Result::unwrap).collect();
        let kept = |record: &csv::StringRecord| {
            let cells = records[0].iter().zip(record);
            cells.filter(|(key, _)| !dropped.contains(key)).map(|(_, it)| it.into()).collect()
        };
        records.iter().map(kept).collect()
    };
    let scored = sandbox.run("score map.toml list.csv --format csv").ok().stdout;
    assert_eq!(cells(&sandbox.read("rows.csv"), &["from", "to"]), cells(&scored, &["breaks"]));
}

const WALL: &[Point] = &[[0, 2], [1, 2], [2, 2]];

#[test]
fn a_full_layout_has_moves_and_removals_and_none_blocks_the_path() {
    assert_agrees_with_score(&format!("{ANTS}towers = 3"), WALL, false);
}

#[test]
fn a_layout_with_room_has_additions_too() {
    assert_agrees_with_score(&format!("{ANTS}towers = 4\nobjective = 'kills'"), WALL, true);
    assert_agrees_with_score(ANTS, &[], true);
}

#[test]
fn blocking_moves_count_where_the_scenario_allows_them() {
    assert_agrees_with_score(&format!("{ANTS}towers = 3\nallow_blocking = true"), WALL, false);
}

#[test]
fn fixed_towers_stay_and_forbidden_points_stay_empty() {
    let rules = "towers = 4\nfixed = [[1, 2]]\nforbidden = [[1, 1], [3, 0]]";
    assert_agrees_with_score(&format!("{ANTS}{rules}"), WALL, true);
}

#[test]
fn an_illegal_layout_gets_the_changes_that_mend_it() {
    assert_agrees_with_score(&format!("{ANTS}towers = 3"), &[[0, 1], [1, 0], [2, 2]], false);
}

#[test]
fn robust_scenarios_and_lifetimes_agree_too() {
    assert_agrees_with_score(&format!("{ANTS}towers = 3\n[robust]\ndamage = [3, 4]"), WALL, false);
    let toml = ANTS.replace("3000", "50") + "towers = 3\nobjective = 'lifetime'\npatience = 500";
    assert_agrees_with_score(&toml, WALL, false);
}

#[test]
fn drops_agree_under_both_objectives() {
    assert_agrees_with_score(DROPS, &[[4, 4]], false);
    let toml = format!("{DROPS}starts = 3\nobjective = 'clear'");
    assert_agrees_with_score(&toml, &[[1, 1], [4, 4]], true);
}

#[test]
fn a_board_with_more_variants_than_one_portion_loses_none() {
    let sandbox = with_scenario("game = 'drops'\nrows = 300\ncols = 300\ndrops = [[9, 9, 4]]");
    let explained = sandbox.run("explain map.toml '[[1,1]]' --format json --top 1").ok().json();
    assert_eq!(explained["moves"]["scored"], 300 * 300 - 2);
    assert_eq!(explained["ranking"].as_array().unwrap().len(), 1);
}

#[test]
fn of_two_towers_on_one_point_one_moves() {
    let sandbox = with_scenario("2 2\n2 3 2\n1 1\n1 1\n100\n");
    let explained = sandbox.run("explain map.toml --game ants --format json").ok().json();
    assert_eq!(explained["moves"]["scored"], 6);
    assert_eq!(explained["removals"]["scored"], 1);
    for row in explained["ranking"].as_array().unwrap() {
        assert!(row["layout"].as_array().unwrap().contains(&json!([1, 1])), "{row}");
    }
}
