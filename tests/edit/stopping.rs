//! Work ends when it is stale, and the server when it is told to.

use serde_json::{Value, json};

use super::serve;

const LARGE: &str = "game = 'ants'\nn = 8\nm = 8\ntowers = 6\ndamage = 3\nrange = 2\nhorizon = 500";

fn endless_search(tab: u32) -> Value {
    json!({ "task": "search", "tab": tab, "layout": [[1, 1]], "seconds": 3600, "seed": 1 })
}

#[test]
fn a_stopped_search_gives_its_ranking_and_leaves_other_tabs_alone() {
    let (served, sandbox) = serve(LARGE);
    let (mut own, mut other) = (served.ask(&endless_search(1)), served.ask(&endless_search(2)));
    assert!(own.any(|line| line["rows"][0].is_object()));
    served.first(&json!({ "task": "stop", "tab": 1 }));
    let lines: Vec<_> = own.collect();
    let [.., ranking, end] = &lines[..] else { panic!("{lines:?}") };
    assert_eq!(end["stopped"], true);
    let best = &ranking["rows"][0];
    sandbox.write("best.csv", format!("layout\n\"{}\"", best["layout"]));
    let scored = sandbox.run("score map.toml best.csv --format json").ok().json();
    assert_eq!(scored["ranking"][0]["survival"], best["result"]["value"]);
    assert_eq!(scored["ranking"][0]["towers"], 6);

    // More lines than could have been waiting before the stop.
    let waiting = lines.len() + 12;
    assert_eq!(other.by_ref().take(waiting).filter(|it| it["rows"].is_array()).count(), waiting);
}

#[test]
fn a_newer_question_cancels_the_work_that_it_makes_stale() {
    // Minutes of work: each of a million starts may set off 10,000 waterdrops.
    let drops: Vec<_> = (0..10_000).map(|at| [2 + at / 100, 2 + at % 100, 4]).collect();
    let (served, _folder) =
        serve(&format!("game = 'drops'\nrows = 1000\ncols = 1000\nstarts = 2\ndrops = {drops:?}"));
    let heat = json!({ "task": "heat", "layout": [[1, 2], [1, 3]], "from": [1, 3] });
    let mut older = served.ask(&heat);
    assert!(older.next().unwrap()["share"].as_f64().unwrap() < 0.01);
    let mut newer = served.ask(&heat);
    assert_eq!(older.last().unwrap(), json!({ "stopped": true }));
    assert!(newer.next().unwrap()["cells"].is_array());
}

#[cfg(target_os = "linux")]
#[test]
fn hanging_up_cancels_the_work() {
    let (served, _folder) = serve(LARGE);
    let threads =
        || std::fs::read_dir(format!("/proc/{}/task", served.child.id())).unwrap().count();
    let mut search = served.ask(&endless_search(1));
    search.next();
    let searching = threads();
    drop(search);
    let pause = std::time::Duration::from_millis(10);
    assert!((0..6_000).inspect(|_| std::thread::sleep(pause)).any(|_| threads() < searching));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_server_within_a_second_in_the_middle_of_a_search() {
    use std::time::{Duration, Instant};

    let (mut served, _folder) = serve(LARGE);
    let mut search = served.ask(&endless_search(1));
    search.next();
    let kill = format!("kill -INT {}", served.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let sent = Instant::now();
    while served.child.try_wait().unwrap().is_none() {
        assert!(sent.elapsed() < Duration::from_secs(1));
        std::thread::sleep(Duration::from_millis(5));
    }
    assert_eq!(served.child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_search_that_was_hung_up_on_still_gives_its_ranking() {
    let (served, _folder) = serve(LARGE);
    assert!(served.ask(&endless_search(1)).any(|line| line["evaluated"].as_u64() > Some(10)));
    let result = served.first(&json!({ "task": "stop", "tab": 1 }));
    assert_eq!(result["rows"].as_array().unwrap().len(), 10);
}
