//! `antmill search`.

use std::fs;

use antmill::Engine;

use super::{SMALL, csv, sandbox, suggested};
use crate::common::{assert_says, project_path};

#[test]
fn the_table_draws_the_winner_and_the_summary_says_what_is_proved() {
    let finished = sandbox().run("search ants.toml --top 2").ok();
    let table = "rank  survival  held   carried  kills  towers  layout\n   \
                 1      2421  false     2362    103       1  [[1,0]]\n   \
                 2      1938  false     1558    118       1  [[3,4]]\n\nBest layout\n";
    assert!(finished.stdout.starts_with(table), "{}", finished.stdout);
    assert_says(&finished.stdout, " 1  T  .  .  .  .  .\n");
    for sentence in [
        "Searched 3x5, 1 tower, damage 1, range 2, objective survival.",
        "Scored 22 layouts",
        "The best: falls at 2,421 s, 103 kills.",
        "Proved: no legal layout is better, for a horizon of 200,000 s alone.",
    ] {
        assert_says(&finished.stderr, sentence);
    }
    assert!(!finished.stderr.contains("warning"));
}

#[test]
fn the_committed_results_of_the_quick_proofs_are_current() {
    let sandbox = sandbox();
    for name in ["ants-sample", "drops-sample", "drops-survival"] {
        let [config, result] = [format!("configs/{name}.toml"), format!("results/{name}.csv")]
            .map(|path| fs::read_to_string(project_path(&path)).unwrap());
        let objective = if name.starts_with("ants") { "--objective lifetime" } else { "" };
        let search = format!("search - --format csv {objective}");
        assert_eq!(sandbox.run_with_input(&search, config).ok().stdout, result);
    }
}

#[test]
fn threads_and_engines_change_no_byte() {
    let (sandbox, search) = (sandbox(), format!("search {SMALL} --evals 1000"));
    let expected = csv(&sandbox, &search);
    for (engine, threads) in Engine::available().zip([1, 7, 2, 3]) {
        let flags = format!("--engine {engine} --threads {threads} --format json --out best.csv");
        let json = sandbox.run(&format!("{search} {flags}")).ok().json();
        assert_eq!(json["engine"], engine.to_string());
        assert_eq!(json["threads"], threads);
        assert_eq!(sandbox.read("best.csv"), expected);
    }
}

#[test]
fn an_unproved_winner_comes_with_the_command_that_proves_one() {
    let sandbox = sandbox();
    sandbox.write("my map.toml", sandbox.read("ants.toml") + "[search]\nevals = 50");
    let summary = sandbox.run("search 'my map.toml' --towers 2").ok().stderr;
    let proof = suggested(&summary, "Not proved. A proof takes about ");
    let json = sandbox.run(&format!("{proof} --format json")).ok().json();
    assert_eq!((&json["proved"], &json["scenario"]["towers"]), (&true.into(), &2.into()));
}

#[test]
fn a_long_proof_is_offered_with_a_checkpoint_and_a_hopeless_one_is_not_offered() {
    let search = "search --map 8x8 --damage 10 --range 3 --horizon 1000 --evals 50";
    let long = sandbox().run(&format!("{search} --towers 9")).ok().stderr;
    assert_says(suggested(&long, "or less with --shard"), "--checkpoint proof.ckpt --resume");
    let hopeless = sandbox().run(&format!("{search} --towers 20")).ok().stderr;
    assert_says(&hopeless, "Not proved: 2.7e18 ways to pick the points are too many.");
}

#[test]
fn a_run_that_time_stopped_gives_the_command_that_repeats_it() {
    let sandbox = sandbox();
    let search = "search --map 7x7 --towers 9 --damage 1 --range 2 --horizon 200 --format csv";
    let mut runs =
        (0..8).map(|doublings| format!("{search} --seed 4 --time {}ms", 200 << doublings));
    let stopped = runs.find_map(|line| {
        Some(sandbox.run(&line).ok()).filter(|stopped| stopped.stdout.lines().count() > 1)
    });
    let stopped = stopped.unwrap();
    let repeat = suggested(&stopped.stderr, "Stopped by --time. To repeat this run:");
    assert_says(repeat, "--strategy evolve");
    assert_eq!(csv(&sandbox, repeat), stopped.stdout);
}

#[test]
fn a_judge_inputs_own_layout_is_compared_with_the_best() {
    for (input, sentences) in [
        ("3 5  1 1 2  2 2  200000", ["own layout: falls at 492 s", "The best lasts 4.9× as long."]),
        ("3 5  1 1 2  1 0  200000", ["own layout: falls at 2,421 s", "It is as good as the best."]),
        ("3 5  2 1 2  0 1  1 0  9000", ["That layout blocks the path", "It beats every row."]),
        ("3 5  2 1 2  2 2  2 2  9000", ["holds [2,2] twice", "Proved"]),
        ("3 5  0 1 2  9000", ["That layout is empty", "Proved"]),
    ] {
        let summary = sandbox().run_with_input("search - --game ants", input).ok().stderr;
        sentences.iter().for_each(|sentence| assert_says(&summary, sentence));
    }
}

#[test]
fn each_warning_names_the_flag_to_change() {
    for (line, warning) in [
        ("ants.toml --horizon 500", "reaches the horizon of 500 s; raise --horizon"),
        ("drops.toml --horizon 4", "reaches the horizon of 4 s; raise --horizon"),
        ("ants.toml --horizon 1", "all 10 rows tie; a larger --horizon"),
        ("drops.toml --top 3", "all 3 rows tie; raise --top"),
        ("ants.toml --distinct 2", "--distinct 2 leaves only 1 row; lower it"),
    ] {
        assert_says(&sandbox().run(&format!("search {line}")).ok().stderr, warning);
    }
}

#[test]
fn a_heuristic_with_nothing_new_to_score_says_so() {
    let summary = sandbox().run("search ants.toml --strategy restart").ok().stderr;
    assert_says(&summary, "Scored 22 layouts");
    assert_says(&summary, "Stopped early: there was nothing new to score.");
}

#[test]
fn a_heuristic_begins_from_a_ranking() {
    let sandbox = sandbox();
    let proved = csv(&sandbox, &format!("search {SMALL} --out best.json"));
    assert_eq!(csv(&sandbox, &format!("search {SMALL} --from best.json --evals 10")), proved);
    for (flags, warning) in [
        ("--towers 5 --evals 20", "10 of 10 layouts will be changed"),
        ("--towers 2", "--from has no effect"),
    ] {
        let finished = sandbox.run(&format!("search {SMALL} --from best.json {flags}")).ok();
        assert_says(&finished.stderr, warning);
    }
}

#[test]
fn flags_replace_the_files_defaults() {
    let sandbox = sandbox();
    let defaults = "[search]\nstrategy = 'anneal'\nevals = 15\nseed = 3\ntop = 2";
    sandbox.write("ants.toml", sandbox.read("ants.toml") + defaults);
    let json = sandbox.run("search ants.toml --seed 8 --format json").ok().json();
    assert_eq!([&json["evaluated"], &json["seed"]], [15, 8]);
    assert_eq!(json["strategy"], "anneal");
    assert_eq!(json["ranking"].as_array().unwrap().len(), 2);
}
