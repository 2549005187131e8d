//! A checkpoint continues its run.

use std::fs;

use super::{SMALL, STRATEGIES, VAST, evaluated, result, rewrite, sandbox};
use crate::common::assert_says;

const SAVED: &str = "--checkpoint run.ckpt --resume";

#[test]
fn a_run_extended_to_a_larger_budget_equals_one_run_of_that_budget() {
    for command in [
        &format!("search {VAST} --distinct 2"),
        &format!("search {VAST} --shard 2/3"),
        &format!("sweep {VAST} --towers 3..4 --from first.csv"),
        "search drops.toml --starts 3 --objective clear",
        "sweep drops.toml --starts 1..3 --from first.csv",
    ] {
        for strategy in STRATEGIES {
            let (sandbox, run) = (sandbox(), format!("{command} --strategy {strategy}"));
            // With this, no count of a sweep begins from the count below.
            sandbox.write("first.csv", "layout\n[]\n");
            result(&sandbox, &format!("{run} --evals 1 {SAVED}"));
            result(&sandbox, &format!("{run} --evals 500 --engine scalar {SAVED}"));
            let extended = result(&sandbox, &format!("{run} --evals 1500 --threads 3 {SAVED}"));
            assert_eq!(extended, result(&sandbox, &format!("{run} --evals 1500")), "{run}");
        }
    }
}

#[test]
fn an_extended_run_does_not_score_its_first_layouts_again() {
    for strategy in STRATEGIES {
        let (sandbox, search) = (sandbox(), format!("search {VAST} --strategy {strategy}"));
        result(&sandbox, &format!("{search} --evals 10000 {SAVED}"));
        // A run that began again would lose this mark on its tally.
        const MARK: u64 = 1 << 50;
        rewrite(&sandbox, "run.ckpt", |part| {
            let seconds = &mut part["standing"]["simulated_seconds"];
            *seconds = (seconds.as_u64().unwrap() + MARK).into();
        });
        let extended = sandbox.run(&format!("{search} --evals 30000 {SAVED} --format json")).ok();
        assert!(extended.json()["simulated_seconds"].as_u64().unwrap() > MARK, "{strategy}");
        let unbroken = result(&sandbox, &format!("{search} --evals 30000"));
        assert_eq!(result(&sandbox, "merge run.ckpt"), unbroken, "{strategy}");
    }
}

#[test]
fn the_checkpoint_alone_holds_the_scenario_and_the_run() {
    let sandbox = sandbox();
    let scenario = "game = 'ants'\nn = 4\nm = 5\ntowers = 4\ndamage = 5\nrange = 2\n\
                    fixed = [[2, 2]]\nforbidden = [[0, 1]]\n[robust]\ndamage = [4, 5]";
    sandbox.write("map.toml", scenario);
    sandbox.write("plan.csv", "layout\n\"[[1,0],[2,2],[3,0],[3,3]]\"");
    let search = "search map.toml --strategy anneal --seed 9 --top 4 --distinct 2 --from plan.csv";
    let unbroken = result(&sandbox, &format!("{search} --evals 600"));
    result(&sandbox, &format!("{search} --evals 200 {SAVED}"));

    for input in ["map.toml", "plan.csv"] {
        fs::remove_file(sandbox.path(input)).unwrap();
    }
    assert_eq!(result(&sandbox, &format!("search --evals 600 {SAVED}")), unbroken);
}

#[test]
fn auto_chooses_once() {
    let sandbox = sandbox();
    result(&sandbox, &format!("search {SMALL} --evals 100 {SAVED}"));
    let resumed = result(&sandbox, &format!("search {SMALL} --evals 9000 {SAVED}"));
    assert_eq!((&resumed["strategy"], &resumed["proved"]), (&"evolve".into(), &false.into()));
}

#[test]
fn a_partial_proof_gives_the_command_that_finishes_it() {
    let (sandbox, proof) = (sandbox(), format!("search {SMALL} --strategy exhaustive"));
    let partial = sandbox.run(&format!("{proof} --top 3 --evals 4000 --checkpoint run.ckpt")).ok();
    assert_says(&partial.stderr, "Not proved yet");
    let command = partial.stderr.lines().find_map(|line| line.strip_prefix("  antmill ")).unwrap();

    let finished = result(&sandbox, command);
    assert_eq!(finished["proved"], true);
    assert_eq!(finished, result(&sandbox, &format!("{proof} --top 3")));
    assert_eq!(result(&sandbox, command), finished, "a finished proof stays finished");
}

#[test]
fn a_spent_budget_keeps_the_ranking_and_names_the_flag_to_raise() {
    let sandbox = sandbox();
    let first = sandbox.run(&format!("search {VAST} --evals 400 {SAVED}")).ok();
    let again = sandbox.run(&format!("search {VAST} --evals 100 {SAVED}")).ok();
    assert_eq!(again.stdout, first.stdout);
    assert_says(&again.stderr, "--evals counts across resumes");
    assert_eq!(evaluated(&sandbox, "run.ckpt"), 400);
}

#[test]
fn a_run_leaves_only_its_checkpoint_behind() {
    let sandbox = sandbox();
    result(&sandbox, &format!("search drops.toml {SAVED}"));
    let files = fs::read_dir(sandbox.path("")).unwrap().map(|file| file.unwrap().file_name());
    let mut files: Vec<_> = files.collect();
    files.sort();
    assert_eq!(files, ["drops.toml", "run.ckpt"]);
}

#[test]
fn the_command_offered_for_the_rest_of_a_proof_writes_the_partial_files_again() {
    let sandbox = sandbox();
    let search = "search --map 3x3 --towers 3 --damage 5 --range 2 --strategy exhaustive";
    let stopped =
        sandbox.run(&format!("{search} --evals 5 --checkpoint run.ckpt -o 'my best.csv'"));
    let summary = stopped.ok().stderr;
    let offered = summary.lines().find_map(|line| line.strip_prefix("  antmill ")).unwrap();
    sandbox.run(offered).ok();
    assert_eq!(sandbox.read("my best.csv"), sandbox.run(&format!("{search} --format csv")).stdout);
}
