use super::cases::{self, ANTS_SAMPLE, Case, DROPS_SAMPLE};
use crate::common::{Sandbox, assert_says};

#[test]
fn every_ants_case_is_answered_byte_for_byte() {
    let sandbox = Sandbox::new();
    for Case { input, output } in cases::all_ants() {
        assert_eq!(sandbox.run_with_input("judge ants", &input).ok().stdout, output, "{input}");
    }
}

#[test]
fn every_drops_case_is_answered_byte_for_byte() {
    let sandbox = Sandbox::new();
    for Case { input, output } in cases::named("drops") {
        assert_eq!(sandbox.run_with_input("judge drops", &input).ok().stdout, output, "{input}");
    }
}

#[test]
fn a_file_saved_on_windows_gets_the_same_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("game.in", format!("\u{feff}{}", ANTS_SAMPLE.trim_end().replace('\n', "\r\n")));
    let plain = sandbox.run_with_input("judge ants", ANTS_SAMPLE).ok();
    assert_eq!(sandbox.run("judge ants game.in").ok().stdout, plain.stdout);
}

#[test]
fn one_drops_case_can_be_picked() {
    let sandbox = Sandbox::new();
    sandbox.write("two.in", format!("1 3 1 5\n1 3 2\n1 1\n{DROPS_SAMPLE}"));
    assert_eq!(sandbox.run("judge drops two.in --case 1").ok().stdout, "1 3\n");
    assert_eq!(sandbox.run("judge drops two.in --case 2").ok().stdout, "0 5\n0 3\n0 2\n1 3\n0 1\n");
    for missing in [0, 3] {
        let message = sandbox.run(&format!("judge drops two.in --case {missing}")).refused();
        assert_says(&message, "two.in has 2 cases");
    }
}

#[test]
fn a_bad_later_case_leaves_no_partial_answer() {
    let input = format!("{DROPS_SAMPLE}4 4 1 10\n2 2 9\n1 1\n");
    let message = Sandbox::new().run_with_input("judge drops", input).refused();
    assert_says(&message, "standard input:9");
    assert_says(&message, "case 2");
}

#[test]
fn a_flag_of_the_other_game_is_refused() {
    let sandbox = Sandbox::new();
    assert_says(&sandbox.run("judge ants --case 2").refused(), "for drops");
    assert_says(&sandbox.run("judge drops --trace --pheromone").refused(), "for ants");
    assert_says(&sandbox.run("judge drops --trace --shots").refused(), "for ants");
}
