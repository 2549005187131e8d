use std::collections::BTreeMap;

use super::cases::{self, ANTS_SAMPLE, Case, DROPS_SAMPLE};
use crate::common::{Sandbox, assert_says};

pub fn field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.split(' ').find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
}

/// The judge's answer that the last second of an ants trace stands for.
fn last_ants_answer(trace: &str) -> String {
    let head = trace.lines().rfind(|line| line.contains(" ants=")).unwrap();
    let verdict = match field(head, "theft").unwrap() {
        "1" => format!("Game over after {} seconds", field(head, "t").unwrap()),
        _ => "The game is going on".into(),
    };
    let ants = trace[trace.rfind(head).unwrap()..].lines().skip(1);
    let ants =
        ants.map(|line| ["age", "level", "hp", "x", "y"].map(|key| field(line, key).unwrap()));
    let ants: String = ants.map(|numbers| numbers.join(" ") + "\n").collect();
    format!("{verdict}\n{}\n{ants}", field(head, "ants").unwrap())
}

/// The judge's answers that the last second of each case in a drops trace stands for.
fn last_drops_answers(trace: &str) -> String {
    let mut cases: BTreeMap<u32, (&str, String)> = BTreeMap::new();
    for line in trace.lines().filter(|line| line.contains(" waterdrop ")) {
        let now = field(line, "t").unwrap();
        let (second, answer) =
            cases.entry(field(line, "case").unwrap().parse().unwrap()).or_default();
        if *second != now {
            (*second, *answer) = (now, String::new());
        }
        *answer += &match field(line, "cracked") {
            Some(second) => format!("0 {second}\n"),
            None => format!("1 {}\n", field(line, "size").unwrap()),
        };
    }
    cases.into_values().map(|(_, answer)| answer).collect()
}

#[test]
fn the_last_second_of_an_ants_trace_is_the_answer() {
    let sandbox = Sandbox::new();
    for Case { input, output } in cases::all_ants() {
        let stolen_in =
            output.strip_prefix("Game over after ").and_then(|rest| rest.split(' ').next());
        let end = stolen_in.or(input.split_whitespace().last()).unwrap();
        let first = end.parse::<u32>().unwrap().saturating_sub(20);
        let trace = sandbox.run_with_input(&format!("judge ants --trace {first}.."), &input).ok();
        assert_eq!(last_ants_answer(&trace.stdout), output, "{input}");
    }
}

#[test]
fn the_last_second_of_a_drops_trace_is_the_answer() {
    let sandbox = Sandbox::new();
    for Case { input, output } in cases::named("drops") {
        let trace = sandbox.run_with_input("judge drops --trace", &input).ok();
        assert_eq!(last_drops_answers(&trace.stdout), output, "{input}");
    }
}

#[test]
fn each_second_of_a_drops_trace_is_the_answer_for_that_horizon() {
    let sandbox = Sandbox::new();
    for second in 1..=10 {
        let shorter = DROPS_SAMPLE.replacen("10", &second.to_string(), 1);
        let answer = sandbox.run_with_input("judge drops", shorter).ok();
        let trace = sandbox.run_with_input(&format!("judge drops --trace {second}"), DROPS_SAMPLE);
        assert_eq!(last_drops_answers(&trace.ok().stdout), answer.stdout, "second {second}");
    }
}

#[test]
fn an_ants_trace_has_the_documented_form() {
    let trace = Sandbox::new().run_with_input("judge ants --trace ..2 --pheromone", ANTS_SAMPLE);
    let expected = "\
t=1 ants=1 theft=0
t=1 ant age=1 level=1 hp=4 x=0 y=1 cake=0
t=1 pheromone x=0 y=0 amount=1
t=2 ants=2 theft=0
t=2 ant age=2 level=1 hp=3 x=0 y=2 cake=0
t=2 ant age=1 level=1 hp=4 x=0 y=1 cake=0
t=2 pheromone x=0 y=0 amount=2
t=2 pheromone x=0 y=1 amount=1
";
    assert_eq!(trace.ok().stdout, expected);
}

#[test]
fn a_drops_trace_has_the_documented_form() {
    let trace = Sandbox::new().run_with_input("judge drops --trace", "2 3 1 9\n1 2 4\n1 1\n");
    let expected = "\
case=1 t=1 waterdrop x=1 y=2 cracked=1
case=1 t=1 drop x=1 y=2 heading=east
case=1 t=1 drop x=1 y=2 heading=south
case=1 t=1 drop x=1 y=2 heading=west
case=1 t=1 drop x=1 y=2 heading=north
case=1 t=1 drop x=2 y=1 heading=south
case=1 t=2 waterdrop x=1 y=2 cracked=1
case=1 t=2 drop x=1 y=1 heading=west
case=1 t=2 drop x=1 y=3 heading=east
case=1 t=2 drop x=2 y=2 heading=south
case=1 t=3 waterdrop x=1 y=2 cracked=1
";
    assert_eq!(trace.ok().stdout, expected);
}

#[test]
fn the_file_may_follow_a_bare_trace_flag() {
    let sandbox = Sandbox::new();
    sandbox.write("game.in", ANTS_SAMPLE);
    let expected = sandbox.run("judge ants game.in --trace 1..5").ok().stdout;
    assert_eq!(sandbox.run("judge ants --trace game.in").ok().stdout, expected);
}

#[test]
fn a_stretch_that_is_backwards_or_after_the_end_is_explained() {
    let sandbox = Sandbox::new();
    sandbox.write("game.in", ANTS_SAMPLE);
    assert_says(&sandbox.run("judge ants game.in --trace 5..2").refused(), "write 2..5");
    let late = sandbox.run("judge ants game.in --trace 9..").ok();
    assert_eq!(late.stdout, "");
    assert_says(&late.stderr, "ends in second 5");
}
