//! Solutions that end badly, or not at all. Each writes the ids of its processes to `pids`.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::{check, check_command, report};
use crate::common::{Finished, Sandbox, assert_says};

const FORKS_AND_SLEEPS: &str = "sleep 300 & echo $$ $! >> pids; wait";

fn kill(signal: &str, id: &str) -> bool {
    let kill = format!("kill -{signal} {id}");
    Command::new("sh").args(["-c", &kill]).output().unwrap().status.success()
}

#[track_caller]
fn wait_until(event: &str, has_happened: impl Fn() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting until {event}");
        thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
fn assert_none_left(sandbox: &Sandbox) {
    let ids = sandbox.read("pids");
    assert!(!ids.trim().is_empty());
    wait_until("all have ended", || ids.split_whitespace().all(|id| !kill("0", id)));
}

#[test]
fn a_crash_is_reported_with_its_cause_and_its_smallest_input() {
    let on_towers = r#"input=$(cat); set -- $input
        if [ "$3" -gt 1 ]; then echo 'index out of range' >&2; kill -KILL $$; fi
        echo "$input" | "$ANTMILL" judge ants"#;
    let report = report(&Sandbox::new(), "ants", on_towers);
    for phrase in ["Crash on case", "signal: 9", "index out of range", "1x1, 2 towers, 1 second"] {
        assert_says(&report, phrase);
    }
}

#[test]
fn a_right_answer_with_a_bad_status_is_a_crash() {
    let report = report(&Sandbox::new(), "ants", r#""$ANTMILL" judge ants; exit 3"#);
    assert_says(&report, "The solution ended with exit status: 3.");
}

#[test]
fn a_solution_that_sleeps_or_forks_and_sleeps_times_out_and_is_killed() {
    for script in ["echo $$ >> pids; exec sleep 300 >&- 2>&-", FORKS_AND_SLEEPS] {
        let sandbox = Sandbox::new();
        let report = report(&sandbox, "ants --timeout 400ms", script);
        assert_says(
            &report,
            "Timeout on case 1 of seed 1.\nThe solution was still running after 400ms.",
        );
        assert_says(&report, "1x1, 0 towers, 1 second");
        assert_none_left(&sandbox);
    }
}

#[test]
fn endless_output_is_cut_off() {
    let sandbox = Sandbox::new();
    let report = report(&sandbox, "drops", "echo $$ >> pids; exec yes");
    assert_says(&report, "Endless output on case 1");
    assert_says(&report, "1 waterdrop, 1 second");
    assert!(report.len() < 1_000, "{report}");
    assert_none_left(&sandbox);
}

#[test]
fn a_child_that_holds_the_pipe_after_the_solution_exits_is_killed() {
    let sandbox = Sandbox::new();
    let script = r#"sleep 300 & echo $! >> pids; "$ANTMILL" judge ants"#;
    check(&sandbox, "ants --cases 5", script).ok();
    assert_none_left(&sandbox);
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_leaves_the_process_group_is_killed() {
    let sandbox = Sandbox::new();
    let script = r#"setsid sh -c 'sleep 300 & echo $$ $! >> pids; touch "$0"; wait' left.$$ &
        until [ -e left.$$ ]; do sleep 0.01; done
        "$ANTMILL" judge ants"#;
    check(&sandbox, "ants --cases 3", script).ok();
    assert_none_left(&sandbox);
}

/// Sends `signal` to a check once its solution has written `pids`.
fn interrupted(sandbox: &Sandbox, signal: &str, script: &str) -> Finished {
    let mut command = check_command(sandbox, "ants --threads 1 --output small.in", script);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let pids = sandbox.path("pids");
    wait_until("the solution runs", || fs::read(&pids).is_ok_and(|ids| ids.ends_with(b"\n")));
    assert!(kill(signal, &child.id().to_string()));
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_signal_stops_the_check_and_leaves_no_process() {
    for signal in ["INT", "TERM", "HUP", "QUIT"] {
        let sandbox = Sandbox::new();
        assert_eq!(interrupted(&sandbox, signal, FORKS_AND_SLEEPS).status, Some(130), "{signal}");
        assert_none_left(&sandbox);
    }
}

#[test]
fn a_signal_during_shrinking_keeps_the_failure() {
    let sandbox = Sandbox::new();
    let script = format!("if [ -e first.in ]; then {FORKS_AND_SLEEPS}; fi; cat > first.in");
    let finished = interrupted(&sandbox, "INT", &script);
    assert_eq!(finished.status, Some(130));
    assert_says(&finished.stdout, "Input, not fully shrunk");
    assert_eq!(sandbox.read("small.in"), sandbox.read("first.in"));
    assert_none_left(&sandbox);
}

#[test]
#[cfg(target_os = "linux")]
fn a_detached_worker_outlives_the_end_of_other_runs() {
    let script = r#"cat > in.$$
        (setsid sh -c 'sleep 0.$(($0 % 3)); "$ANTMILL" judge ants in.$0 > out.$0; touch done.$0' $$ &)
        until [ -e done.$$ ]; do sleep 0.01; done; cat out.$$"#;
    check(&Sandbox::new(), "ants --cases 12 --threads 2 --timeout 20s", script).ok();
}

#[test]
#[cfg(target_os = "linux")]
fn no_more_threads_start_than_there_are_cores() {
    let sandbox = Sandbox::new();
    let script = r#"ls /proc/$PPID/task | wc -l > threads; "$ANTMILL" judge ants"#;
    check(&sandbox, "ants --cases 1 --threads 1024", script).ok();
    let cores = thread::available_parallelism().unwrap().get();
    assert!(sandbox.read("threads").trim().parse::<usize>().unwrap() < cores + 10);
}

#[test]
fn a_solution_gets_a_judges_stack() {
    let sandbox = Sandbox::new();
    let script = r#"[ "$(ulimit -s)" = 524288 ] || [ "$(ulimit -s)" = "$(ulimit -Hs)" ] || exit 1
        "$ANTMILL" judge ants"#;
    sandbox.write("solution.sh", script);
    sandbox
        .shell(r#"ulimit -Ss 4096; "$ANTMILL" check ants --cases 1 --timeout 2m -- sh solution.sh"#)
        .ok();
}

#[test]
#[cfg(target_os = "linux")]
fn a_solution_whose_processes_take_too_much_memory_is_stopped() {
    let sandbox = Sandbox::new();
    let report = report(
        &sandbox,
        "ants --memory 20M",
        "head -c 200000000 /dev/zero | tail -c 100000000 | sleep 300",
    );
    assert_says(&report, "Too much memory on case 1 of seed 1.\nThe solution took over 20 MiB.");
    assert_says(&report, "--memory 20M");
    assert!(!report.contains("freopen"), "{report}");
    check(&sandbox, "ants --memory 1G --cases 3", r#""$ANTMILL" judge ants"#).ok();
}
