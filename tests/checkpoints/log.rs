//! `--log` has one row for each evaluation.

use super::{STRATEGIES, VAST, result, sandbox};
use crate::common::assert_says;

const SAVED: &str = "--checkpoint run.ckpt --resume";

#[test]
fn a_log_is_the_same_on_any_threads_and_across_resumes_and_changes_no_ranking() {
    // In the first, most games hold, so a search gives many up. The second counts them as they end.
    let scenarios = [
        VAST,
        "--map 3x4 --towers 4 --damage 2 --range 2 --horizon 200 --objective lifetime",
        "drops.toml --starts 3",
    ];
    for (scenario, strategy) in scenarios.iter().flat_map(|it| STRATEGIES.map(|by| (it, by))) {
        let (sandbox, search) = (sandbox(), format!("search {scenario} --strategy {strategy}"));
        let ranking = result(&sandbox, &format!("{search} --evals 500 -j 1 --log one.csv"));
        assert_eq!(ranking, result(&sandbox, &format!("{search} --evals 500")), "{search}");
        let log = sandbox.read("one.csv");
        let evals = log.lines().skip(1).map(|row| row.split(',').next().unwrap().parse::<u32>());
        assert!(evals.map(Result::unwrap).eq(1..=500), "{search}");

        result(&sandbox, &format!("{search} --evals 200 -j 2 --log two.csv {SAVED}"));
        // As a killed run leaves it: longer than its checkpoint knows, and cut within a row.
        sandbox.write("two.csv", &log[..sandbox.read("two.csv").len() + 100]);
        result(&sandbox, &format!("{search} --evals 500 -j 2 --log two.csv {SAVED}"));
        assert_eq!(sandbox.read("two.csv"), log, "{search}");

        let scored = sandbox.run(&format!("score {scenario} one.csv --format csv")).ok().stdout;
        let mut scored = csv::Reader::from_reader(scored.as_bytes());
        let logged: Vec<_> = csv::Reader::from_reader(log.as_bytes()).into_records().collect();
        for row in scored.records().map(Result::unwrap) {
            // `score` puts the log's `eval` and then `breaks` after the layout.
            let mut figures: Vec<_> = row.iter().skip(1).collect();
            let after_layout = figures.iter().position(|cell| cell.starts_with('[')).unwrap() + 1;
            let eval = figures.drain(after_layout..after_layout + 2).next().unwrap();
            let logged = logged[eval.parse::<usize>().unwrap() - 1].as_ref().unwrap();
            assert_eq!(logged.iter().skip(1).collect::<Vec<_>>(), figures, "{search}");
        }
    }
}

#[test]
fn a_log_that_would_have_a_gap_or_is_another_runs_is_refused_and_left_alone() {
    let (sandbox, search) = (sandbox(), format!("search {VAST} {SAVED}"));
    result(&sandbox, &format!("{search} --evals 10 --log log.csv"));
    assert!(
        sandbox.read("log.csv").starts_with("eval,survival,held,carried,kills,towers,layout\n")
    );
    let other = sandbox.read("log.csv").replace("\n2,", "\n3,");
    sandbox.write("other.csv", &other);
    let refusal = |log: &str| sandbox.run(&format!("{search} --evals 99 --log {log}")).refused();
    assert_says(&refusal("other.csv"), "not the log of the checkpoint's run");
    assert_eq!(sandbox.read("other.csv"), other);
    assert_says(&refusal("run.ckpt"), "would overwrite an input");

    let unlogged = sandbox.run(&format!("{search} --evals 20")).ok();
    assert_says(&unlogged.stderr, "this run's log ends here");
    assert_says(&refusal("log.csv"), "would have a gap");
}

#[test]
fn a_resume_with_a_mistyped_checkpoint_leaves_the_log_alone() {
    let (sandbox, search) = (sandbox(), format!("search {VAST} --evals 30 --log log.csv"));
    result(&sandbox, &format!("{search} {SAVED}"));
    let log = sandbox.read("log.csv");
    let refusal = sandbox.run(&format!("{search} --checkpoint rnu.ckpt --resume")).refused();
    assert_says(&refusal, "there is no run in rnu.ckpt");
    assert_eq!((sandbox.read("log.csv"), sandbox.path("rnu.ckpt").exists()), (log, false));
}

#[test]
fn a_log_can_go_to_a_pipe_that_is_named_through_dev() {
    let (sandbox, search) = (sandbox(), format!("search {VAST} --evals 30 -q"));
    sandbox.run(&format!("{search} --log log.csv")).ok();
    let piped = sandbox.shell(&format!("\"$ANTMILL\" {search} --log /dev/fd/3 3>&1 >/dev/null"));
    assert_eq!(piped.ok().stdout, sandbox.read("log.csv"));
}
