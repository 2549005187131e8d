//! Shards split a search, and `merge` joins them.

use std::collections::BTreeSet;

use super::{SMALL, VAST, evaluated, result, sandbox};
use crate::common::{Sandbox, assert_says};

/// The names of the checkpoints, from `1.ckpt`.
fn run_shards(sandbox: &Sandbox, run: &str, count: usize) -> Vec<String> {
    let run_one = |index| {
        result(sandbox, &format!("{run} --shard {index}/{count} --checkpoint {index}.ckpt"));
        format!("{index}.ckpt")
    };
    (1..=count).map(run_one).collect()
}

#[test]
fn seven_even_shards_merge_into_the_single_runs_proof() {
    for command in [
        &format!("search {SMALL}"),
        &format!("search {SMALL} --distinct 3 --objective kills"),
        &format!("sweep {SMALL} --towers 0..3"),
        "search drops.toml --starts 2",
    ] {
        let (sandbox, run) = (sandbox(), format!("{command} --strategy exhaustive"));
        let mut shards = run_shards(&sandbox, &run, 7);
        let sizes: BTreeSet<_> = shards.iter().map(|shard| evaluated(&sandbox, shard)).collect();
        assert!(sizes.last().unwrap() * 4 <= sizes.first().unwrap() * 5, "{run}: {sizes:?}");

        shards.reverse();
        let merged = result(&sandbox, &format!("merge {}", shards.join(" ")));
        assert_eq!(merged["proved"], true);
        assert_eq!(merged, result(&sandbox, &run), "{run}");
    }
}

#[test]
fn more_shards_than_layouts_still_make_a_proof() {
    let (sandbox, run) = (sandbox(), "search --map 1x1 --towers 1 --damage 1 --range 1");
    let shards = run_shards(&sandbox, &format!("{run} --strategy exhaustive"), 4);
    assert_eq!(result(&sandbox, &format!("merge {}", shards.join(" "))), result(&sandbox, run));
}

#[test]
fn a_shard_alone_claims_no_proof() {
    let shard = result(&sandbox(), "search drops.toml --strategy exhaustive --shard 1/2");
    assert_eq!((&shard["shard"], &shard["proved"]), (&"1/2".into(), &false.into()));
}

#[test]
fn missing_and_unfinished_shards_are_named_and_prove_nothing() {
    let (sandbox, run) = (sandbox(), "search drops.toml --strategy exhaustive");
    run_shards(&sandbox, run, 3);
    result(&sandbox, &format!("{run} --shard 2/3 --evals 5 --checkpoint early.ckpt"));
    for (checkpoints, warning) in [
        ("1.ckpt 3.ckpt", "shard 2/3 is missing"),
        ("2.ckpt 2.ckpt 2.ckpt", "shards 1/3 and 3/3 are missing"),
        ("1.ckpt early.ckpt 3.ckpt", "shard 2/3 is unfinished"),
    ] {
        let merged = sandbox.run(&format!("merge {checkpoints} --format json --quiet")).ok();
        assert_eq!(merged.json()["proved"], false);
        assert_eq!(merged.stderr, format!("warning: {warning}\n"));
    }
    assert_says(&sandbox.run("merge 1.ckpt 3.ckpt").ok().stderr, "Not proved: about 67%");
}

#[test]
fn a_repeated_shard_counts_once_at_its_furthest() {
    let (sandbox, run) = (sandbox(), "search drops.toml --strategy exhaustive");
    run_shards(&sandbox, run, 2);
    result(&sandbox, &format!("{run} --shard 2/2 --evals 5 --checkpoint early.ckpt"));
    for checkpoints in ["early.ckpt 1.ckpt 2.ckpt 1.ckpt", "2.ckpt 1.ckpt early.ckpt"] {
        assert_eq!(result(&sandbox, &format!("merge {checkpoints}")), result(&sandbox, run));
    }
}

#[test]
fn heuristic_shards_are_different_runs_whose_best_rows_are_pooled() {
    let sandbox = sandbox();
    let shards = run_shards(&sandbox, &format!("search {VAST} --strategy evolve --evals 300"), 3);
    let rows = |checkpoints: &str| -> Vec<String> {
        let csv = sandbox.run(&format!("merge {checkpoints} --format csv")).ok().stdout;
        csv.lines().skip(1).map(|row| row.split_once(',').unwrap().1.to_owned()).collect()
    };
    let pooled: BTreeSet<_> = shards.iter().flat_map(|shard| rows(shard)).collect();
    assert_eq!(pooled.len(), 30);

    let list: Vec<_> = pooled.into_iter().collect();
    sandbox.write(
        "all.csv",
        format!("survival,held,carried,kills,towers,layout\n{}", list.join("\n")),
    );
    let scored = sandbox.run(&format!("score {VAST} all.csv --top 10 --format json")).ok().json();
    let merged = result(&sandbox, &format!("merge {}", shards.join(" ")));
    for rank in 0..10 {
        assert_eq!(merged["ranking"][rank]["layout"], scored["ranking"][rank]["layout"]);
    }
    assert_eq!((&merged["evaluated"], &merged["proved"]), (&900.into(), &false.into()));
}

#[test]
fn merge_gives_every_output_of_the_search() {
    let sandbox = sandbox();
    let searched = sandbox.run("search drops.toml --checkpoint run.ckpt --out searched.csv").ok();
    let merged = sandbox.run("merge run.ckpt --out merged.csv --out merged.html").ok();
    assert_eq!(merged.stdout, searched.stdout);
    assert_eq!(sandbox.read("merged.csv"), sandbox.read("searched.csv"));
    assert_says(&sandbox.read("merged.html"), "Proved");
    assert_eq!(sandbox.run_with_input("merge -", sandbox.read("run.ckpt")).stdout, merged.stdout);
}

#[test]
fn checkpoints_of_different_runs_are_refused_with_the_difference() {
    let (sandbox, run) = (sandbox(), "search drops.toml --strategy exhaustive --shard 1/2");
    result(&sandbox, &format!("{run} --checkpoint a.ckpt"));
    for (flags, difference) in [
        ("--horizon 50", "horizon: 10000 in a.ckpt, but 50 in b.ckpt"),
        ("--strategy anneal", "--strategy: exhaustive in a.ckpt, but anneal in b.ckpt"),
        ("--seed 2", "--seed: 1 in a.ckpt, but 2 in b.ckpt"),
        ("--top 3", "--top: 10 in a.ckpt, but 3 in b.ckpt"),
        ("--shard 2/3", "number of shards: 2 in a.ckpt, but 3 in b.ckpt"),
    ] {
        result(&sandbox, &format!("{run} --shard 2/2 {flags} --checkpoint b.ckpt"));
        assert_says(&sandbox.run("merge a.ckpt b.ckpt").refused(), difference);
        std::fs::remove_file(sandbox.path("b.ckpt")).unwrap();
    }
}
