//! Help, the version, completions and flags.

use antmill::Engine;

use super::{csv, sandbox};
use crate::common::assert_says;

const COMMANDS: [&str; 7] = ["search", "score", "sweep", "show", "merge", "judge", "completions"];

#[test]
fn every_commands_help_has_examples() {
    for command in COMMANDS {
        let help = sandbox().run(&format!("{command} --help")).ok().stdout;
        assert_says(help.split_once("Examples:").unwrap().1, &format!("antmill {command} "));
    }
}

#[test]
fn the_version_lists_the_engines_that_work() {
    let sandbox = sandbox();
    let version = sandbox.run("--version").ok().stdout;
    assert_says(&version, env!("CARGO_PKG_VERSION"));
    for engine in [Engine::Avx512, Engine::Avx2, Engine::Portable, Engine::Scalar] {
        let finished = sandbox.run(&format!("search ants.toml --engine {engine}"));
        if version.contains(&engine.to_string()) {
            finished.ok();
        } else {
            assert_says(&finished.refused(), "this CPU lacks");
        }
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = sandbox().run(&format!("completions {shell}")).ok().stdout;
        COMMANDS.iter().chain(&["checkpoint"]).for_each(|word| assert_says(&script, word));
    }
}

#[test]
fn a_later_flag_replaces_an_earlier_one_and_numbers_may_be_written_briefly() {
    let sandbox = sandbox();
    assert_eq!(
        csv(&sandbox, "search ants.toml --top 9 --top 2 --horizon 1e3 --evals 1_000"),
        csv(&sandbox, "search ants.toml --top 2 --horizon 1000")
    );
}

#[test]
fn a_bad_flag_is_refused_with_its_cause() {
    for (flags, cause) in [
        ("--evals 0", "at least 1"),
        ("--evals -5", "cannot be negative"),
        ("--damage -1", "cannot be negative"),
        ("--top 1.5", "not a whole number"),
        ("--threads 0", "from 1 to 1,024"),
        ("--time soon", "such as 30s"),
        ("--strategy aneal", "anneal"),
        ("--starts 2", "use --towers"),
        ("--objective clear", "but not `clear`"),
    ] {
        assert_says(&sandbox().run(&format!("search ants.toml {flags}")).refused(), cause);
    }
}
