//! Stops, resumes, splits and joins searches with the real binary.

mod log;
mod long_games;
mod merge;
mod process;
mod refusals;
mod releases;
mod resume;
mod signals;

use crate::common::Sandbox;
use serde_json::Value;

const STRATEGIES: [&str; 5] = ["exhaustive", "restart", "anneal", "evolve", "random"];

/// 8,300 legal layouts.
const SMALL: &str = "--map 4x4 --towers 4 --damage 5 --range 2";
/// Short games, and more layouts than any test scores.
const VAST: &str = "--map 6x6 --towers 8 --damage 2 --range 2 --horizon 300";
const ENDLESS: &str = "--evals 1e11";

/// `drops.toml` has 138 empty cells.
fn sandbox() -> Sandbox {
    let drops = [[1, 1, 4], [1, 9, 4], [5, 1, 3], [5, 6, 4], [11, 6, 2], [11, 9, 4]];
    let sandbox = Sandbox::new();
    sandbox.write("drops.toml", format!("game = 'drops'\nrows = 12\ncols = 12\ndrops = {drops:?}"));
    sandbox
}

/// A command's JSON, without the keys that depend on the machine.
#[track_caller]
fn result(sandbox: &Sandbox, line: &str) -> Value {
    let mut json = sandbox.run(&format!("{line} --format json --quiet")).ok().json();
    for key in ["engine", "threads", "simulated_seconds", "elapsed_seconds"] {
        json.as_object_mut().unwrap().remove(key).unwrap();
    }
    json
}

#[track_caller]
fn evaluated(sandbox: &Sandbox, checkpoint: &str) -> u64 {
    result(sandbox, &format!("merge {checkpoint}"))["evaluated"].as_u64().unwrap()
}

/// Changes the first part of a checkpoint, as another release might have written it.
fn rewrite(sandbox: &Sandbox, checkpoint: &str, change: impl FnOnce(&mut Value)) {
    let mut envelope: Value = serde_json::from_str(&sandbox.read(checkpoint)).unwrap();
    change(&mut envelope["record"]["parts"][0]);
    let record = envelope["record"].to_string();
    let (version, crc32) = (&envelope["version"], crc32fast::hash(record.as_bytes()));
    let head = format!(r#""format": "antmill checkpoint", "version": {version}, "crc32": {crc32}"#);
    sandbox.write(checkpoint, format!(r#"{{{head}, "record": {record}}}"#));
}
