//! CSV for spreadsheets that expect commas, and for those that expect semicolons.

use super::quotes::{column, score_case};
use super::{ANTS, run};
use crate::common::{Sandbox, assert_says};

fn cells(csv: &str, delimiter: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(delimiter).has_headers(false).from_reader(csv.as_bytes());
    reader.into_records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

/// The note as a comma-separated ranking has it.
fn written(note: &str) -> String {
    let ranking = run("score ants.toml file --format csv", format!("layout,note\n[],\"{note}\"\n"));
    cells(&ranking.ok().stdout, b',')[1][7].clone()
}

#[test]
fn signed_numbers_stay_numbers() {
    let ranking = score_case("signed_numbers.csv", "--format csv").ok().stdout;
    let mut changes: Vec<_> =
        cells(&ranking, b',')[1..].iter().map(|row| row[7..9].join(" ")).collect();
    changes.sort();
    assert_eq!(changes, ["a -1e-3", "b -5%", "c +3", "d '-2+3"]);
    for number in ["-5", "-.5", "+1.5E+10", "-1,5", "-1,200.50", "-1.200,50", "-5 %", "-$5", "+5 €"]
    {
        assert_eq!(written(number), number);
    }
    for formula in ["-", "-inf", "+e5", "-1e", "--1", "-1.2.3", "-5%%", "-$A$1", "-1e3+A1", "+1 2"]
    {
        assert_eq!(written(formula), format!("'{formula}"));
    }
}

#[test]
fn a_number_that_the_first_release_guarded_reads_back_without_its_guard() {
    let ranking = run("score ants.toml file --format json", "layout,change\n[],'+3\n");
    assert_eq!(column(ranking, "change"), ["+3"]);
}

#[test]
fn a_formula_behind_another_separator_is_guarded() {
    assert_eq!(written("a;=1+1"), "a;'=1+1");
    assert_eq!(written("a\t@x; +y\n=z"), "a\t'@x;' +y\n'=z");
    for harmless in ["a; b", "a, -b", "1;-5;3", "a=b"] {
        assert_eq!(written(harmless), harmless);
    }
}

#[test]
fn every_command_can_write_semicolons_and_they_read_back() {
    let sandbox = Sandbox::new();
    sandbox.write("ants.toml", ANTS);
    sandbox.write("plans.csv", "name,layout\n\"a;b, c\",\"[[1,1],[2,2]]\"\n-5%,[]\n");
    let lines = [
        "search ants.toml --horizon 99 --checkpoint run.ckpt --resume",
        "merge run.ckpt",
        "sweep ants.toml --horizon 99 --towers 1..2",
        "score ants.toml plans.csv",
        "show ants.toml [[1,1],[2,2]]",
    ];
    for line in lines {
        let commas = sandbox.run(&format!("{line} --format csv --out commas.csv")).ok().stdout;
        let line = format!("{line} --format csv --separator semicolon --out semicolons.csv");
        let semicolons = sandbox.run(&line).ok().stdout;
        assert_says(&semicolons, "survival;held;");
        assert_eq!(sandbox.read("semicolons.csv"), semicolons);
        assert_eq!(cells(&semicolons, b';'), cells(&commas, b','));
        let again = |file| sandbox.run(&format!("score ants.toml {file} --format csv")).ok().stdout;
        assert_eq!(again("semicolons.csv"), again("commas.csv"));
    }
}

#[test]
fn a_list_may_declare_its_separator() {
    let declared = include_str!("../cases/lists/declared_separator.csv");
    let forms = ["|", ";", "\t"].map(|separator| declared.replace('|', separator));
    let clean = "name,layout\ncorner,\"[[1,1],[2,2]]\"\n";
    super::assert_same("score ants.toml file --format csv", clean, forms);
}

#[test]
fn rows_with_more_points_than_the_scenario_has_are_warned_of() {
    let said = |layout: &str| {
        super::run("score ants.toml file", format!("layout\n\"{layout}\"")).ok().stderr
    };
    assert!(
        said("[[1,1],[2,2],[3,3]]").contains("more than the scenario's 2 towers stand in 1 row")
    );
    assert!(!said("[[1,1],[2,2]]").contains("warning"));
}
