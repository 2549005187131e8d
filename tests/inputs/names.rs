//! Users' text stays text.

use unicode_width::UnicodeWidthStr;

use super::{ANTS, run};
use crate::common::{Sandbox, assert_says};

/// Equal layouts keep their order, so the ranking has the names in this one.
fn list(names: &[&str]) -> String {
    let row = |name: &&str| format!("\"{}\",\"[[1,1]]\",end\n", name.replace('"', "\"\""));
    format!("name,layout,note\n{}", names.iter().map(row).collect::<String>())
}

fn names_in_json(list: impl AsRef<[u8]>) -> Vec<String> {
    let json = run("score ants.toml file --format json", list).ok().json();
    let rows = json["ranking"].as_array().unwrap();
    rows.iter().map(|row| row["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_formula_is_written_as_text_and_reads_back_unchanged() {
    let names = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "=HYPERLINK(\"x\",\"y\")"];
    let ranking = run("score ants.toml file --format csv", list(&names)).ok().stdout;
    let mut reader = csv::Reader::from_reader(ranking.as_bytes());
    let column = reader.headers().unwrap().iter().position(|header| header == "name").unwrap();
    let cells: Vec<String> = reader.records().map(|row| row.unwrap()[column].to_owned()).collect();
    assert_eq!(cells, names.map(|name| format!("'{name}")));
    assert_eq!(names_in_json(ranking), names);
}

#[test]
fn a_formula_in_a_header_is_written_as_text() {
    let ranking = run("score ants.toml file --format csv", "layout,=A1\n[],x\n").ok().stdout;
    assert_says(&ranking, ",'=A1");
}

#[test]
fn names_in_any_script_read_back_unchanged() {
    let names = ["城墙", "Müller; \"B\"", "стена", "جدار", "🐜", "'tis", "007", "two\nlines"];
    let ranking = run("score ants.toml file --format csv", list(&names)).ok().stdout;
    assert_eq!(names_in_json(ranking), names);
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let good = list(&["a\x1b[2Jb\x07\u{9b}c\u{202e}d"]).replace("note", "no\x1bte");
    let bad = good.replace("1,1", "9,9");
    let runs = [
        run("score ants.toml file", &good).ok(),
        run("show ants.toml --from file --rank 1", &good).ok(),
        run("show ants.toml --from file --name a[2Jbcd", &good),
        run("score ants.toml file", bad),
    ];
    for finished in runs {
        let shown = finished.stdout + &finished.stderr;
        assert!(!shown.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{shown:?}");
    }
}

#[test]
fn chinese_names_line_up_in_the_table() {
    let table = run("score ants.toml file", list(&["城墙方案", "wall", "墙 b"])).ok().stdout;
    let before_notes = table.lines().filter_map(|line| line.split_once(" end"));
    let widths: Vec<usize> = before_notes.map(|(start, _)| start.width()).collect();
    assert_eq!(widths, [widths[0]; 3], "{table}");
}

#[test]
fn only_a_file_with_text_outside_ascii_has_the_mark_that_excel_needs() {
    for (name, marked) in [("城墙", true), ("wall", false)] {
        let sandbox = Sandbox::new();
        sandbox.write("ants.toml", ANTS);
        sandbox.write("plans.csv", list(&[name]));
        let stdout =
            sandbox.run("score ants.toml plans.csv --format csv --out out.csv").ok().stdout;
        assert!(stdout.starts_with("rank,"));
        assert_eq!(
            sandbox.read("out.csv"),
            if marked { format!("\u{feff}{stdout}") } else { stdout }
        );
    }
}
