//! The server's answers are the command line's.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{ANTS, DROPS, serve};
use crate::common::assert_says;

const WALL: [[u16; 2]; 3] = [[0, 2], [1, 2], [2, 2]];

#[test]
fn the_command_of_a_tuned_board_gives_its_figures() {
    let robust = format!("{ANTS}[robust]\ndamage = [3, 4]\nrange = [1, 2]");
    let lifetime = format!("{ANTS}objective = 'lifetime'\npatience = 700");
    let cases = [
        (ANTS, json!({}), ""),
        (ANTS, json!({ "damage": 9, "range": 3 }), "--damage 9 --range 3"),
        (ANTS, json!({ "objective": "lifetime" }), "--objective lifetime"),
        (&robust, json!({ "range": 3 }), "--range 3"),
        (&lifetime, json!({ "objective": "kills" }), "--objective kills"),
        (DROPS, json!({ "objective": "clear" }), "--objective clear"),
    ];
    for (toml, tuning, flags) in cases {
        let (served, sandbox) = serve(toml);
        let layout = [[1, 2], [2, 2]];
        let scored = served.first(&json!({ "task": "score", "layout": layout, "tuning": tuning }));
        let command = scored["command"].as_str().unwrap().strip_prefix("antmill ").unwrap();
        assert_says(command, flags);
        let csv = sandbox.run(&format!("{command} --format csv")).ok().stdout;
        let rows: Vec<BTreeMap<String, String>> =
            csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect();
        let figures = scored["figures"].as_array().unwrap();
        assert!(figures.len() >= 2);
        for figure in figures {
            let text = figure["text"].as_str().unwrap().replace(',', "");
            assert_eq!(text, rows[0][figure["topic"].as_str().unwrap()], "{command}");
        }
    }
}

#[test]
fn a_layout_that_holds_is_told_its_fate() {
    let (served, sandbox) = serve(&ANTS.replace("3000", "30"));
    let lines: Vec<_> = served.ask(&json!({ "task": "score", "layout": WALL })).collect();
    assert_says(lines[0]["result"]["text"].as_str().unwrap(), "holds 30 s");
    let line = format!("explain map.toml '{WALL:?}' --objective lifetime");
    let fate = lines[1]["beyond"].as_str().unwrap();
    assert_says(sandbox.run(&line).ok().stdout.lines().next().unwrap(), fate);
}

#[test]
fn an_illegal_change_says_why() {
    let (served, _folder) =
        serve(&format!("{ANTS}towers = 4\nfixed = [[0, 2]]\nforbidden = [[3, 0]]"));
    let change = |layout: &[[u16; 2]], from: Option<[u16; 2]>, to: Option<[u16; 2]>| {
        served.first(&json!({ "task": "change", "layout": layout, "from": from, "to": to }))
    };
    let full = [[0, 2], [0, 4], [1, 2], [2, 2]];
    let refusals = [
        (change(&WALL, None, Some([0, 0])), "is the nest"),
        (change(&WALL, None, Some([3, 4])), "is the cake"),
        (change(&WALL, None, Some([4, 0])), "is off the map"),
        (change(&WALL, None, Some([3, 2])), "would block the path"),
        (change(&WALL, None, Some([3, 0])), "is forbidden"),
        (change(&WALL, Some([2, 2]), Some([1, 2])), "already has a tower"),
        (change(&WALL, Some([0, 2]), None), "is fixed"),
        (change(&WALL, Some([1, 1]), None), "there is no tower"),
        (change(&full, None, Some([1, 1])), "allows 4 towers"),
    ];
    for (answer, cause) in refusals {
        assert_says(answer["error"].as_str().unwrap_or_default(), cause);
    }
    assert_eq!(
        change(&WALL, Some([1, 2]), Some([3, 2]))["layout"],
        json!([[0, 2], [2, 2], [3, 2]])
    );
    let blocked = [[0, 1], [0, 2], [1, 0]];
    assert!(change(&blocked, None, Some([2, 2]))["layout"].is_array());
}

#[test]
fn what_cannot_be_played_is_an_error_for_every_task() {
    let (served, _folder) = serve(DROPS);
    for task in ["check", "score", "heat", "best", "replay"] {
        let error = |more: (&str, Value)| served.first(&json!({ "task": task, more.0: more.1 }));
        assert_says(&error(("layout", json!([[2, 1]]))).to_string(), "holds a waterdrop");
        assert_says(&error(("tuning", json!({ "damage": 1 }))).to_string(), "is for ants");
        assert_says(
            &error(("tuning", json!({ "objective": "kills" }))).to_string(),
            "but not `kills`",
        );
    }
    let ranked = served.first(&json!({ "task": "rank", "layouts": [[[9, 9]]] }));
    assert_eq!((&ranked["rows"], &ranked["unfit"]), (&json!([]), &json!([[[9, 9]]])));
}

#[test]
fn heat_maps_and_the_best_change_are_rows_of_explain() {
    let cases = [
        (format!("{ANTS}towers = 4"), json!(WALL), "survival"),
        (format!("{ANTS}towers = 4\nobjective = 'lifetime'"), json!(WALL), "lifetime"),
        (format!("{DROPS}starts = 3\nobjective = 'clear'"), json!([[1, 2], [4, 4]]), "cracked"),
    ];
    for (toml, layout, figure) in cases {
        let (served, sandbox) = serve(&toml);
        let explained =
            sandbox.run(&format!("explain map.toml '{layout}' --format json")).ok().json();
        let rows = explained["ranking"].as_array().unwrap();
        for from in [json!([1, 2]), Value::Null] {
            let (mut outcomes, mut heat) = (Vec::new(), BTreeMap::new());
            let question = json!({ "task": "heat", "layout": layout, "from": from });
            for portion in served.ask(&question).filter(|line| line["cells"].is_array()) {
                outcomes.extend_from_slice(portion["outcomes"].as_array().unwrap());
                for cell in portion["cells"].as_array().unwrap().chunks(3) {
                    let value = &outcomes[cell[2].as_u64().unwrap() as usize]["result"]["value"];
                    heat.insert(json!(cell[..2]).to_string(), value.clone());
                }
            }
            let moves = rows.iter().filter(|row| row["from"] == from && !row["to"].is_null());
            let expected = moves.map(|row| (row["to"].to_string(), row[figure].clone()));
            assert!(heat.len() > 5);
            assert_eq!(heat, expected.collect());
        }
        let lines = served.ask(&json!({ "task": "best", "layout": layout }));
        let best = &lines.filter(|line| line["best"].is_object()).last().unwrap()["best"];
        assert_eq!((&best["from"], &best["to"]), (&rows[0]["from"], &rows[0]["to"]));
    }
}

#[test]
fn kept_layouts_come_as_the_csv_of_score() {
    let (served, sandbox) = serve(ANTS);
    let layouts = json!([[], [[0, 1], [1, 0]], WALL]);
    let ranked = served.first(&json!({ "task": "rank", "layouts": layouts }));
    sandbox.write("list.csv", format!("layout\n[]\n\"[[0,1],[1,0]]\"\n\"{WALL:?}\"\n"));
    assert_eq!(ranked["csv"], sandbox.run("score map.toml list.csv --format csv").ok().stdout);
}

#[test]
fn a_search_of_a_small_space_ends_by_itself_with_the_proved_best() {
    let (served, sandbox) = serve(ANTS);
    let question = json!({ "task": "search", "layout": WALL[..2], "seconds": 3600, "seed": 1 });
    let ranking = served.ask(&question).filter(|line| line["rows"].is_array()).last().unwrap();
    let searched = sandbox.run("search map.toml --towers 2 --format json").ok().json();
    assert_eq!(ranking["proved"], true);
    assert_eq!(ranking["rows"][0]["layout"], searched["ranking"][0]["layout"]);
}
