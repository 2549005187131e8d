//! Whatever is refused or fails, the checkpoint stays as it was.

use std::process::Command;

use super::process::Running;
use super::{ENDLESS, SMALL, VAST, evaluated, result, sandbox};
use crate::common::{Finished, Sandbox, assert_says};

fn search() -> String {
    format!("search {SMALL} --strategy anneal --evals 200 --checkpoint run.ckpt")
}

fn with_checkpoint() -> Sandbox {
    let sandbox = sandbox();
    result(&sandbox, &search());
    sandbox
}

#[track_caller]
fn assert_refused_untouched(sandbox: &Sandbox, line: &str, cause: &str) {
    let before = sandbox.read("run.ckpt");
    let message = sandbox.run(line).refused();
    assert_says(&message, "run.ckpt: ");
    assert_says(&message, cause);
    assert_eq!(sandbox.read("run.ckpt"), before, "{line}");
}

#[test]
fn a_checkpoint_is_never_overwritten_without_resume() {
    assert_refused_untouched(&with_checkpoint(), &search(), "continue it with --resume");
}

#[test]
fn a_truncated_damaged_newer_or_foreign_file_is_refused() {
    let sandbox = with_checkpoint();
    let whole = sandbox.read("run.ckpt");
    for (contents, cause) in [
        ("", "truncated"),
        (&whole[..20], "truncated"),
        (&whole[..whole.len() / 2], "truncated"),
        (&whole[..whole.len() - 1], "truncated"),
        (&whole.replace(r#""evaluated":200"#, r#""evaluated":900"#), "checksum does not match"),
        (&whole.replace(r#""version": 2"#, r#""version": 99"#), "version 99, which is newer"),
        ("name,layout\n", "not an antmill checkpoint"),
    ] {
        sandbox.write("run.ckpt", contents);
        assert_refused_untouched(&sandbox, &format!("{} --resume", search()), cause);
        assert_refused_untouched(&sandbox, "merge run.ckpt", cause);
    }
}

#[test]
fn a_checkpoint_of_another_run_is_refused_with_the_difference() {
    let sandbox = with_checkpoint();
    sandbox.write("plan.csv", "layout\n\"[[1,0],[2,2],[3,0],[3,3]]\"");
    for (flags, difference) in [
        ("--damage 6", "damage: 5 in the checkpoint, but 6 here"),
        ("--towers 3", "towers: 4 in the checkpoint, but 3 here"),
        ("--horizon 999", "horizon: 200000 in the checkpoint, but 999 here"),
        ("--objective kills", "objective: survival in the checkpoint, but kills here"),
        ("--allow-blocking", "allow_blocking: false in the checkpoint, but true here"),
        ("--strategy evolve", "--strategy: anneal in the checkpoint, but evolve here"),
        ("--seed 2", "--seed: 1 in the checkpoint, but 2 here"),
        ("--shard 1/2", "--shard: 1/1 in the checkpoint, but 1/2 here"),
        ("--top 3", "--top: 10 in the checkpoint, but 3 here"),
        ("--distinct 2", "--distinct: 1 in the checkpoint, but 2 here"),
        ("--from plan.csv", "--from: 0 layouts in the checkpoint, but 1 layout here"),
    ] {
        assert_refused_untouched(&sandbox, &format!("{} --resume {flags}", search()), difference);
    }
    for (command, difference) in [
        ("search drops.toml", "game: ants in the checkpoint, but drops here"),
        ("sweep", "command: search in the checkpoint, but sweep here"),
    ] {
        let line = format!("{command} --checkpoint run.ckpt --resume");
        assert_refused_untouched(&sandbox, &line, difference);
    }
}

#[test]
fn two_runs_cannot_write_one_checkpoint_though_merge_can_read_it() {
    let (sandbox, search) = (sandbox(), format!("search {VAST} {ENDLESS}"));
    let first = Running::start(&sandbox, &search);
    // Frozen, so that only the second run could change the file.
    first.signal("STOP");
    std::os::unix::fs::symlink("run.ckpt", sandbox.path("link-to-run.ckpt")).unwrap();
    for name in ["run.ckpt", "link-to-run.ckpt"] {
        let second = format!("{search} --checkpoint {name} --resume");
        assert_refused_untouched(&sandbox, &second, "another run is writing");
    }
    assert_says(&sandbox.run("merge run.ckpt").ok().stderr, "is unfinished");
}

#[test]
fn a_full_disk_keeps_the_last_checkpoint_and_the_ranking_is_still_printed() {
    let sandbox = with_checkpoint();
    let before = sandbox.read("run.ckpt");
    let longer = format!("{} --resume --evals 400 --format csv", search());
    // A limit on the size of files fails a write part of the way, as a full disk does.
    let mut limited = Command::new("sh");
    limited.args(["-c", &format!("ulimit -f 1; exec \"$0\" {longer}")]);
    limited.arg(env!("CARGO_BIN_EXE_antmill")).current_dir(sandbox.path(""));
    let failed = Finished::from(limited.output().unwrap());

    assert_eq!(failed.status, Some(1), "{}", failed.stderr);
    assert_says(&failed.stderr, "cannot save the checkpoint run.ckpt");
    assert_eq!(sandbox.read("run.ckpt"), before);
    assert_eq!(failed.stdout, sandbox.run(&longer).ok().stdout);
    assert_eq!(evaluated(&sandbox, "run.ckpt"), 400);
}

#[test]
fn a_checkpoint_replaces_no_input_and_no_output_replaces_it() {
    let sandbox = sandbox();
    let scenario = sandbox.read("drops.toml");
    let refusal = sandbox.run("search drops.toml --checkpoint drops.toml --resume").refused();
    assert_says(&refusal, "would overwrite an input");
    assert_eq!(sandbox.read("drops.toml"), scenario);

    result(&sandbox, "search drops.toml --checkpoint run.json");
    let checkpoint = sandbox.read("run.json");
    for line in ["merge run.json", "search --checkpoint run.json --resume"] {
        assert_says(&sandbox.run(&format!("{line} --out run.json")).refused(), "would overwrite");
        assert_eq!(sandbox.read("run.json"), checkpoint);
    }
}

#[test]
fn flags_that_cannot_make_a_checkpoint_are_refused_before_any_work() {
    let sandbox = sandbox();
    for (line, cause) in [
        ("search drops.toml --checkpoint none/run.ckpt", "there is no folder"),
        ("search drops.toml --checkpoint .", "must be an ordinary file"),
        ("search drops.toml --resume", "--checkpoint"),
        ("search --checkpoint run.ckpt --resume", "a new run needs a scenario"),
        ("search drops.toml --checkpoint run.ckpt --shard 1/2", "needs a named strategy"),
        ("search drops.toml --shard 0/2", "from 1 to 2"),
        ("merge run.ckpt", "run.ckpt: cannot be read"),
    ] {
        assert_says(&sandbox.run(line).refused(), cause);
        assert!(!sandbox.path("run.ckpt").exists(), "{line}");
    }
}
