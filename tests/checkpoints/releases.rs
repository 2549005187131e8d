//! Checkpoints that other releases wrote. The files under fixtures/ must never change.

use std::fs;

use super::{SMALL, evaluated, result, rewrite, sandbox};
use crate::common::{Sandbox, assert_says, project_path};

const FIXTURES: &str = "tests/checkpoints/fixtures";
const RESUME: &str = "--checkpoint run.ckpt --resume";

fn with_fixture(name: &str) -> Sandbox {
    let sandbox = sandbox();
    sandbox.write("run.ckpt", fs::read(project_path(FIXTURES).join(name)).unwrap());
    sandbox
}

#[test]
fn every_format_version_has_fixtures_which_give_the_rankings_beside_them() {
    let sandbox = sandbox();
    result(&sandbox, "search drops.toml --starts 1..2 --checkpoint new.ckpt");
    let new: serde_json::Value = serde_json::from_str(&sandbox.read("new.ckpt")).unwrap();
    for version in 1..=new["version"].as_u64().unwrap() {
        let files = fs::read_dir(project_path(FIXTURES).join(format!("v{version}"))).unwrap();
        let paths = files.map(|file| file.unwrap().path());
        for path in paths.filter(|path| path.extension().unwrap() == "ckpt") {
            let merged = sandbox.run_with_input("merge - --format csv", fs::read(&path).unwrap());
            assert_eq!(merged.ok().stdout, fs::read_to_string(path.with_extension("csv")).unwrap());
        }
    }
}

#[test]
fn an_exhaustive_search_of_version_1_resumes_to_its_proof() {
    let sandbox = with_fixture("v1/exhaustive.ckpt");
    assert_eq!(evaluated(&sandbox, "run.ckpt"), 3000);
    let resumed = result(&sandbox, &format!("search {SMALL} {RESUME}"));
    assert_eq!(resumed["proved"], true);
    assert_eq!(resumed, result(&sandbox, &format!("search {SMALL}")));
}

/// `NAME.end-EVALS.csv` is the ranking that the release gave for the run of `NAME.ckpt`.
#[test]
fn half_finished_runs_end_in_the_rankings_that_their_release_gave() {
    let runs = [
        ("search", "v1/exhaustive", 20_000),
        ("search", "v1/shard", 10_000),
        ("search", "v1/robust", 10_000),
        ("sweep", "v1/sweep", 10_000),
        ("search", "v2/lifetime", 40),
        ("search", "v2/exhaustive", 20_000),
        ("search", "v2/stopped-exhaustive", 100),
        ("search", "v3/range", 2_000),
        ("search", "v3/front", 2_000),
    ];
    for (command, name, evals) in runs {
        let sandbox = with_fixture(&format!("{name}.ckpt"));
        let resumed = sandbox.run(&format!("{command} {RESUME} --evals {evals} --format csv"));
        let end = project_path(FIXTURES).join(format!("{name}.end-{evals}.csv"));
        assert_eq!(resumed.ok().stdout, fs::read_to_string(end).unwrap(), "{name}");
    }
}

#[test]
fn the_heuristics_of_each_release_go_on_with_every_row_that_they_had() {
    let methods = |name| [("v1", name, 1), ("v2", name, 3)];
    for (version, name, order) in ["restart", "anneal", "evolve"].into_iter().flat_map(methods) {
        let sandbox = with_fixture(&format!("{version}/{name}.ckpt"));
        let stored = result(&sandbox, "merge run.ckpt");
        let resumed = sandbox.run(&format!("search {RESUME} --evals 800 --format json")).ok();
        assert_says(&resumed.stderr, &format!("method `{name}-{order}` exactly"));
        assert_eq!(
            (&stored["evaluated"], &resumed.json()["evaluated"]),
            (&400.into(), &800.into())
        );
        for rank in 0..10 {
            let survival =
                |json: &serde_json::Value| json["ranking"][rank]["survival"].as_u64().unwrap();
            assert!(survival(&resumed.json()) >= survival(&stored), "{version}/{name}");
        }
    }
}

#[test]
fn random_sampling_of_version_2_goes_on() {
    let sandbox = with_fixture("v2/random.ckpt");
    let evals = evaluated(&sandbox, "run.ckpt") + 10;
    let resumed = sandbox.run(&format!("search {RESUME} --evals {evals} --format json")).ok();
    assert_eq!(resumed.json()["evaluated"], evals);
}

#[test]
fn a_layout_that_a_retired_method_had_finished_but_not_counted_is_kept() {
    let sandbox = with_fixture("v2/stopped-anneal.ckpt");
    let stored = result(&sandbox, "merge run.ckpt");
    assert!(stored["ranking"][0]["survival"].as_u64() < Some(28_046));
    let resumed = sandbox.run(&format!("search {RESUME} --evals 40 --format csv")).ok();
    assert_says(&resumed.stdout, ",28046,");
    assert_says(&resumed.stdout, "[[1,0],[1,2],[2,2],[5,3],[6,1],[6,5]]");
}

#[test]
fn a_log_of_version_2_is_continued_as_if_this_release_had_begun_it() {
    let sandbox = with_fixture("v2/logged.ckpt");
    sandbox.write("log.csv", fs::read(project_path(FIXTURES).join("v2/logged.log")).unwrap());
    result(&sandbox, &format!("search {RESUME} --evals 50 --log log.csv"));
    result(&sandbox, &format!("search {SMALL} --strategy exhaustive --evals 50 --log new.csv"));
    assert_eq!(sandbox.read("log.csv"), sandbox.read("new.csv"));
}

#[test]
fn a_shard_of_a_sweep_of_version_1_resumes_and_merges_with_a_new_one() {
    let sandbox = with_fixture("v1/drops-sweep-shard.ckpt");
    let sweep = "sweep drops.toml --starts 1..2 --objective clear --strategy exhaustive";
    result(&sandbox, &format!("{sweep} --shard 2/2 {RESUME}"));
    result(&sandbox, &format!("{sweep} --shard 1/2 --checkpoint new.ckpt"));
    assert_eq!(result(&sandbox, "merge new.ckpt run.ckpt"), result(&sandbox, sweep));
}

#[test]
fn a_heuristic_whose_method_is_gone_goes_on_from_its_ranking_with_a_warning() {
    let sandbox = with_fixture("v1/retired-method.ckpt");
    let survival = |json: serde_json::Value| json["ranking"][0]["survival"].as_u64().unwrap();
    let stored_best = survival(result(&sandbox, "merge run.ckpt"));
    assert_eq!(evaluated(&sandbox, "run.ckpt"), 500);

    let resumed = sandbox.run(&format!("search {RESUME} --evals 520 --format json")).ok();
    assert_says(&resumed.stderr, "cannot continue the checkpoint's method `anneal-0` exactly");
    assert_eq!(resumed.json()["evaluated"], 520);
    assert!(survival(resumed.json()) >= stored_best);

    let again = sandbox.run(&format!("search {RESUME} --evals 540 --quiet")).ok();
    assert_eq!(again.stderr, "", "from here on it resumes exactly");
}

#[test]
fn an_enumeration_in_another_order_never_becomes_a_proof() {
    let (sandbox, search) = (sandbox(), "search drops.toml --strategy exhaustive");
    let reorder = |name| rewrite(&sandbox, name, |part| part["method"] = "spiral-1".into());
    result(&sandbox, &format!("{search} --shard 1/2 --checkpoint 1.ckpt"));
    result(&sandbox, &format!("{search} --shard 2/2 --checkpoint 2.ckpt"));
    reorder("2.ckpt");
    let merged = sandbox.run("merge 1.ckpt 2.ckpt --format json").ok();
    assert_says(&merged.stderr, "different orders");
    assert_eq!(merged.json()["proved"], false);

    result(&sandbox, &format!("{search} --evals 50 {RESUME}"));
    reorder("run.ckpt");
    let resumed = sandbox.run(&format!("{search} {RESUME} --format json")).ok();
    assert_says(&resumed.stderr, "proves nothing");
    assert_eq!(resumed.json()["proved"], false);
}
