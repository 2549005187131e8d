//! The public library, as another crate sees it.

mod jobs;

use std::time::Duration;

use antmill::{Breach, Engine, Layout, Outcome, Point, Scenario, Setting, Strategy};

const ANTS: &str = "game = 'ants'\nn = 4\nm = 4\ntowers = 4\ndamage = 5\nrange = 2\n";

fn ants(more: &str) -> Scenario {
    Scenario::from_toml(&format!("{ANTS}{more}")).unwrap()
}

fn layout(text: &str) -> Layout {
    text.parse().unwrap()
}

#[test]
fn a_batch_scores_as_its_layouts_do_one_by_one() {
    let scenario = ants("[robust]\ndamage = [4, 5]");
    let layouts = ["[]", "[[2,2]]", "[[0,1],[1,0]]", "[[1,1],[1,1],[3,2]]"].map(layout);
    let singly: Vec<Outcome> = layouts.iter().map(|one| scenario.score(one).unwrap()).collect();
    assert_eq!(scenario.score_all(&layouts).unwrap(), singly);
    assert_eq!(scenario.score_all(&[]).unwrap(), []);
}

#[test]
fn a_layout_that_cannot_be_played_is_an_error() {
    let scenario = ants("");
    let off = layout("[[2,2],[60000,3]]");
    assert!(scenario.score(&off).unwrap_err().to_string().contains("[60000,3] is off the map"));
    let error = scenario.score_all(&[layout("[]"), off.clone()]).unwrap_err();
    assert!(error.to_string().starts_with("the layout at index 1"));
    assert_eq!(scenario.breaks(&off), None);
    assert!(scenario.search().begin_from([off]).run().is_err());
}

#[test]
fn a_layout_is_told_the_rule_that_it_breaks() {
    let scenario = ants("fixed = [[2, 2]]\nforbidden = [[3, 3]]");
    let breaks = |text| scenario.breaks(&layout(text));
    assert_eq!(breaks("[[2,2]]"), None);
    assert_eq!(breaks("[[0,1],[1,0],[2,2]]"), Some(Breach::BlocksPath));
    assert_eq!(breaks("[[1,1]]"), Some(Breach::LacksFixed(Point::new(2, 2))));
    assert_eq!(breaks("[[2,2],[3,3]]"), Some(Breach::UsesForbidden(Point::new(3, 3))));
}

#[test]
fn a_search_takes_the_options_that_it_is_not_given_from_the_scenario() {
    let scenario = ants("[search]\nstrategy = 'restart'\nevals = 200\ntop = 4");
    let ranking = scenario.search().top(2).run().unwrap();
    assert_eq!(
        (ranking.strategy, ranking.evaluated, ranking.rows.len()),
        (Strategy::Restart, 200, 2)
    );
}

#[test]
fn a_search_that_time_stopped_is_repeated_by_its_evals_on_other_threads_and_engine() {
    let scenario = ants("");
    let search = scenario.search().strategy(Strategy::Anneal).seed(3);
    // A busy machine may score nothing at first.
    let timed =
        |doublings: u32| search.clone().time(Duration::from_millis(50 << doublings)).threads(3);
    let runs = (0..10).map(|doublings| timed(doublings).run().unwrap());
    let timed = runs.into_iter().find(|run| run.evaluated > 0).unwrap();
    let again = search.evals(timed.evaluated).threads(1).engine(Engine::Scalar).run().unwrap();
    assert_eq!(again.engine, Engine::Scalar);
    assert_eq!((again.rows, again.evaluated), (timed.rows, timed.evaluated));
}

#[test]
fn a_search_from_the_proved_best_layout_has_it_at_once() {
    let scenario = ants("horizon = 300");
    let proof = scenario.search().run().unwrap();
    assert_eq!((proof.strategy, proof.proved), (Strategy::Exhaustive, true));
    let best = proof.rows[0].clone();
    let search = scenario.search().strategy(Strategy::Evolve).evals(1);
    assert_eq!(search.begin_from([best.layout.clone()]).run().unwrap().rows, [best]);
}

#[test]
fn an_option_past_its_limit_is_an_error() {
    let scenario = ants("");
    let search = || scenario.search();
    for bad in
        [search().top(0), search().evals(0), search().threads(usize::MAX), search().distinct(0)]
    {
        assert!(bad.run().unwrap_err().to_string().contains("must be from 1 to"));
    }
}

#[test]
fn an_error_names_a_setting_and_never_a_flag() {
    let toml = |text: &str| Scenario::from_toml(text).unwrap_err();
    let search = |text: &str| Scenario::from_toml(text).unwrap().search().run().unwrap_err();
    let large = Scenario::from_toml(&ANTS.replace("= 4", "= 15")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let saved = |seed| {
        ants("").search().seed(seed).evals(1).checkpoint(folder.path().join("run.ckpt")).run()
    };
    saved(1).unwrap();
    let errors = [
        (toml("3 5\n1 1 2\n2 2\n5"), None),
        (toml("{\"format\": 1}"), None),
        (toml(&format!("{ANTS}out = 'best.csv'")), None),
        (search(&format!("{ANTS}fixed = [[0, 1], [1, 0]]")), None),
        (search(&ANTS.replace("towers = 4", "")), Some(Setting::Towers)),
        (search(&ANTS.replace("towers = 4", "towers = 20")), Some(Setting::Towers)),
        (large.search().strategy(Strategy::Exhaustive).run().unwrap_err(), Some(Setting::Strategy)),
        (large.search().shard(1, 2).run().unwrap_err(), Some(Setting::Shard)),
        (large.search().shard(3, 2).run().unwrap_err(), Some(Setting::Shard)),
        (large.sweep(65..=usize::MAX).run().unwrap_err(), Some(Setting::Towers)),
        (saved(2).unwrap_err(), Some(Setting::Checkpoint)),
    ];
    for (error, setting) in errors {
        assert!(!error.to_string().contains("--"), "{error}");
        assert_eq!(error.setting(), setting, "{error}");
    }
}

#[test]
fn a_replay_ends_as_the_score_says() {
    let scenario = ants("[robust]\ndamage = [3, 5]");
    let towers = layout("[[1,1],[2,3]]");
    let Outcome::Ants(worst) = scenario.score(&towers).unwrap() else { panic!("it is ants") };
    let frames: Vec<_> = scenario.replay(&towers).unwrap().collect();
    let carried = frames.iter().filter(|frame| frame.ants.iter().any(|ant| ant.carries));
    assert_eq!((frames.len() as u32, carried.count() as u32), (worst.survival, worst.carried));

    let drops = "game = 'drops'\nrows = 1\ncols = 4\ndrops = [[1, 2, 4], [1, 4, 1]]";
    let drops = Scenario::from_toml(drops).unwrap();
    let frames: Vec<_> = drops.replay(&layout("[[1,1]]")).unwrap().collect();
    assert_eq!(frames[1].small_drops, [Point::new(1, 1), Point::new(1, 3)]);
    assert_eq!(frames.last().unwrap().waterdrops, [(Point::new(1, 4), 2)]);
}

#[test]
fn scenarios_and_errors_can_cross_threads() {
    let scenario = ants("");
    let error = std::thread::spawn(move || scenario.score(&layout("[[0,0]]")).unwrap_err());
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.join().unwrap().into();
    assert_eq!(boxed.to_string(), "[0,0] is the nest, where no tower can stand");
}

#[test]
fn the_library_and_the_command_give_the_same_ranking() {
    let sandbox = crate::common::Sandbox::new();
    sandbox.write("ants.toml", ANTS);
    let json = sandbox.run("search ants.toml --evals 300 --distinct 2 --format json").ok().json();
    let printed = json["ranking"].as_array().unwrap().iter().map(|row| row["layout"].to_string());
    let rows = ants("").search().evals(300).distinct(2).run().unwrap().rows;
    let returned: Vec<String> = rows.iter().map(|row| row.layout.to_string()).collect();
    assert_eq!(printed.collect::<Vec<_>>(), returned);
}
