use super::{ANTS, assert_refused, assert_same, run, saved_forms};
use crate::common::Sandbox;

const ANTS_INPUT: &str = "3 5\n2 1 2\n2 2\n1 3\n50\n";
const DROPS_INPUT: &str = "4 4 2 10\n2 1 4\n2 3 3\n2 2\n3 3 1 5\n1 1 4\n1 3\n";
const USES: [(&str, &str); 4] = [
    ("judge ants file", ANTS_INPUT),
    ("judge drops file", DROPS_INPUT),
    ("search file --game ants --format csv", ANTS_INPUT),
    ("search file --game drops --case 2 --format csv", DROPS_INPUT),
];

#[test]
fn it_does_not_matter_how_a_judge_input_was_saved() {
    for (line, clean) in USES {
        assert_same(line, clean, saved_forms(clean));
    }
}

#[test]
fn any_white_space_separates_numbers() {
    for (line, clean) in USES {
        let spaces =
            [" ", "\n", "\t", "   ", "\u{a0}", "\u{3000}", "\u{202f}", "\u{200b} ", "\x0b"];
        assert_same(line, clean, spaces.map(|space| clean.replace([' ', '\n'], space)));
        assert_same(line, clean, [format!("{clean}\x1a")]);
    }
}

#[test]
fn digits_may_be_full_width() {
    for (line, clean) in USES {
        assert_same(line, clean, [clean.replace('2', "２")]);
    }
}

#[test]
fn a_dash_is_standard_input() {
    for (line, clean) in USES {
        let piped = Sandbox::new().run_with_input(&line.replace("file", "-"), clean);
        assert_eq!(piped.ok().stdout, run(line, clean).stdout);
    }
}

#[test]
fn too_few_numbers_are_told_by_what_was_expected() {
    let few = "too few numbers: the input ends";
    assert_refused(
        "judge ants file",
        "3 5\n2 1 2\n2 2\n",
        &format!("file:3: {few} before tower 2"),
    );
    assert_refused("judge ants file", "3 5\n1 1 2\n2 2\n", &format!("{few} before the horizon"));
    assert_refused("judge drops file", "4 4 2 10\n2 1 4\n2 3", "waterdrop 2 of 2, `x y size`");
}

#[test]
fn too_many_numbers_are_told_by_what_was_expected() {
    let input = "3 5\n1 1 2\n2 2\n1 3\n50\n";
    assert_refused("judge ants file", input, "file:4: too many numbers: expected 8 for 1 tower");
}

#[test]
fn a_word_among_the_numbers_is_named_with_its_line() {
    let expected = "file:3: expected tower 1 of 1, `x y`, but `2,2` is not a whole number";
    assert_refused("judge ants file", "3 5\n1 1 2\n2,2\n5\n", expected);
}

#[test]
fn points_where_nothing_can_stand_are_refused() {
    let tower = |at| format!("3 5\n1 1 2\n{at}\n5\n");
    assert_refused("judge ants file", tower("4 0"), "file:3: tower 1: [4,0] is off the map");
    assert_refused("judge ants file", tower("-1 0"), "[-1,0] is off the map");
    assert_refused("judge ants file", tower("0 0"), "[0,0] is the nest");
    assert_refused("judge ants file", tower("3 5"), "[3,5] is the cake");
    assert_refused("judge drops file", "4 4 1 9\n2 1 4\n2 1\n", "[2,1] holds a waterdrop");
    assert_refused("judge drops file", "4 4 2 9\n2 1 4\n2 1 1\n3 3", "[2,1] holds two waterdrops");
    assert_refused("judge drops file", "4 4 1 9\n0 1 4\n2 1\n", "[0,1] is off the board");
}

#[test]
fn a_judge_input_given_as_a_scenario_asks_for_the_game() {
    assert_refused("search file", ANTS_INPUT, "add --game ants or --game drops");
}

#[test]
fn a_scenario_given_as_a_judge_input_is_recognised() {
    assert_refused("judge ants file", ANTS, "this looks like a TOML scenario");
}

#[test]
fn several_drops_cases_ask_for_one() {
    assert_refused("search file --game drops", DROPS_INPUT, "pick one with --case, from 1 to 2");
    assert_refused("search file --game drops --case 3", DROPS_INPUT, "file has 2 cases");
}
