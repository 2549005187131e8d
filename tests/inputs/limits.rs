use std::fs::File;

use super::{ANTS, DROPS, assert_refused, run};
use crate::common::{Sandbox, assert_says};

#[test]
fn an_empty_or_missing_file_is_named() {
    for line in ["judge ants file", "judge drops file", "search file", "score ants.toml file"] {
        assert_refused(line, "", "file: the file is empty");
        assert_refused(line, "\u{feff} \r\n", "file: the file is empty");
        assert_refused(&line.replace("file", "absent"), "", "absent: cannot be read");
    }
}

#[test]
fn each_number_of_a_scenario_is_accepted_at_its_limit_and_refused_past_it() {
    let ants = [("n", 15), ("m", 15), ("towers", 64), ("damage", 1_000_000), ("range", 100)];
    let drops = [("rows", 1_000), ("cols", 1_000), ("starts", 16)];
    for (head, keys) in [("game = 'ants'", &ants[..]), ("game = 'drops'\ndrops = []", &drops[..])] {
        let keys = [keys, &[("horizon", 10_000_000)]].concat();
        let scenario = |raised: &str| -> String {
            let line = |&(key, most): &(&str, u32)| {
                format!("\n{key} = {}", most + u32::from(key == raised))
            };
            head.to_owned() + &keys.iter().map(line).collect::<String>()
        };
        antmill::Scenario::from_toml(&scenario("")).unwrap();
        for (key, most) in &keys {
            assert_refused("search file", scenario(key), &format!(", not {}", most + 1));
        }
    }
}

#[test]
fn huge_numbers_are_refused_wherever_they_stand() {
    const HUGE: &str = "99999999999";
    let phrase = &format!(", not {HUGE}");
    assert_refused("judge ants file", format!("3 3\n{HUGE} 1 1\n"), phrase);
    assert_refused("judge ants file", format!("3 3\n0 1 1\n{HUGE}"), phrase);
    assert_refused("judge ants file", format!("3 3\n0 1 1\n{}", HUGE.repeat(9)), "is too large");
    assert_refused("judge drops file", format!("3 3 {HUGE} 1\n"), phrase);
    assert_refused("judge drops file", "2000000000 3 1 1\n", "from 1 to 1,000, not 2000000000");
    for flag in ["--towers", "--damage", "--range", "--horizon", "--top", "--threads"] {
        assert_refused(&format!("search ants.toml {flag} {HUGE}"), "", flag);
    }
}

#[test]
fn a_flag_that_goes_to_no_search_has_the_limit_of_a_search() {
    assert_refused("explain ants.toml [[1,1]] --top 1000001", "", "from 1 to 1,000,000");
    assert_refused("check ants --threads 1025 -- true", "", "from 1 to 1,024");
    run("explain ants.toml [[1,1]] --top 1000000", "").ok();
}

#[test]
fn too_many_waterdrops_points_or_robust_games_are_refused() {
    let drops = DROPS.replace("[2, 3, 3]", &"[1, 1, 1],".repeat(10_000));
    assert_refused("search file", drops, "from 0 to 10,000, not 10001");
    let towers = format!("layout\n{}", "(1 1)".repeat(65));
    assert_refused("score ants.toml file", towers, "65 towers, and the limit is 64");
    let robust = format!("{ANTS}[robust]\ndamage = {:?}", Vec::from_iter(0..257));
    assert_refused("search file", robust, "257 combinations");
}

#[test]
fn an_exhaustive_search_that_would_never_end_needs_a_budget() {
    let line =
        "search --map 8x8 --towers 20 --damage 1 --range 1 --horizon 50 --strategy exhaustive";
    assert_refused(line, "", "--evals");
    assert_eq!(run(&format!("{line} --evals 5 --format json"), "").ok().json()["evaluated"], 5);
}

#[test]
fn a_million_brackets_are_refused_in_a_line() {
    let brackets = "[".repeat(1_000_000);
    assert_refused("score ants.toml file", format!("layout\n{brackets}"), "nested too deeply");
    assert_refused("score ants.toml file", format!("{{\"ranking\":{brackets}"), "JSON");
    assert_refused("search file", format!("{ANTS}fixed = {brackets}"), "file:7:");
    assert_refused("judge ants file", brackets, "is not a whole number");
}

#[test]
fn a_file_past_its_size_limit_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("ants.toml", ANTS);
    for (line, mebibytes) in
        [("search big", 4), ("judge drops big", 256), ("score ants.toml big", 1024)]
    {
        // Nothing is written, so the file takes no room on the disk.
        File::create(sandbox.path("big")).unwrap().set_len((mebibytes << 20) + 1).unwrap();
        assert_says(&sandbox.run(line).refused(), &format!("larger than {mebibytes} MiB"));
    }
    let piped = sandbox.run_with_input("search -", " ".repeat(5 << 20));
    assert_says(&piped.refused(), "standard input: the file is larger than 4 MiB");
}

#[test]
fn a_list_past_ten_million_rows_is_refused() {
    let list = format!("layout\n{}", "[]\n".repeat(10_000_001));
    assert_refused("score ants.toml file", list, "more than 10,000,000 rows");
}
