//! What `show` draws.

use super::with_scenarios;
use crate::common::{Sandbox, assert_says};

#[test]
fn a_moment_of_the_ants_sample_has_the_judges_ants() {
    let shown = Sandbox::new().run_with_input("show --game ants - --at 5", "3 5\n1 1 2\n2 2\n5\n");
    let shown = shown.ok().stdout;
    assert_says(&shown, "\n 0  N  5  4  3  2  . ");
    assert_says(&shown, "\n 1  .  .  .  .  1  . ");
    assert_says(&shown, "\n 2  .  .  T  .  .  . ");
    assert_says(&shown, "1  [1,4]            5      1  3 of 4\n");
    assert_says(&shown, "still safe at the horizon, second 5.");
}

#[test]
fn the_drops_sample_is_drawn_before_and_after() {
    let shown = with_scenarios().run("show drops.toml [[4,4]]").ok().stdout;
    assert_says(&shown, "\n 2  4  .  3  4     2  *  .  *  *\n");
    assert_says(&shown, "\n 4  .  .  4  S     4  .  .  *  .\n");
    assert_says(&shown, "4 of the 5 waterdrops.");
    assert_says(&shown, "At [2,1], in second 5.");
}

#[test]
fn the_largest_fields_fit_80_columns_and_a_pipe_gets_no_colour() {
    let sandbox = Sandbox::new();
    sandbox.write("huge.in", "1000 1000 2 10000000\n1 1000 4\n1000 1000 4\n1 1\n");
    let ants = "--map 15x15 --damage 1000000 --range 100 --horizon 20000 [[7,7],[15,14]]";
    for arguments in [ants, &format!("{ants} --at 9999"), "--game drops huge.in --at 1500"] {
        let shown = sandbox.run(&format!("show {arguments}")).ok().stdout;
        assert!(shown.lines().all(|line| line.chars().count() <= 80), "{shown}");
        assert!(!shown.contains('\x1b'), "{shown}");
    }
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let sandbox = with_scenarios();
    sandbox.write("plans.csv", "name,layout\n\x1b[2Jgone,\"[[1,1]]\"\n");
    let output =
        sandbox.command("show ants.toml --from plans.csv").env("CLICOLOR_FORCE", "1").output();
    let shown = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(shown.contains("\x1b[1m") && !shown.contains("\x1b[2J"), "{shown}");
}

#[test]
fn the_survivors_are_listed_with_their_cells() {
    let sandbox = with_scenarios();
    sandbox.write("board.txt", "S4.3\n....\n2.2.\n");
    let story = sandbox.run("show board.txt").ok().stdout;
    assert_says(&story, "1 of size 2, at [3,3]. 1 of size 3, at [3,1]. 1 of size 4, at\n");
}
