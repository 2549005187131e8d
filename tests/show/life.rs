//! `show` under the objective `lifetime`.

use serde_json::{Value, json};

use crate::common::{Sandbox, assert_says};

const FALLS: &str = "show --map 8x8 --damage 50 --range 3 \
    [[0,2],[0,5],[1,7],[3,2],[5,7],[7,0],[7,2],[7,6],[7,8],[8,2],[8,5],[8,6]]";
const FOREVER: &str = "show --map 5x8 --damage 10000 --range 4 [[3,0]]";
/// The walled-in nest holds one ant at a time, which both towers hit every second.
const WALLED: &str = "show --map 2x2 --damage 1000000 --range 1 [[0,1],[1,0]]";
const END_OF_TIME: u64 = 1_000_000_000_000_000;

fn facts(show: &str, flags: &str) -> Value {
    Sandbox::new().run(&format!("{show} {flags} --format json")).ok().json()
}

#[test]
fn a_whole_life_is_the_game_that_a_far_horizon_gives() {
    let life = facts(FALLS, "--objective lifetime --at 250000");
    let far = facts(FALLS, "--horizon 300000 --at 250000");
    assert_eq!((&life["lifetime"], &life["fate"]), (&json!(266_220), &json!("falls")));
    assert_eq!((&life["survival"], &life["held"]), (&json!(200_000), &json!(true)));
    assert_eq!(life["lifetime_kills"], far["kills"]);
    assert_eq!(life["lifetime_carried"], far["carried"]);
    for key in ["at", "visits", "pickups", "last_kill", "closest_call", "longest_carry", "mill"] {
        assert_eq!(life[key], far[key], "{key}");
    }
    let row = Sandbox::new().run(&format!("{FALLS} --objective lifetime --format csv")).ok().stdout;
    assert_says(&row, ",lifetime,fate");
    assert_says(&row, ",266220,falls");
}

#[test]
fn the_proof_of_forever_gives_the_ants_places_at_any_second() {
    let proof = &facts(FOREVER, "--objective lifetime")["proof"];
    let [first, period] = ["first", "period"].map(|key| proof[key].as_u64().unwrap());
    for second in [first, first + 7, 123_456_789_012, END_OF_TIME] {
        let shown = facts(FOREVER, &format!("--objective lifetime --at {second}"));
        let (ants, orbits) = (shown["at"]["ants"].as_array().unwrap(), &proof["orbits"]);
        assert_eq!((ants.len(), orbits.as_array().unwrap().len()), (6, 6));
        for (index, ant) in ants.iter().enumerate() {
            let path = orbits[index]["path"].as_array().unwrap();
            assert_eq!(period % path.len() as u64, 0);
            assert_eq!(ant["point"], path[((second - first) % path.len() as u64) as usize]);
            assert!(orbits[index]["points"].as_array().unwrap().contains(&ant["point"]));
        }
    }
    let told = Sandbox::new().run(&format!("{FOREVER} --objective lifetime")).ok().stdout;
    for phrase in ["no horizon", "holds for ever", "Proof", "Orbit of ant 6 Every"] {
        assert_says(&told, phrase);
    }
}

#[test]
fn hp_past_64_bits_keeps_every_digit() {
    let (sandbox, show) = (Sandbox::new(), format!("{WALLED} --objective lifetime --at 1e15"));
    let json = sandbox.run(&format!("{show} --format json")).ok();
    assert_eq!(json.json()["fate"], "outlasts");
    let age = json.json()["at"]["ants"][0]["age"].as_u64().unwrap();
    let hp = json.stdout.split_once("\"hp\":").unwrap().1.split_once(',').unwrap().0;

    let told = sandbox.run(&show).ok().stdout;
    assert!(told.lines().all(|line| line.chars().count() <= 80), "{told}");
    let digits = told.replace(',', "").split_whitespace().collect::<Vec<_>>().join(" ");
    assert_says(&digits, &format!(" {hp} "));
    let at_birth = hp.parse::<u128>().unwrap() + 2_000_000 * u128::from(age);
    assert!(at_birth > u64::MAX.into());
    assert_says(&digits, &format!("with {at_birth} HP"));
}

#[test]
fn a_second_past_the_end_names_the_flag_that_plays_on() {
    let warning = |flags| Sandbox::new().run(&format!("{FOREVER} --at 1e9 {flags}")).ok().stderr;
    assert_says(&warning(""), "ends in second 200000, so that one is shown; --objective lifetime");
    assert_says(&warning("--objective lifetime --patience 10 --horizon 10"), "a larger --patience");
    assert_eq!(warning("--objective lifetime"), "");
}

#[test]
fn the_librarys_replay_leaps_to_the_frame_that_show_gives() {
    let toml = "game = 'ants'\nn = 5\nm = 8\ndamage = 10000\nrange = 4\nobjective = 'lifetime'";
    let scenario = antmill::Scenario::from_toml(toml).unwrap();
    let mut replay = scenario.replay(&"[[3,0]]".parse().unwrap()).unwrap();
    let early = replay.nth(999_999_999).unwrap();
    for frame in [early, replay.last().unwrap()] {
        let shown = facts(FOREVER, &format!("--objective lifetime --at {}", frame.second));
        let ant = |ant: &antmill::Ant| {
            let antmill::Ant { age, level, hp, point, carries, .. } = ant;
            json!({"age": age, "level": level, "hp": hp, "point": point, "carries": carries})
        };
        assert!([1_000_000_000, END_OF_TIME].contains(&frame.second));
        assert_eq!(shown["at"]["ants"], json!(frame.ants.iter().map(ant).collect::<Vec<_>>()));
    }
}
