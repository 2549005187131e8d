//! How long someone waits on the 8×8 map: for a placement's score, and for `explain`.

#[path = "../../tests/edit/client.rs"]
mod client;

use std::process::Command;
use std::time::{Duration, Instant};

use antmill::{Layout, Scenario};
use serde_json::json;

use self::client::Served;

const MAP: &str = "--map 8x8 --towers 20 --damage 10 --range 3";
const TOML: &str = "game = 'ants'\nn = 8\nm = 8\ntowers = 20\ndamage = 10\nrange = 3";
const DRAWN: usize = 200;
/// The slowest layouts are those that hold for all 200,000 s.
const HOLDERS: usize = 5;

fn main() {
    let scenario = Scenario::from_toml(TOML).unwrap();
    let drawn = || scenario.random_layouts(1).unwrap();
    let holds = |layout: &Layout| matches!(scenario.score(layout).unwrap(), antmill::Outcome::Ants(game) if game.held);
    let holders: Vec<_> = drawn().filter(holds).take(HOLDERS).collect();
    let random: Vec<_> = drawn().take(DRAWN).collect();

    println!("{:<44}{:>8}{:>12}{:>12}", MAP, "times", "median, ms", "worst, ms");
    let served = Served::start(antmill("edit"));
    report("a placement's score, random layouts", random.iter().map(|it| place(&served, it)));
    report("a placement's score, layouts that hold", holders.iter().map(|it| place(&served, it)));
    drop(served);
    report("explain, random layouts", random[..HOLDERS].iter().map(explain));
    report("explain, layouts that hold", holders.iter().map(explain));
}

fn antmill(name: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_antmill"));
    command.arg(name).args(MAP.split(' '));
    command
}

/// Places the layout's last tower as the page does: one question for the change, one for the score.
fn place(served: &Served, layout: &Layout) -> Duration {
    let (last, others) = layout.points().split_last().unwrap();
    let began = Instant::now();
    let changed = served.first(&json!({ "task": "change", "layout": others, "to": last }));
    let scored = served.first(&json!({ "task": "score", "layout": changed["layout"] }));
    assert!(scored["result"]["value"].is_u64(), "{scored}");
    began.elapsed()
}

/// From the start of the process to its end.
fn explain(layout: &Layout) -> Duration {
    let began = Instant::now();
    assert!(antmill("explain").arg(layout.to_string()).output().unwrap().status.success());
    began.elapsed()
}

fn report(name: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<f64> = times.map(|time| time.as_secs_f64() * 1e3).collect();
    times.sort_by(f64::total_cmp);
    let (count, median, worst) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    println!("{name:<44}{count:>8}{median:>12.1}{worst:>12.1}");
}
