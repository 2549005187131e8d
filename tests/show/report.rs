//! The report's size, and the data that it gives its script.

use serde_json::Value;

use super::with_scenarios;
use crate::common::{Sandbox, assert_says};

const FIVE_MEGABYTES: usize = 5_000_000;

pub fn data(page: &str) -> Value {
    let (_, rest) = page.split_once("type=\"application/json\">").unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn is_recorded(reel: &Value, second: u64) -> bool {
    reel["clips"]
        .as_array()
        .unwrap()
        .iter()
        .any(|clip| (clip["first"].as_u64()..=clip["last"].as_u64()).contains(&Some(second)))
}

/// Compares the ants' points in the last step of each clip with those that `show --at` gives.
fn assert_steps_are_of_their_seconds(sandbox: &Sandbox, show: &str, reel: &Value) {
    let clips = reel["clips"].as_array().unwrap();
    assert!(clips.len() > 1);
    for clip in clips.iter().step_by(clips.len().div_ceil(5)) {
        let steps = clip["steps"].as_array().unwrap();
        let second = clip["first"].as_u64().unwrap() + steps.len() as u64 - 1;
        let shown = sandbox.run(&format!("{show} --at {second} --format json")).ok().json();
        let index = |point: &Value| 16 * point[0].as_u64().unwrap() + point[1].as_u64().unwrap();
        let shown = shown["at"]["ants"].as_array().unwrap().iter().map(|ant| index(&ant["point"]));
        let moves = steps.last().unwrap()[1].as_array().unwrap().chunks(2);
        let living = moves.filter(|ant| ant[1] != -1).map(|ant| ant[0].as_u64().unwrap());
        assert_eq!(Vec::from_iter(living), Vec::from_iter(shown), "second {second}");
    }
}

#[test]
fn ten_games_to_the_horizon_fit_five_megabytes_with_every_moment() {
    let sandbox = Sandbox::new();
    // 62 towers and a wall of two round the cake, with HP that runs to a dozen digits.
    let plan = |shift: usize| {
        let towers = (0..62).map(|index| format!("[{},{}],", 2 + index / 8, shift + index % 8));
        format!("\"[{}[14,15],[15,14]]\"\n", towers.collect::<String>())
    };
    let plans: String = (0..10).map(|plan_number| plan(plan_number % 8)).collect();
    sandbox.write("plans.csv", format!("layout\n{plans}"));
    let map = "--map 15x15 --damage 1000000 --range 100";
    sandbox.run(&format!("score {map} plans.csv --out long.html")).ok();
    let page = sandbox.read("long.html");
    assert!(page.len() <= FIVE_MEGABYTES, "{} bytes", page.len());
    let data = data(&page);
    let last = &data["entries"][9];
    assert_steps_are_of_their_seconds(
        &sandbox,
        &format!("show {map} {}", last["layout"]),
        &last["reel"],
    );
    for row in 0..10 {
        let reel = &data["entries"][row]["reel"];
        assert!(is_recorded(reel, 0) && is_recorded(reel, 200_000));
        for moment in reel["moments"].as_array().unwrap() {
            assert!(is_recorded(reel, moment["second"].as_u64().unwrap()), "{moment}");
        }
    }
}

#[test]
fn ten_reactions_that_clear_the_largest_board_fit_five_megabytes() {
    let sandbox = Sandbox::new();
    let size = |index: usize| if index < 200 { 4 } else { 3 + usize::from(index % 100 < 2) };
    let drop =
        |index| format!("[{},{},{}],", index / 100 * 10 + 1, index % 100 * 10 + 1, size(index));
    let drops: String = (0..10_000).map(drop).collect();
    sandbox.write(
        "board.toml",
        format!("game = 'drops'\nrows = 1000\ncols = 1000\ndrops = [{drops}]"),
    );
    let plans: String = (0..10).map(|plan| format!("\"[[1,{}]]\"\n", 10 * plan + 5)).collect();
    sandbox.write("plans.csv", format!("layout\n{plans}"));
    sandbox.run("score board.toml plans.csv --out board.html").ok();
    let page = sandbox.read("board.html");
    assert!(page.len() <= FIVE_MEGABYTES, "{} bytes", page.len());
    assert_eq!(data(&page)["entries"][9]["detail"], "10,000 cracked");
    assert!(data(&page)["entries"][9]["reel"].is_object());
}

#[test]
fn a_long_list_is_cut_and_says_so() {
    let sandbox = with_scenarios();
    let row = format!("{},\"[[1,1]]\"\n", "long ".repeat(400));
    sandbox.write("plans.csv", format!("name,layout\n{}", row.repeat(3_000)));
    sandbox.run("score ants.toml plans.csv --format csv --out list.html").ok();
    let page = sandbox.read("list.html");
    assert!(page.len() <= FIVE_MEGABYTES, "{} bytes", page.len());
    assert_eq!(data(&page)["caption"], "First 1,000 of 3,000 layouts");
}

#[test]
fn markup_in_a_name_never_reaches_the_page_as_markup() {
    let (sandbox, name) = (with_scenarios(), "</script><img src=x onerror=alert(1)>");
    sandbox.write("plans.csv", format!("name,layout\n{name},\"[[1,1]]\"\n"));
    for command in
        ["score ants.toml plans.csv", &format!("show ants.toml --from plans.csv --name '{name}'")]
    {
        sandbox.run(&format!("{command} --out plans.html")).ok();
        let page = sandbox.read("plans.html");
        assert!(!page.contains("<img"));
        assert_eq!(data(&page)["entries"][0]["name"], name);
    }
}

#[test]
fn show_records_the_stretch_that_is_asked_for() {
    let sandbox = Sandbox::new();
    // For a long time, the ants die too soon to mill.
    let show = "show --map 4x4 --damage 1000000 --range 6 [[3,4],[4,3]]";
    sandbox.run(&format!("{show} --record 9000..9500 --out stretch.html")).ok();
    let reel = &data(&sandbox.read("stretch.html"))["entries"][0]["reel"];
    assert!((9_000..=9_500).all(|second| is_recorded(reel, second)));
    assert!(!is_recorded(reel, 9_501));

    let refusal = |flags: &str| sandbox.run(&format!("{show} {flags}")).refused();
    assert_says(&refusal("--record 1..5"), "add --out");
    assert_says(&refusal("--record 7.. --out all.html"), "such as 7..25007");
    assert_says(&refusal("--record 300000 --out late.html"), "ends in second 200000");
}

#[test]
fn a_margin_between_lower_bounds_is_not_given_in_seconds() {
    let sandbox = Sandbox::new();
    sandbox.write("plans.csv", "layout\n[]\n\"[[4,4]]\"\n");
    let score = "score --map 8x8 --damage 50 --range 4 --objective lifetime --horizon 100";
    sandbox.run(&format!("{score} --patience 20000 plans.csv --out report.html")).ok();
    assert_says(&sandbox.read("report.html"), "on lifetime: at least 24,000 s against at least");
}

#[test]
fn the_end_of_a_searchs_time_cuts_no_replay_short() {
    let sandbox = Sandbox::new();
    // The cake is walled in, so each game lasts to the horizon.
    let rules = "--map 3x3 --towers 3 --damage 1 --range 1 --horizon 3e6 --allow-blocking";
    let search = format!("search {rules} --fixed [[2,3],[3,2]] --checkpoint run.ckpt --resume");
    sandbox.run(&search).ok();
    sandbox.run(&format!("{search} --time 1ms -j 1 --out report.html")).ok();
    let report = sandbox.read("report.html");
    assert_eq!(report.matches(r#""isCutShort":false"#).count(), 10);
}

#[test]
fn a_sweep_that_clears_nothing_says_so_in_its_heading() {
    let sandbox = Sandbox::new();
    sandbox.write("drops.toml", "game = 'drops'\nrows = 3\ncols = 3\ndrops = [[2, 2, 1]]");
    sandbox.run("sweep drops.toml --objective clear --starts 1..2 --out report.html").ok();
    assert_says(&sandbox.read("report.html"), r#""heading":"No layout here can crack every"#);
}
