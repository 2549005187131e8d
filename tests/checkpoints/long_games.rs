//! A stop keeps the games under way, and those that finished ahead of their turn.

use std::thread::{scope, sleep};
use std::time::Duration;

use antmill::Engine;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::process::Running;
use super::{ENDLESS, STRATEGIES, evaluated, result, sandbox};
use crate::common::{Sandbox, assert_says};

const SAVED: &str = "--checkpoint run.ckpt --resume";
/// Games that end in moments, among a few that last long.
const MIXED: &str = "--map 6x6 --towers 6 --damage 5 --range 3";
/// The ants never reach the cake, so every game lasts.
const WALLED: &str = "game = 'ants'\nn = 3\nm = 3\ntowers = 3\ndamage = 1\nrange = 1\n\
                      allow_blocking = true\nfixed = [[2, 3], [3, 2]]\nhorizon = 10000000\n";

fn stop_at_random(search: &str, seed: u64) {
    let (sandbox, dice) = (sandbox(), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let robust = "game = 'ants'\nn = 6\nm = 6\ntowers = 6\nrange = 3\n[robust]\ndamage = [4, 5]";
    sandbox.write("robust.toml", robust);
    let engines: Vec<_> = Engine::available().collect();
    let mut signals = ["INT", "TERM", "HUP", "KILL"];
    signals.rotate_left(dice.random_range(0..4));
    for signal in signals {
        let (engine, threads) = (engines.choose(dice).unwrap(), dice.random_range(1..=3));
        let line = format!("{search} {ENDLESS} --engine {engine} --threads {threads}");
        let running = Running::start(&sandbox, &line);
        sleep(Duration::from_millis(dice.random_range(0..120)));
        let stopped = running.stop(signal);
        let status = (signal != "KILL").then_some(130);
        assert_eq!(stopped.status, status, "{line}: {signal}: {}", stopped.stderr);
    }
    let search = format!("{search} --evals {}", evaluated(&sandbox, "run.ckpt") + 20);
    assert_eq!(
        result(&sandbox, &format!("{search} {SAVED}")),
        result(&sandbox, &search),
        "{search}"
    );
}

#[test]
fn searches_stopped_at_random_moments_end_as_those_never_stopped() {
    let scenarios = [
        &format!("{MIXED} --horizon 260000"),
        &format!("{MIXED} --horizon 5000 --objective kills"),
        &format!("{MIXED} --horizon 1000 --objective lifetime --patience 2000000"),
        "robust.toml --horizon 1000 --objective lifetime --patience 100000",
        "drops.toml --starts 7 --objective clear",
    ];
    for (seed, scenario) in (0..).step_by(STRATEGIES.len()).zip(scenarios) {
        scope(|scope| {
            for (seed, strategy) in (seed..).zip(STRATEGIES) {
                let search = format!("search {scenario} --strategy {strategy}");
                scope.spawn(move || stop_at_random(&search, seed));
            }
        });
    }
}

/// The seconds that the checkpoint's unfinished games have played.
fn seconds_under_way(sandbox: &Sandbox) -> u64 {
    fn sum(value: &Value) -> u64 {
        match value {
            Value::Object(keys) if keys.contains_key("opening") => {
                keys["opening"]["second"].as_u64().unwrap()
            }
            Value::Object(keys) => keys.values().map(sum).sum(),
            Value::Array(items) => items.iter().map(sum).sum(),
            _ => 0,
        }
    }
    sum(&serde_json::from_str(&sandbox.read("run.ckpt")).unwrap())
}

#[test]
fn resumes_that_are_each_too_short_for_one_game_add_up() {
    for strategy in ["exhaustive", "evolve"] {
        let sandbox = sandbox();
        sandbox.write("walled.toml", WALLED);
        sandbox.write("old.csv", "an earlier ranking");
        let line =
            format!("search walled.toml --strategy {strategy} --time 60ms {SAVED} -o old.csv");
        let (mut played, mut gains) = (0, 0);
        while gains < 6 {
            let stopped = sandbox.run(&line).ok();
            assert_says(&stopped.stderr, "nothing was scored, so old.csv is left as it was");
            assert!(seconds_under_way(&sandbox) >= played, "{strategy}");
            gains += u32::from(seconds_under_way(&sandbox) > played);
            played = seconds_under_way(&sandbox);
        }
        assert_eq!(sandbox.read("old.csv"), "an earlier ranking");
    }
}

#[test]
fn an_enumeration_keeps_what_finished_behind_a_long_game_and_can_be_cut_anywhere_in_it() {
    let sandbox = sandbox();
    // The first layout seals the nest, and is the only one that plays to the horizon.
    let scenario = "game = 'ants'\nn = 2\nm = 4\ntowers = 2\ndamage = 1\nrange = 1\nhorizon = 5000000\n\
                    allow_blocking = true\nforbidden = [[0, 2], [0, 3], [0, 4], [1, 4]]";
    sandbox.write("sealed.toml", scenario);
    let search = "search sealed.toml --strategy exhaustive --top 2";
    let short = || sandbox.run(&format!("{search} --time 50ms {SAVED}")).ok().stderr;
    let stopped = std::iter::repeat_with(short).take(50).find(|said| said.contains("beats rank 1"));
    assert_says(&stopped.unwrap(), "finished ahead of their turn");
    for evals in [5, 100] {
        let search = format!("{search} --evals {evals}");
        assert_eq!(result(&sandbox, &format!("{search} {SAVED}")), result(&sandbox, &search));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_was_inherited_as_ignored_does_not_stop_a_search() {
    let script = format!(
        "trap '' HUP INT; \"$ANTMILL\" search {MIXED} --horizon 300 --evals 1e11 --time 1s {SAVED} &
         until [ -e run.ckpt ]; do sleep 0.01; done; kill -HUP $!; kill -INT $!; wait $!"
    );
    let finished = sandbox().shell(&script).ok();
    assert_says(&finished.stderr, "Stopped by --time");
}

#[test]
fn a_shard_whose_legal_layouts_are_hours_apart_can_be_stopped() {
    let line = "search --map 7x7 --towers 44 --damage 10 --range 3 --strategy exhaustive";
    let sandbox = sandbox();
    let running = Running::start(&sandbox, &format!("{line} --shard 999999/1000000 {ENDLESS}"));
    sleep(Duration::from_millis(200));
    assert_eq!(running.stop("TERM").status, Some(130));
}

#[test]
fn a_cumulative_time_that_is_up_stays_up() {
    let (sandbox, search) =
        (sandbox(), format!("search {MIXED} --horizon 300 --evals 1e11 {SAVED}"));
    let evaluated_after = |flags: &str| {
        sandbox.run(&format!("{search} --time 500ms {flags}")).ok();
        evaluated(&sandbox, "run.ckpt")
    };
    assert_eq!(evaluated_after("--cumulative-time"), evaluated_after("--cumulative-time"));
}
