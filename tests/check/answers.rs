use super::{check, report};
use crate::common::{Sandbox, assert_says};

const AGES_AFTER_THEFT: &str =
    r#""$ANTMILL" judge ants | awk '/over/ { over = 1 } NR > 2 && over { $1++ } { print }'"#;
const STOPS_EARLY: &str = r#"awk 'NF == 4 { $4-- } { print }' | "$ANTMILL" judge drops"#;

#[test]
fn a_right_solution_passes_whatever_its_line_ends_and_trailing_blanks() {
    for game in ["ants", "drops"] {
        let script = format!(r#""$ANTMILL" judge {game} | awk '{{ print $0 " \r" }}'; echo"#);
        let finished = check(&Sandbox::new(), &format!("{game} --cases 30 --seed 7"), &script);
        assert_eq!(finished.ok().stdout, "No difference in 30 cases of seed 7.\n");
    }
}

#[test]
fn a_time_limit_ends_a_check_that_has_no_count() {
    let finished = check(&Sandbox::new(), "drops --time 100ms", r#""$ANTMILL" judge drops"#);
    assert_says(&finished.ok().stdout, "No difference in");
}

#[test]
fn a_misreading_is_shrunk_drawn_and_named() {
    let sandbox = Sandbox::new();
    let report = report(&sandbox, "ants --output small.in", AGES_AFTER_THEFT);
    assert_says(&report, "This behaves as if the ants still aged in the second of the theft.");
    assert_says(&report, "0 towers");
    assert_says(&report, "theft=1");
    assert_says(&report, "sh solution.sh < small.in");

    let answer = sandbox.run("judge ants --strict small.in").ok().stdout;
    let second = sandbox.read("small.in").lines().last().unwrap().to_owned();
    assert_says(&answer, &format!("Game over after {second} seconds"));
    assert_says(&report, &format!("The answers first part in second {second}."));
    assert_says(&report, &format!("After second {second}"));
}

#[test]
fn the_report_is_the_same_on_any_number_of_threads() {
    let [one, many] = [1, 5].map(|threads| {
        report(&Sandbox::new(), &format!("drops --seed 3 --threads {threads}"), STOPS_EARLY)
    });
    assert_eq!(one, many);
    assert_says(&one, "1 waterdrop, 1 second\n");
    assert_says(&one, "This behaves as if the game ended before second T.");
}

#[test]
fn a_fault_that_only_mimics_a_misreading_on_small_boards_gets_no_name() {
    let mimic = STOPS_EARLY.replace("NF == 4", "NF == 4 && $1 < 50");
    let report = report(&Sandbox::new(), "drops", &mimic);
    assert_says(&report, "1 waterdrop, 1 second\n");
    assert!(!report.contains("behaves as if"), "{report}");
}

#[test]
fn a_solution_that_reads_one_case_keeps_two_in_its_input() {
    let report = report(&Sandbox::new(), "drops", r#""$ANTMILL" judge drops --case 1"#);
    assert_says(&report, "Input, shrunk: 2 cases, 2 waterdrops");
    assert_says(&report, "The output of case 2 has stray or missing text.");
    assert_says(&report, "> (the end)");
}

#[test]
fn a_wrong_figure_in_a_later_case_is_placed_by_its_second_and_case() {
    let script = r#"input=$(cat)
        echo "$input" | "$ANTMILL" judge drops --case 1
        echo "$input" | "$ANTMILL" judge drops --case 2 | sed 's/^[01]/7/'"#;
    assert_says(&report(&Sandbox::new(), "drops", script), "second 1 of case 2");
}

#[test]
fn a_solution_that_never_reads_its_input_gives_a_wrong_answer() {
    let report = report(&Sandbox::new(), "ants", "echo 'The game is going on'");
    assert_says(&report, "Wrong answer on case 1 of seed 1.");
    assert_says(&report, r#"printf '1 1\n0 0 0\n1\n' > "$input" && sh solution.sh < "$input""#);
    assert_says(&report, "It read nothing from its standard input. If it opens files");
    assert_says(&report, "antmill check ants --seed 1 --cases 1 --timeout 2m -- sh solution.sh");
}

#[test]
fn invalid_utf8_and_terminal_commands_are_shown_as_escapes() {
    let report = report(&Sandbox::new(), "ants", r"printf '\377\376ok\033[2J\n'");
    assert_says(&report, r"> \xff\xfeok\u{1b}[2J");
    assert_says(&report, "not valid UTF-8");
}

#[test]
fn an_answer_that_changes_from_run_to_run_is_pointed_out() {
    assert_says(&report(&Sandbox::new(), "ants", "echo $$"), "went another way");
}

#[test]
fn a_command_that_cannot_start_or_an_output_that_cannot_be_written_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("mine", "");
    assert_says(&sandbox.run("check ants -- ./missing").refused(), "cannot start `./missing`");
    assert_says(&sandbox.run("check ants -- mine").refused(), "`chmod +x mine` and write ./mine");
    for (name, advice) in [("sol.py", "-- python3 sol.py"), ("sol.cpp", "compile it")] {
        sandbox.write(name, "");
        assert_says(&sandbox.run(&format!("check ants -- {name}")).refused(), advice);
    }
    assert_says(&sandbox.run("check ants -- 'sh mine'").refused(), "no shell");
    assert_says(&sandbox.run("check ants --output mine -- sh mine").refused(), "overwrite");
    assert_says(&sandbox.run("check ants --output no/x -- sh mine").refused(), "no folder");
}

#[test]
fn trailing_blanks_pass_with_a_warning_where_the_judge_rejects_them() {
    let said = |end: &str| {
        let script = format!(r#""$ANTMILL" judge drops | awk '{{ print $0 "{end}" }}'"#);
        check(&Sandbox::new(), "drops --cases 3", &script).ok().stderr
    };
    assert_says(&said(" "), "trailing blanks");
    assert_eq!(said(r"\r"), "");
}

#[test]
fn the_command_that_runs_the_input_gives_a_file_as_the_check_did() {
    let sandbox = Sandbox::new();
    let report = report(&sandbox, "ants", r#"[ -f /dev/stdin ] && exit 7; "$ANTMILL" judge ants"#);
    let command = report.split_once("Run this input\n").unwrap().1.lines().next().unwrap();
    assert_eq!(sandbox.shell(&format!("export TMPDIR=$PWD; {command}")).status, Some(7));
}

#[test]
fn standard_error_is_shown_whatever_the_fault() {
    let report = report(&Sandbox::new(), "ants", "echo 'Exception in thread' >&2");
    assert_says(&report, "Your standard error\n  Exception in thread");
}

#[test]
fn stray_or_missing_text_gets_no_board_and_a_no_break_space_is_shown() {
    let judge = r#""$ANTMILL" judge ants"#;
    for (script, phrase) in [
        (format!("echo debug; {judge}"), "> debug"),
        (format!("{judge} >/dev/null"), "It printed nothing."),
        (format!("{judge} | sed 's/ /\u{a0}/'"), r"> The\u{a0}game"),
    ] {
        let report = report(&Sandbox::new(), "ants", &script);
        assert_says(&report, phrase);
        assert_says(&report, "stray or missing text");
        assert!(!report.contains("After second"), "{report}");
    }
}

#[test]
fn an_output_that_is_standard_output_leaves_the_report_whole() {
    let sandbox = Sandbox::new();
    sandbox.shell(r#""$ANTMILL" check ants --output /dev/stdout -- echo wrong > report.txt"#);
    assert!(sandbox.read("report.txt").starts_with("1 1\n0 0 0\n1\nWrong answer on case 1"));
}
