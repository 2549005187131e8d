//! What is said of the layout follows from the rows.

use serde_json::Value;

use super::{ANTS, DROPS, with_scenario};
use crate::common::assert_says;

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn worth_improvements_and_fragility_follow_from_the_rows() {
    let sandbox = with_scenario(&format!("{ANTS}towers = 3\nobjective = 'kills'"));
    let line = "explain map.toml '[[0,2],[1,2],[2,2]]'";
    let explained = sandbox.run(&format!("{line} --format json")).ok().json();
    let kills = |figures: &Value| figures["kills"].as_i64().unwrap();
    let (own, rows) = (kills(&explained["figures"]), explained["ranking"].as_array().unwrap());

    let worths = explained["points"].as_array().unwrap();
    assert_eq!(worths.len(), 3);
    assert!(worths.is_sorted_by_key(|it| -it["worth"].as_i64().unwrap()));
    for worth in worths {
        let removal = rows.iter().find(|row| row["from"] == worth["point"] && row["to"].is_null());
        assert_eq!(worth["worth"], own - kills(removal.unwrap()));
    }

    let moves: Vec<_> = rows.iter().filter(|row| !row["to"].is_null()).collect();
    let order = |it: &Value| {
        (kills(it), it["survival"].as_i64(), it["held"].as_bool(), -it["carried"].as_i64().unwrap())
    };
    let better = moves.iter().filter(|row| order(row) > order(&explained["figures"])).count();
    let kept = moves.iter().filter(|row| 2 * kills(row) >= own).count();
    assert!(better > 1 && kept > better);
    let (text, all) = (unwrapped(&sandbox.run(line).ok().stdout), moves.len());
    assert_says(&text, &format!("{better} of the {all} legal moves improve it."));
    assert_says(&text, &format!("best is to move {} to {}:", moves[0]["from"], moves[0]["to"]));
    assert_says(&text, &format!("{kept} of {all}, keep at least half its score (kills)"));
}

#[test]
fn no_move_improves_a_proved_best() {
    let sandbox = with_scenario(&format!("{ANTS}towers = 2\nfixed = [[1, 1]]"));
    sandbox.run("search map.toml --out best.csv").ok();
    let text = sandbox.run("explain map.toml --from best.csv").ok().stdout;
    assert_says(&unwrapped(&text), "None of the 16 legal moves improves it.");
    assert_says(&unwrapped(&text), "[1,1] fixed");
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
}

#[test]
fn an_unknown_fate_is_not_passed_off_as_known() {
    let sandbox = with_scenario(&(ANTS.replace("3000", "20") + "objective = 'lifetime'"));
    let text = sandbox.run("explain map.toml '[[1,1],[2,2]]' --patience 5").ok().stdout;
    assert_says(&unwrapped(&text), "It ran out on the layout itself and");
    assert!(!text.contains("improves it"), "{text}");
}

#[test]
fn its_csv_is_a_list_that_other_commands_read() {
    let sandbox = with_scenario(DROPS);
    sandbox.run("explain map.toml '[[4,4]]' --out rows.csv").ok();
    assert!(sandbox.read("rows.csv").starts_with("rank,from,to,survival,cracked,starts,layout\n"));
    assert_says(&sandbox.read("rows.csv"), "\"[4,4]\",,0,0,0,[]\n");
    sandbox.run("explain map.toml --from rows.csv --rank 2").ok();
}

#[test]
fn bad_input_is_refused_as_by_show() {
    let sandbox = with_scenario(ANTS);
    for rest in ["", "'[[0,0]]'", "'[[9,9]]'", "--from missing.csv"] {
        let refusal = |command| sandbox.run(&format!("{command} map.toml {rest}")).refused();
        assert_eq!(refusal("explain"), refusal("show"));
    }
    assert_says(&sandbox.run("explain map.toml '[]' --out a.html").refused(), ".csv or .json");
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_with_the_variants_scored_so_far() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    // Hours of work: each of 16 million variants sets off 10,000 waterdrops.
    let drops: Vec<_> = (0..10_000).map(|at| [2 + at / 100, 2 + at % 100, 4]).collect();
    let board = format!("game = 'drops'\nrows = 1000\ncols = 1000\ndrops = {drops:?}");
    let starts: Vec<_> = (2..18).map(|column| [1, column]).collect();
    let sandbox = with_scenario(&board);
    let mut command = sandbox.command(&format!("explain map.toml '{starts:?}' -j1 --format json"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
    let first = progress.next();
    let kill = Command::new("kill").args(["-INT", &child.id().to_string()]).status();
    let finished = crate::common::Finished::from(child.wait_with_output().unwrap());
    assert!(kill.unwrap().success());
    assert_says(&first.unwrap().unwrap(), "explain: 0%");
    assert_says(&progress.last().unwrap().unwrap(), "others are missing");
    let explained = finished.json();
    assert_eq!((finished.status, &explained["complete"]), (Some(130), &Value::Bool(false)));
    assert_eq!(explained["evaluated"], explained["ranking"].as_array().unwrap().len());
    assert_ne!(explained["evaluated"], 0);
}
