//! Scenarios that are drawn, and rocks.

use super::{assert_refused, assert_same, run, saved_forms};
use crate::common::{Sandbox, assert_says};

const MAP: &str = "N.R.\n.xT.\nR..C\n";
const SHOW_MAP: &str = "show file --damage 5 --range 2";
const BOARD: &str = ".4..\n1..3\n..2.\n";
const SHOW_BOARD: &str = "show file '[[1,1]]'";

fn spaced(grid: &str, gap: &str) -> String {
    let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(gap) + "\n";
    grid.lines().map(row).collect()
}

/// As people type it, and as spreadsheets save it.
fn forms(grid: &str, game: &str) -> Vec<Vec<u8>> {
    let mut forms = Vec::from([" ", "\t", ",", ";", ", ", " | "].map(|gap| spaced(grid, gap)));
    forms.extend(["\t", ",", ";"].map(|gap| spaced(grid, gap).replace('.', "")));
    let quoted = spaced(grid, "\",\"").replace('.', "");
    forms.push(quoted.lines().map(|row| format!("\"{row}\"\n")).collect());
    for (form, quotes) in forms.clone().iter().zip(["\"\"\"", "'''"].iter().cycle()) {
        forms.push(format!("game = \"{game}\"\nmap = {quotes}\n{form}  {quotes}\n"));
    }
    forms.extend([
        grid.to_lowercase(),
        format!("# My level 2\n```\n{grid}```\nBy me\n"),
        format!("game = '{game}'\nmap = {:?}", Vec::from_iter(grid.lines())),
        format!("game = '{game}'\nmap = '{}'", grid.trim().replace('\n', "/")),
    ]);
    forms.into_iter().map(String::into_bytes).chain(saved_forms(grid)).collect()
}

#[test]
fn a_drawn_ant_map_is_its_keys() {
    let keys = "game = 'ants'\nn = 2\nm = 3\nrocks = [[0, 2], [2, 0]]\nfixed = [[1, 2]]\n\
                forbidden = [[1, 1]]";
    assert_same(SHOW_MAP, keys, forms(MAP, "ants"));
    let beside = "game = 'ants'\nmap = '..R./.xT./....'\nn = 2\nrocks = [[2, 0]]";
    assert_same(SHOW_MAP, keys, [&MAP.replace(['N', 'C'], "."), beside]);
}

#[test]
fn a_drawn_board_is_its_keys() {
    let keys = "game = 'drops'\nrows = 3\ncols = 4\ndrops = [[1,2,4], [2,1,1], [2,4,3], [3,3,2]]";
    assert_same(SHOW_BOARD, keys, forms(BOARD, "drops"));
    let digits = BOARD.replace('.', "0");
    let numbered = ",1,2,3,4\n1,0,4,0,0\n2,1,0,0,3\n3,0,0,2,0\n".to_owned();
    for line in [SHOW_BOARD, &format!("{SHOW_BOARD} --game drops")] {
        assert_same(
            line,
            keys,
            [&digits, &spaced(&digits, " "), &spaced(&digits, ",").replace('\n', ",\n"), &numbered],
        );
    }
}

#[test]
fn a_fault_in_a_drawn_scenario_is_named_with_its_place() {
    for (grid, phrase) in [
        (
            "N.Q.\n....\n...C",
            "file:1: in row 0, column 2 of the grid (counting from 0), `Q` is not",
        ),
        ("####\nR...\n...C", "in row 0, column 0 of the grid (counting from 0), `#` is not"),
        ("N...\n....\n..C.", "row 2, column 2 of the grid (counting from 0), the cake is drawn"),
        ("R...\n....\n...C", "[0,0] is the nest, where no rock can stand"),
        ("N...\n...\n...C", "file:2: row 1 of the grid has 3 marks"),
        (
            "0120\n0000\n5555",
            "file:3: in row 3, column 1 of the grid (counting from 1), `5` is not",
        ),
        ("0 0 1\n0 0\n0 0 0", "file:2: row 2 of the grid has 2 marks"),
        ("#N/A,4,0\n0,0,1", "in row 1, column 1 of the grid (counting from 1), `#N/A` is not"),
        ("0.0,4.0\n1.0,0.0", "`0.0` is not a known mark"),
        ("0 1 2\n0 7 0", "in row 2, column 2 of the grid"),
        (&"N..\n".repeat(17), "the grid has 17 rows and 3 columns, but n must be from 1 to 15"),
        (
            "game = 'ants'\nmap = \"\"\"\nN.\n.Q\"\"\"",
            "file:2: in row 1, column 1 of the grid (counting from 0), `Q`",
        ),
        ("game = 'ants'\nn = 4\nmap = 'N./.C'", "a key beside it says 4, not 1"),
        ("game = 'ants'\nmap = '5x5'", "`map` needs a drawn grid"),
    ] {
        assert_refused(SHOW_MAP, grid, phrase);
    }
    assert_refused("show file", MAP, "with a drawn map, --damage is needed too");
    assert_refused("show file", "...\n.x.", "this grid could be of either game");
}

#[test]
fn a_board_of_the_judges_size_is_printed_whole_and_read_back() {
    let digit = |cell: usize| char::from(b"0102030400"[cell * cell % 97 % 10]);
    let row = |row: usize| (0..100).map(move |column| digit(100 * row + column)).chain(['\n']);
    let board = String::from_iter((0..100).flat_map(row));
    let whole = run("show file --format map", &board).ok().stdout;
    assert_eq!(whole.lines().count(), 102);
    assert_same("search file --top 3 --format csv", &board, [whole]);
    assert_refused(
        "search file",
        run("show file '[[1,1]]'", &board).ok().stdout,
        "is a block of 3×3",
    );
}

#[test]
fn rocks_are_kept_off_the_ends_and_towers_off_them() {
    for (line, phrase) in [
        ("show ants.toml [] --rocks '[[3,4]]'", "--rocks: [3,4] is the cake, where no rock"),
        ("show ants.toml [] --rocks '[[9,1]]'", "--rocks: [9,1] is off the map"),
        ("show ants.toml '[[1,1]]' --rocks '[[1,1]]'", "[1,1] is a rock, where no tower"),
        ("search ants.toml --fixed '[[1,1]]' --rocks '[[1,1]]'", "--fixed: [1,1] is a rock"),
        ("search ants.toml --rocks '[[0,1],[1,0]]'", "the rocks block the path"),
        ("search drops.toml --rocks '[[1,1]]'", "--rocks: this flag is for ants"),
        ("show ants.toml [] --rocks '[[1,1]]' --format judge", "a judge input cannot hold rocks"),
    ] {
        assert_refused(line, "", phrase);
    }
}

#[test]
fn a_checkpoint_keeps_its_rocks() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", MAP);
    let search = "search map.txt --damage 5 --range 2 --towers 3 --checkpoint run.ckpt --resume";
    let whole = sandbox.run(search).ok().stdout;
    assert_says(&whole, "R rock");
    assert_eq!(sandbox.run("merge run.ckpt").ok().stdout, whole);
    assert_says(&sandbox.run(&format!("{search} --rocks '[[0,2]]'")).refused(), "rocks: [2,0]");
}
