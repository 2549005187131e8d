//! `antmill sweep`.

use super::{csv, sandbox};
use crate::common::{assert_says, project_path};

/// Two towers hold to this horizon, and one does not.
const SHORT: &str = "ants.toml --horizon 3000";
const FIRST: &str = "layout\n\"[[1,1]]\"\n";

#[test]
fn from_given_layouts_each_row_is_the_winner_of_a_search_with_the_same_budget() {
    let sandbox = sandbox();
    sandbox.write("first.csv", FIRST);
    let mut expected = "survival,held,carried,kills,towers,layout,proved\n".to_owned();
    for (towers, proved) in [(0, true), (1, true), (2, true), (3, false)] {
        let ranking = csv(
            &sandbox,
            &format!("search ants.toml --towers {towers} --evals 300 --from first.csv"),
        );
        let winner = ranking.lines().nth(1).unwrap().strip_prefix("1,").unwrap();
        expected += &format!("{winner},{proved}\n");
    }
    let swept =
        sandbox.run("sweep ants.toml --towers 0..3 --evals 300 --from first.csv --format csv").ok();
    assert_eq!(swept.stdout, expected);
    assert_says(&swept.stderr, "With 3 towers, a better layout may exist.");
}

#[test]
fn the_fewest_is_proved_only_if_every_smaller_count_is() {
    for (line, answer) in [
        (
            format!("{SHORT} --towers 1..2"),
            "The fewest towers that hold to the horizon: 2, proved.",
        ),
        (format!("{SHORT} --towers 2..2"), "The fewest found that hold to the horizon: 2;"),
        (format!("{SHORT} --towers 1..2 --strategy anneal"), "The fewest found"),
        (format!("{SHORT} --towers 1..1"), "No layout of these sizes can hold to the horizon."),
        ("ants.toml --towers 1..2 --evals 5".into(), "No layout was found that can hold"),
        ("ants.toml --towers 1..2 --horizon 50".into(), "It takes no towers to hold"),
        (
            "drops.toml --starts 1..3 --objective clear".into(),
            "The fewest starts that crack every waterdrop: 2, proved.",
        ),
    ] {
        assert_says(&sandbox().run(&format!("sweep {line}")).ok().stderr, answer);
    }
}

#[test]
fn each_count_begins_from_the_best_of_the_count_below() {
    let sandbox = sandbox();
    let board = project_path("configs/drops-clear.toml");
    let sweep = format!("sweep {} --starts 4..5 --evals 3000 --log log.csv", board.display());
    let ranking = sandbox.run(&format!("{sweep} --format json")).ok().json();
    let best = ranking["ranking"][0]["layout"].as_array().unwrap();
    let log = sandbox.read("log.csv");
    let first_of_five = log.lines().nth(3_001).unwrap();
    best.iter().for_each(|start| assert_says(first_of_five, &start.to_string()));
}

#[test]
fn auto_proves_two_starts_on_a_large_board_and_the_summary_gives_both_bounds() {
    let sandbox = sandbox();
    let board = project_path("configs/drops-clear.toml");
    let pairs = sandbox.run(&format!("search {} --starts 2 --format json", board.display()));
    assert_eq!(pairs.ok().json()["proved"], true);

    sandbox.write("board.txt", "4.....\n.4....\n..4...\n...4..\n....4.\n.....4\n");
    let sweep = "sweep board.txt --objective clear --evals 100";
    let bounded = sandbox.run(&format!("{sweep} --starts 1..4")).ok().stderr;
    assert_says(
        &bounded,
        "it takes between 2 and 3 starts. Fewer than 2 are proved to fall short.",
    );
    assert_says(&bounded, "With 3 or 4 starts the row is enough");
    let short = sandbox.run(&format!("{sweep} --starts 1..2")).ok().stderr;
    assert_says(&short, "It takes at least 2 starts, proved.");
}

#[test]
fn a_count_with_no_legal_layout_is_named_and_passed_over() {
    let sweep = "sweep --map 2x2 --damage 1 --range 1 --horizon 100 --format csv";
    let swept = sandbox().run(&format!("{sweep} --towers 4..6")).ok();
    assert_eq!(swept.stdout.lines().count(), 2);
    assert_says(&swept.stderr, "there is no row for 5 or 6 towers");
    assert_says(&sandbox().run(&format!("{sweep} --towers 5..6")).refused(), "at most 4 towers");
}

#[test]
fn the_counts_share_the_time_and_each_row_from_given_layouts_can_be_repeated() {
    let sandbox = sandbox();
    sandbox.write("first.csv", FIRST);
    let sweep = "sweep --map 7x7 --damage 1 --range 2 --horizon 200 --towers 8..9 --format csv";
    let mut runs =
        (0..8).map(|doublings| format!("{sweep} --from first.csv --time {}ms", 300 << doublings));
    let swept = runs.find_map(|line| {
        Some(sandbox.run(&line).ok()).filter(|swept| swept.stdout.lines().count() == 3)
    });
    let swept = swept.unwrap();
    let search = super::suggested(&swept.stderr, "Stopped by --time. To repeat a row");
    let flags: Vec<_> = swept.stderr.lines().filter(|line| line.starts_with("    --")).collect();
    assert_eq!(flags.len(), 2);
    for (flags, row) in flags.into_iter().zip(swept.stdout.lines().skip(1)) {
        let winner = format!("\n1,{}\n", row.strip_suffix(",false").unwrap());
        assert_says(&csv(&sandbox, &format!("{search} {flags}")), &winner);
    }
}

#[test]
fn counts_that_make_no_sense_are_refused() {
    for (line, cause) in [
        ("ants.toml", "as in --towers 1..4"),
        ("drops.toml", "as in --starts 1..4"),
        ("ants.toml --towers 4..2", "the smaller count goes first: 2..4"),
        ("ants.toml --towers few", "expected a count, or FIRST..LAST"),
        ("ants.toml --towers 1..99999999999", "from 0 to 64"),
        ("drops.toml --starts 0..2", "from 1 to 16"),
    ] {
        assert_says(&sandbox().run(&format!("sweep {line}")).refused(), cause);
    }
}
