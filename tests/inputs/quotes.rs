//! Quotes that are stray, lost or padded never change a list's layouts in silence.

use std::fs;

use super::{assert_refused, assert_same, run};
use crate::common::{Finished, Sandbox, assert_says, project_path};

const SCORE: &str = "score ants.toml file --format csv";

/// Scores a file of `tests/cases/lists`.
pub fn score_case(name: &str, flags: &str) -> Finished {
    let sandbox = Sandbox::new();
    sandbox.write(name, fs::read(project_path("tests/cases/lists").join(name)).unwrap());
    sandbox.run(&format!("score --map 3x5 --damage 1 --range 2 {name} {flags}"))
}

/// One column of a JSON ranking, sorted.
pub fn column(ranking: Finished, key: &str) -> Vec<String> {
    let json = ranking.ok().json();
    let cells = json["ranking"].as_array().unwrap().iter().map(|row| row[key].as_str().unwrap());
    let mut cells: Vec<String> = cells.map(String::from).collect();
    cells.sort();
    cells
}

fn notes(list: &str) -> Vec<String> {
    column(run("score ants.toml file --format json", list), "note")
}

#[test]
fn a_stray_quote_is_refused_at_its_line() {
    assert_says(&score_case("stray_quote.csv", "").refused(), "stray_quote.csv:2: a quote opens");
    let lists = [
        "layout,note\n1 1,\"wall\n\"[[2,2]]\",b\n",
        "layout,note\n1 1, \"wall\n2 2,b\n",
        "layout,note\n1 1,\"wall\n2 2,\", or not\"\n",
        "layout\tnote\n1 1\t\"wall\n2 2\t\"old\" plan\n",
        "name,x,y\n\"a,1,1\nb,2,2\n\"c\",1,2\n",
    ];
    for list in lists {
        assert_refused(SCORE, list, "file:2: a quote opens in this row");
    }
    assert_refused(SCORE, "name;layout;note\n\"a;1 1;\"b\";2 2\n", "file:2: a quote in this row");
    assert_refused(SCORE, "layout,\"note\n1 1,a\n", "file:1: a quote opens in this row");
}

#[test]
fn a_file_that_is_cut_short_is_refused_at_its_last_line() {
    assert_says(&score_case("cut_short.csv", "").refused(), "cut_short.csv:4: a quote opens");
    for end in ["b,\"(1,2)\n", "b, \"(1,2)", "b,\"(1,2)\",\"a no"] {
        assert_refused(SCORE, format!("name,layout,note\na,1 1\n{end}"), "file:3: a quote opens");
    }
    let ranking = run(SCORE, "layout,note\n1 1,\"say \"\"hi\"\"\"\n").ok().stdout;
    for end in ["say \"", "]]\","] {
        let cut = &ranking[..ranking.find(end).unwrap() + end.len()];
        assert_refused(SCORE, cut, "file:2: the file is cut short");
    }
}

#[test]
fn spaces_may_stand_round_a_quoted_cell() {
    let names = column(score_case("space_before_quote.csv", "--format json"), "name");
    assert_eq!(names, ["corner", "wall, east"]);
    let clean = "\"a, b\",layout,note\n\"1, 2\",\"[[1,1],[2,2]]\",\"two \"\"x\"\"\nlines\"\n";
    let padded = |space: &str| {
        format!(
            "{space}\"a, b\"{space},layout,{space}\"note\"\n{space}\"1, 2\",{space}\
             \"[[1,1],[2,2]]\"{space},{space}\"two \"\"x\"\"\nlines\"{space}\n"
        )
    };
    assert_same(SCORE, clean, [" ", "   ", "\t", "\u{a0}", "\u{3000}"].map(padded));
}

#[test]
fn a_quote_that_is_only_text_stays() {
    let list =
        "layout,note\n1 1,5\" wide\n1 2,the \"old\" one\n1 3, \"old\" plan\n2 1,\"a\n\nb\"\n";
    assert_eq!(notes(list), ["\"old\" plan", "5\" wide", "a\n\nb", "the \"old\" one"]);
    assert_eq!(run(&format!("{SCORE} --quiet"), list).stderr, "");
}

#[test]
fn a_row_between_two_quotes_is_text_with_a_warning() {
    let dittos = "layout;note\n[[1,1]];wall\n[[1,2]];\"\n[[1,3]];\"\n";
    assert_eq!(notes(dittos), ["[[1,3]];", "wall"]);
    for line in [SCORE, "show ants.toml --from file", "search ants.toml --from file --quiet"] {
        let warning = "warning: file:3: the quoted cell that runs from here to line 4";
        assert_says(&run(line, dittos).ok().stderr, warning);
    }
}
