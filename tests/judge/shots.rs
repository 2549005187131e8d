use super::cases::{self, Case};
use super::traces::field;
use crate::common::Sandbox;

const BYSTANDERS: &str = "2 1\n1 1 3\n0 1\n4\n";

#[test]
fn a_shot_names_its_tower_its_target_and_every_ant_hit() {
    let trace = Sandbox::new().run_with_input("judge ants --trace 4 --shots", BYSTANDERS).ok();
    assert!(trace.stdout.ends_with("cake=0\nt=4 shot x=0 y=1 target=2,0 hit=2,0;1,1;1,0\n"));
    assert_eq!(trace.stdout.matches("shot").count(), 1);
}

#[test]
fn shots_only_add_lines_and_account_for_every_hp_lost() {
    let (sandbox, mut hits) = (Sandbox::new(), 0);
    for Case { input, .. } in cases::named("ants") {
        let run =
            |flags| sandbox.run_with_input(&format!("judge ants {flags}"), &input).ok().stdout;
        let trace = run("--trace ..200 --pheromone --shots");
        let (shots, others): (Vec<_>, Vec<_>) =
            trace.lines().partition(|line| line.contains("shot"));
        assert_eq!(others.join("\n") + "\n", run("--trace ..200 --pheromone"));

        let damage: i64 = input.split_whitespace().nth(3).unwrap().parse().unwrap();
        let number = |line: &str, key: &str| field(line, key).unwrap().parse::<i64>().unwrap();
        let ants: Vec<_> = others.into_iter().filter(|line| line.contains(" ant ")).collect();
        for &ant in &ants {
            let is_before = |&&other: &&&str| {
                ["t", "age"].iter().all(|key| number(other, key) + 1 == number(ant, key))
            };
            // A pick-up heals, and in the second of a theft nobody ages.
            let has_aged =
                !trace.contains("theft=1") || number(ant, "t") < number(ants[ants.len() - 1], "t");
            let Some(before) = ants.iter().find(is_before).filter(|_| has_aged) else { continue };
            if number(ant, "cake") == number(before, "cake") {
                let point = format!("{},{}", number(ant, "x"), number(ant, "y"));
                let now = shots.iter().filter(|shot| field(shot, "t") == field(ant, "t"));
                let victims = now.flat_map(|shot| field(shot, "hit").unwrap().split(';'));
                let taken = victims.filter(|&victim| victim == point).count() as i64;
                assert_eq!(number(before, "hp") - number(ant, "hp"), taken * damage, "{ant}");
                hits += taken;
            }
        }
    }
    assert!(hits > 100);
}
