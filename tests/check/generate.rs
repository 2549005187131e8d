use std::collections::HashSet;

use crate::common::{Sandbox, assert_says};

fn pairs_pass_a_strict_judge(count: usize) {
    let sandbox = Sandbox::new();
    for game in ["ants", "drops"] {
        sandbox.run(&format!("generate {game} --seed 5 --count {count} --output a/test")).ok();
        let mut inputs = HashSet::new();
        for name in (1..=count).map(|number| format!("a/test/{game}-5-{number:04}")) {
            let answer = sandbox.run(&format!("judge {game} --strict {name}.in")).ok().stdout;
            assert_eq!(answer, sandbox.read(&format!("{name}.out")), "{name}");
            inputs.insert(sandbox.read(&format!("{name}.in")));
        }
        assert!(inputs.len() > count * 9 / 10, "{}", inputs.len());
    }
}

#[test]
fn generated_pairs_pass_a_strict_judge() {
    pairs_pass_a_strict_judge(100);
}

#[test]
#[ignore = "slow"]
fn a_thousand_pairs_of_each_game_pass_a_strict_judge() {
    pairs_pass_a_strict_judge(1_000);
}

#[test]
fn a_seed_gives_one_input_which_is_also_its_first_file() {
    let sandbox = Sandbox::new();
    let input = sandbox.run("generate drops --seed 2").ok().stdout;
    assert_ne!(sandbox.run("generate drops --seed 3").ok().stdout, input);
    sandbox.run("generate drops --seed 2 --output .").ok();
    assert_eq!(sandbox.read("drops-2-0001.in"), input);
}

#[test]
fn a_count_needs_a_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "");
    assert_says(&sandbox.run("generate ants --count 2").refused(), "--output");
    assert_says(&sandbox.run("generate ants --output file").refused(), "cannot make the folder");
}
