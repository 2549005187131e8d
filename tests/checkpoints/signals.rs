//! Signals lose nothing.

use std::process::Command;
use std::thread::{scope, sleep};
use std::time::Duration;

use antmill::Engine;

use super::process::{Running, wait_until};
use super::{ENDLESS, STRATEGIES, VAST, evaluated, result, sandbox};
use crate::common::{Finished, Sandbox, assert_says};

/// Resumes `run.ckpt` for a little more, which must give the result of one unbroken run.
#[track_caller]
fn assert_ends_as_if_never_stopped(sandbox: &Sandbox, search: &str) {
    let search = format!("{search} --evals {}", evaluated(sandbox, "run.ckpt") + 300);
    let resumed = result(sandbox, &format!("{search} --checkpoint run.ckpt --resume"));
    assert_eq!(resumed, result(sandbox, &search), "{search}");
}

/// Gives a search longer and longer, until a signal finds that it has scored something.
fn interrupt(sandbox: &Sandbox, line: &str, signal: &str) -> Finished {
    let before = if sandbox.path("run.ckpt").exists() { evaluated(sandbox, "run.ckpt") } else { 0 };
    for doublings in 0..12 {
        let running = Running::start(sandbox, &format!("{line} {ENDLESS}"));
        sleep(Duration::from_millis(10 << doublings));
        let stopped = running.stop(signal);
        assert_eq!(stopped.status, Some(130), "{}", stopped.stderr);
        if evaluated(sandbox, "run.ckpt") > before {
            return stopped;
        }
    }
    panic!("{line} scores nothing");
}

#[test]
fn a_run_stopped_by_each_signal_and_resumed_elsewhere_ends_as_one_never_stopped() {
    for scenario in [VAST, "drops.toml --starts 7"] {
        for strategy in STRATEGIES {
            let (sandbox, search) = (sandbox(), format!("search {scenario} --strategy {strategy}"));
            let mut machines = Engine::available().collect::<Vec<_>>().into_iter().cycle().zip(1..);
            for signal in ["INT", "KILL", "TERM"] {
                let (engine, threads) = machines.next().unwrap();
                let line = format!("{search} --engine {engine} --threads {threads}");
                if signal == "KILL" {
                    let killed =
                        Running::start(&sandbox, &format!("{line} {ENDLESS}")).stop(signal);
                    assert_eq!(killed.status, None);
                } else {
                    interrupt(&sandbox, &line, signal);
                }
            }
            assert_ends_as_if_never_stopped(&sandbox, &search);
        }
    }
}

#[test]
fn a_running_search_saves_and_logs_so_that_a_kill_loses_little() {
    let check = |strategy| {
        let (sandbox, search) = (sandbox(), format!("search {VAST} --strategy {strategy}"));
        let mut running = Running::start(&sandbox, &format!("{search} {ENDLESS} --threads 1"));
        // Frozen, it waits out the five seconds between saves at no cost.
        sleep(Duration::from_millis(100));
        running.signal("STOP");
        sleep(Duration::from_secs(5));
        running.signal("CONT");
        let progress = running.next_message();
        assert!(progress.starts_with(&format!("{strategy}: 0%, ")), "{progress}");
        assert!(!progress.contains(['\x1b', '\r']), "{progress:?}");

        wait_until("a save holds some layouts", || evaluated(&sandbox, "run.ckpt") > 0);
        assert_eq!(running.stop("KILL").status, None);
        assert_ends_as_if_never_stopped(&sandbox, &search);
    };
    scope(|scope| {
        for strategy in STRATEGIES {
            scope.spawn(move || check(strategy));
        }
    });
}

#[test]
fn a_stopped_search_prints_and_writes_its_best_and_the_command_that_repeats_it() {
    for signal in ["INT", "TERM"] {
        let sandbox = sandbox();
        let outputs = "--format csv --out best.csv --out best.json --out best.html";
        let stopped = interrupt(
            &sandbox,
            &format!("search {VAST} --strategy evolve --seed 5 {outputs}"),
            signal,
        );
        assert!(stopped.stdout.lines().count() > 1);
        assert_eq!(sandbox.read("best.csv"), stopped.stdout);
        assert_says(&sandbox.read("best.json"), r#""proved": false"#);
        assert_says(&sandbox.read("best.html"), "Stopped by a signal");

        let (_, rest) = stopped.stderr.split_once("To repeat this run:\n  antmill ").unwrap();
        let repeat = rest.lines().next().unwrap();
        assert_eq!(sandbox.run(&format!("{repeat} --format csv")).ok().stdout, stopped.stdout);
    }
}

#[test]
fn a_stopped_sweep_resumes_to_the_rows_of_one_never_stopped() {
    let (sandbox, sweep) = (sandbox(), format!("sweep {VAST} --towers 7..8 --strategy anneal"));
    interrupt(&sandbox, &sweep, "TERM");
    assert_ends_as_if_never_stopped(&sandbox, &sweep);
}

#[test]
fn a_second_ctrl_c_ends_a_stuck_run_and_leaves_its_checkpoint_whole() {
    let (sandbox, search) = (sandbox(), format!("search {VAST} --strategy evolve"));
    // Nobody reads this pipe, so the first Ctrl-C gets no further than the checkpoint.
    assert!(Command::new("mkfifo").arg(sandbox.path("pipe.csv")).status().unwrap().success());
    let mut running = Running::start(&sandbox, &format!("{search} {ENDLESS} --out pipe.csv"));
    let first_save = sandbox.read("run.ckpt");
    running.signal("INT");
    wait_until("the stop is saved", || sandbox.read("run.ckpt") != first_save);
    sleep(Duration::from_millis(500));
    assert!(!running.has_ended());

    assert_eq!(running.stop("INT").status, Some(130));
    assert_ends_as_if_never_stopped(&sandbox, &search);
}
