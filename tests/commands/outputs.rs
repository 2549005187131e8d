//! Standard output, standard error and `--out`.

use std::fs;
use std::process::Stdio;

use super::{csv, sandbox};
use crate::common::{Finished, assert_says};

#[test]
fn every_out_file_gets_the_format_of_its_ending() {
    let sandbox = sandbox();
    let line = "search drops.toml --format json --out a.CSV --out a.json --out a.html";
    let finished = sandbox.run(line).ok();
    assert_eq!(sandbox.read("a.CSV"), csv(&sandbox, "search drops.toml"));
    assert_eq!(sandbox.read("a.json"), finished.stdout);
    assert!(sandbox.read("a.html").to_lowercase().starts_with("<!doctype html>"));
    assert_says(&finished.stderr, "Wrote a.CSV, a.json and a.html.");
}

#[test]
fn json_has_the_run_and_the_rows_under_the_csvs_names() {
    let mut json = sandbox().run("search drops.toml --top 1 -j 2 --format json").ok().json();
    assert!(json["elapsed_seconds"].take().as_f64().unwrap() > 0.0);
    assert!(json["simulated_seconds"].take().as_u64().unwrap() > 0);
    assert_eq!(json["scenario"].take()["horizon"], 10);
    let expected = serde_json::json!({
        "scenario": null, "simulated_seconds": null, "elapsed_seconds": null,
        "strategy": "exhaustive", "seed": 1, "engine": "scalar", "threads": 2,
        "evaluated": 11, "proved": true,
        "ranking": [{"rank": 1, "survival": 5, "cracked": 4, "starts": 1, "layout": [[2, 2]]}],
    });
    assert_eq!(json, expected);
}

#[test]
fn quiet_silences_standard_error_and_changes_nothing_else() {
    let sandbox = sandbox();
    let [loud, quiet] = ["", "--quiet"]
        .map(|flag| sandbox.run(&format!("search ants.toml --horizon 9 {flag}")).ok());
    assert_says(&loud.stderr, "warning");
    assert_eq!((quiet.stdout, quiet.stderr.as_str()), (loud.stdout, ""));
}

#[test]
fn a_pipe_gets_colour_only_if_it_is_forced_and_no_color_wins() {
    let sandbox = sandbox();
    let colours = |variables: &[&str]| {
        let mut command = sandbox.command("search ants.toml --horizon 9");
        command.env_remove("NO_COLOR").envs(variables.iter().map(|name| (name, "1")));
        let output = command.output().unwrap();
        [output.stdout, output.stderr].map(|stream| stream.contains(&0x1b))
    };
    assert_eq!(colours(&[]), [false; 2]);
    assert_eq!(colours(&["CLICOLOR_FORCE"]), [true; 2]);
    assert_eq!(colours(&["CLICOLOR_FORCE", "NO_COLOR"]), [false; 2]);
}

#[test]
fn a_closed_pipe_is_a_quiet_end_and_the_files_are_still_written() {
    let sandbox = sandbox();
    let search = "search ants.toml --quiet --out best.csv --format";
    let lines = ["table", "csv", "json"].map(|format| format!("{search} {format}"));
    for line in lines.iter().map(String::as_str).chain(["completions bash"]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = sandbox.command(line);
        let finished =
            Finished::from(command.stdout(writer).stderr(Stdio::piped()).output().unwrap());
        assert_eq!(finished.ok().stderr, "", "{line}");
    }
    assert_eq!(sandbox.read("best.csv"), csv(&sandbox, "search ants.toml"));
}

#[test]
fn an_out_that_cannot_be_written_is_refused_before_the_search() {
    let sandbox = sandbox();
    fs::create_dir(sandbox.path("folder.csv")).unwrap();
    let years = "search --map 8x8 --towers 20 --damage 10 --range 3 --evals 1e12";
    for (name, cause) in [
        ("best.txt", "must end in .csv, .json or .html"),
        ("none/best.csv", "there is no folder"),
        ("folder.csv", "it is a folder"),
    ] {
        assert_says(&sandbox.run(&format!("{years} --out {name}")).refused(), cause);
    }
}

#[test]
fn an_input_is_never_overwritten_under_any_name() {
    let (sandbox, plans) = (sandbox(), "layout\n\"[[1,0]]\"\n");
    sandbox.write("plans.csv", plans);
    fs::hard_link(sandbox.path("plans.csv"), sandbox.path("linked.csv")).unwrap();
    for line in [
        "score ants.toml plans.csv --out ./plans.csv",
        "score ants.toml plans.csv --out linked.csv",
        "search ants.toml --from plans.csv --out plans.csv",
    ] {
        assert_says(&sandbox.run(line).refused(), "would overwrite an input");
    }
    let mut redirected = sandbox.command("score ants.toml - --out plans.csv");
    redirected.stdin(fs::File::open(sandbox.path("plans.csv")).unwrap());
    Finished::from(redirected.output().unwrap()).refused();
    assert_eq!(sandbox.read("plans.csv"), plans);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let sandbox = sandbox();
    sandbox.write("private.csv", "old");
    fs::set_permissions(sandbox.path("private.csv"), PermissionsExt::from_mode(0o600)).unwrap();
    symlink("private.csv", sandbox.path("link.csv")).unwrap();
    let ranking = csv(&sandbox, "search ants.toml --out link.csv");
    assert_eq!(sandbox.read("private.csv"), ranking);
    assert_eq!(fs::metadata(sandbox.path("link.csv")).unwrap().permissions().mode() & 0o777, 0o600);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_keeps_the_old_file_and_the_other_outputs() {
    let sandbox = sandbox();
    sandbox.write("report.html", "old");
    let search = "search ants.toml --top 2 --format csv --out report.html --out best.csv";
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", &format!("ulimit -f 1; exec \"$0\" {search}")]);
    limited.arg(env!("CARGO_BIN_EXE_antmill")).current_dir(sandbox.path(""));
    let failed = Finished::from(limited.output().unwrap());

    assert_eq!(failed.status, Some(1));
    assert_says(&failed.stderr, "cannot write report.html");
    assert_eq!(sandbox.read("report.html"), "old");
    assert_eq!(failed.stdout.lines().count(), 3);
    assert_eq!(sandbox.read("best.csv"), failed.stdout);
}
