use super::cases::{self, Case, DROPS_SAMPLE};
use crate::common::{Sandbox, assert_says};

#[test]
fn an_input_within_the_bounds_gets_its_usual_answer() {
    let sandbox = Sandbox::new();
    for game in ["ants", "drops"] {
        for Case { input, output } in cases::named(game) {
            let strict = sandbox.run_with_input(&format!("judge {game} --strict"), &input);
            assert_eq!(strict.ok().stdout, output, "{input}");
        }
    }
}

/// `input` takes the number under test, which passes at `inside` and is refused at `outside`.
#[track_caller]
fn assert_bound(
    game: &str,
    input: impl Fn(u32) -> String,
    [inside, outside]: [u32; 2],
    says: &str,
) {
    let (sandbox, strict) = (Sandbox::new(), format!("judge {game} --strict"));
    sandbox.run_with_input(&strict, input(inside)).ok();
    assert_says(&sandbox.run_with_input(&strict, input(outside)).refused(), says);
    sandbox.run_with_input(&format!("judge {game}"), input(outside)).ok();
}

#[test]
fn each_bound_of_the_ant_judge_is_named() {
    let says = "input:1: n is 9, outside the judge's bound 1 <= n <= 8";
    assert_bound("ants", |n| format!("{n} 1\n0 0 0\n1"), [8, 9], says);
    assert_bound("ants", |m| format!("1 {m}\n0 0 0\n1"), [8, 9], "1 <= m <= 8");
    let towers = |s| format!("2 2\n{s} 0 0\n{}1", "1 1\n".repeat(s as usize));
    assert_bound("ants", towers, [20, 21], "input:2: s is 21");
    assert_bound("ants", |d| format!("1 1\n0 {d} 0\n1"), [10_000, 10_001], "0 <= d <= 10,000");
    assert_bound("ants", |r| format!("1 1\n0 0 {r}\n1"), [15, 16], "0 <= r <= 15");
    assert_bound(
        "ants",
        |t| format!("1 1\n0 0 0\n{t}"),
        [200_000, 200_001],
        "input:3: t is 200001",
    );
}

#[test]
fn each_bound_of_the_drops_judge_is_named_with_its_case() {
    assert_bound("drops", |r| format!("{r} 2 1 1\n1 1 1\n1 2"), [100, 101], "1 <= r <= 100");
    assert_bound("drops", |c| format!("2 {c} 1 1\n1 1 1\n1 2"), [100, 101], "1 <= c <= 100");
    let waterdrops = |n| {
        let lines: String = (0..n).map(|k| format!("{} {} 1\n", k / 20 + 1, k % 20 + 1)).collect();
        format!("20 20 {n} 1\n{lines}20 20")
    };
    let horizon = |t| format!("{DROPS_SAMPLE}1 2 1 {t}\n1 1 1\n1 2");
    for ends in [[1, 0], [100, 101]] {
        assert_bound("drops", waterdrops, ends, "1 <= n <= 100");
    }
    for ends in [[1, 0], [10_000, 10_001]] {
        assert_bound("drops", horizon, ends, "input:8: case 2: T is");
    }
}
