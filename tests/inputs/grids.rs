//! A drawn grid works wherever a layout is read.

use serde_json::{Value, json};

use super::{ANTS, assert_refused, assert_same, run, saved_forms};
use crate::common::{Sandbox, assert_says};

const SHOW: &str = "show ants.toml file --format judge";
const SCORE: &str = "score ants.toml file --format csv";
const COORDINATES: &str = "[[0,3],[2,1]]";
const GRID: &str = "...T.\n.....\n.T...\n.....\n";
const AXES: &str = "    0  1  2  3  4
 0  N  .  .  T  .
 1  .  .  .  .  .
 2  .  T  .  .  .
 3  .  .  .  .  C
";

fn shown(line: &str, contents: &str) -> Value {
    run(&format!("{line} --format json"), contents).ok().json()["layout"].clone()
}

fn forms() -> Vec<String> {
    let between = |gap: &str| {
        let row = |row: &str| row.split_inclusive(|_| true).collect::<Vec<_>>().join(gap) + "\n";
        GRID.lines().map(row).collect::<String>()
    };
    vec![
        GRID.into(),
        GRID.replace('T', "#"),
        GRID.replace('T', "t"),
        GRID.replace("...", "…"),
        GRID.replace('.', "．").replace('T', "Ｔ"),
        GRID.trim_end().replace('\n', "/"),
        between(" "),
        between("\t"),
        between(","),
        format!("Layout\n{GRID}"),
        format!("# 2\nplans\n```\n{GRID}```\nT tower\n"),
        AXES.into(),
        AXES.trim().into(),
        AXES.replace("  ", " "),
        AXES.split_once('\n').unwrap().1.into(),
        format!("Layout\n{AXES}  N nest  C cake  T tower\n"),
        format!("{COORDINATES}\n\n{AXES}"),
    ]
}

#[test]
fn a_file_that_is_one_grid_is_a_layout_and_a_list() {
    assert_same(SHOW, COORDINATES, forms());
    assert_same(SHOW, COORDINATES, saved_forms(AXES).into_iter().chain(saved_forms(GRID)));
    assert_same(SCORE, &format!("layout\n{COORDINATES}\n"), forms());
    assert_eq!(shown("show ants.toml --from file", AXES), json!([[0, 3], [2, 1]]));
}

#[test]
fn a_grid_may_be_an_argument_or_standard_input() {
    let sandbox = Sandbox::new();
    sandbox.write("ants.toml", ANTS);
    sandbox.write("grid.txt", GRID);
    for scenario in ["ants.toml", "--map 3x4 --damage 5 --range 2"] {
        let show = |layout: &str| format!("show {scenario} '{layout}'");
        let expected = sandbox.run(&show(COORDINATES)).ok().stdout;
        assert_eq!(sandbox.run(&show(GRID)).ok().stdout, expected);
        assert_eq!(sandbox.run(&show("grid.txt")).ok().stdout, expected);
        for input in [&expected, GRID, COORDINATES, "[\n  [0, 3],\n  [2, 1]\n]\n"] {
            assert_eq!(sandbox.run_with_input(&show("-"), input).ok().stdout, expected);
        }
    }
    assert_says(&sandbox.run("show - -").refused(), "cannot both be standard input");
    assert_says(&sandbox.run("show ants.toml grd.txt").refused(), "grd.txt: cannot be read");
}

#[test]
fn a_cell_of_a_list_may_be_a_grid() {
    let clean = format!("name,layout\na,\"{COORDINATES}\"\nb,1 1\n");
    let cells = forms().into_iter().map(|grid| clean.replace(COORDINATES, &grid));
    assert_same(SCORE, &clean, cells);
    let one_line = GRID.trim_end().replace('\n', "/");
    let lists = [format!("layout\n\"{GRID}\"\n1 1\n"), format!("layout\n{one_line}\n1 1\n")];
    assert_same(SCORE, &format!("layout\n{COORDINATES}\n1 1\n"), lists);
}

#[test]
fn the_drawing_under_a_ranking_is_its_best_layout() {
    for game in ["ants", "drops"] {
        let best = run(&format!("search {game}.toml --horizon 99 --format json"), "").ok().json();
        let table = run(&format!("search {game}.toml --horizon 99"), "").ok().stdout;
        assert_eq!(shown(&format!("show {game}.toml file"), &table), best["ranking"][0]["layout"]);
    }
}

#[test]
fn a_drops_grid_counts_from_one_and_may_show_its_waterdrops() {
    for grid in
        [".S..\n....\n....\n...S", ". # . .\n4 . 3 .\n. . . .\n. . . #", ".S../4.3./..../...S"]
    {
        assert_eq!(shown("show drops.toml file", grid), json!([[1, 2], [4, 4]]));
    }
    let show = "show drops.toml file";
    assert_refused(show, "....\nS...\n....\n....", "row 2, column 1 of the grid (counting from 1)");
    assert_refused(show, "S...\n.2..\n....\n....", "`2` is a waterdrop, and the board has none");
    let whole = run("show drops.toml 1,1", "").ok().stdout;
    let after = whole.lines().skip(3).take(6).map(|line| format!("{}\n", &line[18..]));
    assert_refused(show, after.collect::<String>(), "this grid shows the game, and not its layout");
}

#[test]
fn a_grid_of_the_wrong_size_is_refused_with_its_row_and_column() {
    let map = "but the map has rows 0 to 3 and columns 0 to 4";
    let cases = [
        (
            GRID.replace(".T...", ".T.."),
            "file:3: row 2 of the grid has 4 marks, so it ends at column 3",
        ),
        (
            AXES.replace("T  .  .  .", "T . . . ."),
            "file:4: row 2 of the grid has 6 marks, so it ends at column 5",
        ),
        (GRID.replace(".\n", "\n"), "has 4 rows and 4 columns, so it ends at row 3, column 3"),
        (format!("{GRID}....."), "has 5 rows and 5 columns, so it ends at row 4, column 4"),
        (format!("{GRID}\n{GRID}"), "has 8 rows and 5 columns, so it ends at row 7, column 4"),
        ("..T..".into(), "has 1 row and 5 columns, so it ends at row 0, column 4"),
        (
            run("show ants.toml 1,1 --map 5x6", "").ok().stdout,
            "has 6 rows and 7 columns, so it ends at row 5, column 6",
        ),
    ];
    for (grid, cause) in cases {
        for line in [SHOW, SCORE] {
            assert_refused(line, &grid, &format!("{cause}, {map}"));
        }
    }
    let lost = AXES.replace(" 1  .  .  .  .  .\n", "");
    assert_refused(SHOW, lost, "file:3: the grid has row 2 where row 1 belongs");
}

#[test]
fn an_unknown_mark_is_refused_with_its_row_and_column() {
    for mark in ["?", "X", "x", "1", "S", "塔", "o"] {
        let cause = format!("in row 0, column 3 of the grid (counting from 0), `{mark}` is not a");
        assert_refused(SHOW, GRID.replace('T', mark), &cause);
        assert_refused(SCORE, format!("layout\n\"{}\"", GRID.replace('T', mark)), &cause);
    }
    assert_refused(SHOW, AXES.replace(" 2  .  T", " 2  .  1"), "file:4: in row 2, column 1");
    assert_refused(SHOW, GRID.replace('.', "_"), "in row 0, column 0");
    assert_refused(SHOW, GRID.replace(".T...", "ab?de"), "in row 2, column 0");
    assert_refused(SHOW, GRID.replace("...T.", "T...."), "[0,0] is the nest");
    assert_refused(
        SHOW,
        GRID.replace("...T.", "C..T."),
        "the cake is drawn, but it belongs at [3,4]",
    );
}

#[test]
fn a_text_with_two_layouts_is_refused() {
    let whole = run(&format!("show ants.toml {COORDINATES}"), "").ok().stdout;
    for two in
        [whole.repeat(2), format!("first\n{GRID}second plan\n{GRID}"), format!("{GRID}{AXES}")]
    {
        assert_refused(SCORE, two, "a second grid begins here");
    }
    let edited = whole.replacen(" 1  .", " 1  T", 1);
    assert_refused(SHOW, &edited, "file:2: the grid shows [[0,3],[1,0],[2,1]], but the line above");
    let redrawn = edited.replace(COORDINATES, "");
    assert_eq!(shown("show ants.toml file", &redrawn), json!([[0, 3], [1, 0], [2, 1]]));
    assert_refused(SHOW, "[[1,1]]\n[[2,2]]\n", "write --from file");
}

#[test]
fn a_block_of_a_spreadsheet_may_leave_its_free_points_empty() {
    let sheet = include_str!("../cases/lists/sheet_grid.tsv");
    let numbered =
        "\t0\t1\t2\t3\t4\n0\tN\t\t\tT\t\n1\tT\t\t\t\t\n2\t\t\tT\t\t\n3\t\t\t\t\t\n4\t\t\t\t\tC\n";
    for form in [sheet, &sheet.replace('\t', ","), &sheet.replace('\t', ";"), numbered] {
        for line in ["show ants.toml --map 4x4 file", "show ants.toml --map 4x4 --from file"] {
            assert_eq!(shown(line, form), json!([[0, 3], [1, 0], [2, 2]]), "{form:?}");
        }
    }
    // A spreadsheet saves only as far as it is filled.
    assert_refused(SHOW, ",,,T\nT,,,\n", "the grid has 2 rows and 4 columns");
}
