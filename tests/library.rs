//! The public library, as another crate sees it.

use std::time::Duration;

use antmill::{Breach, Engine, Layout, Outcome, Point, Scenario, Strategy};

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
    let timed = search.clone().time(Duration::from_millis(100)).threads(3).run().unwrap();
    let again =
        search.evals(timed.evaluated.max(1)).threads(1).engine(Engine::Scalar).run().unwrap();
    assert_eq!(again.engine, Engine::Scalar);
    assert!(timed.evaluated == 0 || again.rows == timed.rows);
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
fn scenarios_and_errors_can_cross_threads() {
    let scenario = ants("");
    let error = std::thread::spawn(move || scenario.score(&layout("[[0,0]]")).unwrap_err());
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.join().unwrap().into();
    assert_eq!(boxed.to_string(), "[0,0] is the nest, where no tower can stand");
}

#[cfg(feature = "cli")]
mod common;

#[cfg(feature = "cli")]
#[test]
fn the_library_and_the_command_give_the_same_ranking() {
    let sandbox = common::Sandbox::new();
    sandbox.write("ants.toml", ANTS);
    let json = sandbox.run("search ants.toml --evals 300 --distinct 2 --format json").ok().json();
    let printed = json["ranking"].as_array().unwrap().iter().map(|row| row["layout"].to_string());
    let rows = ants("").search().evals(300).distinct(2).run().unwrap().rows;
    let returned: Vec<String> = rows.iter().map(|row| row.layout.to_string()).collect();
    assert_eq!(printed.collect::<Vec<_>>(), returned);
}
