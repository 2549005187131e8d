//! A program that uses every public item of the release.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use antmill::{
    AntsOutcome, Breach, DropsOutcome, Engine, Error, Layout, Objective, Outcome, Point, Progress,
    Ranking, Row, Scenario, SearchBuilder, Strategy,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

const ANTS: &str = "game = 'ants'\nn = 3\nm = 5\ntowers = 1\ndamage = 1\nrange = 2";
const DROPS: &str = "game = 'drops'\nrows = 2\ncols = 3\ndrops = [[1, 2, 4], [1, 3, 4]]";

fn plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(value: T) -> T {
    value
}

/// Checks that the value reads back from its JSON, and gives that.
fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> String {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    json
}

/// Checks each value's name and number.
fn keywords<T>(values: &[(T, isize)], names: &str)
where
    T: Copy + Default + Display + Debug + Eq + Serialize + DeserializeOwned,
{
    assert_eq!(values[0].0, T::default());
    for ((number, &(value, cast)), name) in (0..).zip(values).zip(names.split(' ')) {
        assert_eq!((format!("{value:>10}"), cast), (format!("{name:>10}"), number));
        assert_eq!(stored(&value), format!("\"{name}\""));
    }
}

#[test]
fn the_keywords_keep_their_names() {
    let objectives = [Objective::Survival, Objective::Kills, Objective::Clear];
    keywords(&objectives.map(|it| (plain(it), it as isize)), "survival kills clear");
    use Strategy::{Anneal, Evolve, Exhaustive, Restart};
    let strategies = [Strategy::Auto, Exhaustive, Restart, Anneal, Evolve];
    let names = "auto exhaustive restart anneal evolve";
    keywords(&strategies.map(|it| (plain(it), it as isize)), names);
    let engines = [Engine::Auto, Engine::Avx512, Engine::Avx2, Engine::Portable, Engine::Scalar];
    keywords(&engines.map(|it| (plain(it), it as isize)), "auto avx512 avx2 portable scalar");
    assert_eq!(Engine::available().last(), Some(Engine::Scalar));
    assert!(Engine::Scalar.is_available());
}

#[test]
fn points_and_layouts_keep_their_methods() {
    const POINT: Point = Point::new(1, 0);
    let (row, column): (u16, u16) = (POINT.row, POINT.column);
    assert_eq!(<[u16; 2]>::from(plain(POINT)), [row, column]);
    assert!(Point::from([0, 3]) < POINT);
    assert_eq!((POINT.to_string(), stored(&POINT)), ("[1,0]".into(), "[1,0]".into()));

    let layout: Layout = plain("(1, 0) (0, 3)".parse().unwrap());
    let others = [Layout::from(vec![POINT, Point::new(0, 3)]), Layout::from_iter([[0, 3], [1, 0]])];
    assert_eq!(HashSet::from(others), HashSet::from([layout.clone()]));
    assert_eq!((layout.len(), layout.is_empty(), layout.contains(POINT)), (2, false, true));
    assert_eq!(layout.points()[1], POINT);
    assert_eq!(stored(&layout), layout.to_string());
    assert!(Layout::default() < layout);
}

#[test]
fn scoring_keeps_its_figures() {
    let (ants, drops) = (Scenario::from_toml(ANTS).unwrap(), Scenario::from_toml(DROPS).unwrap());
    assert_eq!(plain(ants.clone()).objective(), Objective::Survival);
    assert!(stored(&ants).starts_with(r#"{"game":"ants","n":3,"m":5,"towers":1,"#));

    let outcome: Outcome = plain(ants.score(&Layout::from_iter([[2, 2]])).unwrap());
    let Outcome::Ants(AntsOutcome { survival, held, carried, kills, damage, range, .. }) = outcome
    else {
        panic!("the game is ants");
    };
    let numbers: [u32; 4] = [survival, kills, damage, range];
    assert_eq!((numbers, held), ([492, 57, 1, 2], false));
    let figures = format!(r#""survival":492,"held":false,"carried":{carried},"kills":57"#);
    assert_eq!(stored(&outcome), format!(r#"{{"ants":{{{figures},"damage":1,"range":2}}}}"#));

    let outcomes: Vec<Outcome> = drops.score_all(&[Layout::from_iter([[1, 1]])]).unwrap();
    assert!(matches!(outcomes[..], [Outcome::Drops(DropsOutcome { survival: 2, cracked: 2, .. })]));

    let breach: Option<Breach> = plain(ants.breaks(&Layout::from_iter([[0, 1], [1, 0]])));
    assert_eq!(breach, Some(Breach::BlocksPath));
    let point = Point::new(1, 1);
    assert_eq!(Breach::LacksFixed(point).to_string(), "lacks the fixed point [1,1]");
    assert_eq!(Breach::UsesForbidden(point).to_string(), "uses the forbidden point [1,1]");

    let error: Error = plain(ants.score(&Layout::from_iter([[0, 0]])).unwrap_err());
    assert_eq!(error.clone(), error);
    let error: &dyn std::error::Error = &error;
    assert_eq!(error.to_string(), "[0,0] is the nest, where no tower can stand");
}

#[test]
fn a_search_keeps_its_options_and_its_ranking() {
    let scenario = Scenario::from_toml(ANTS).unwrap();
    let search: SearchBuilder<'_> = plain(scenario.search())
        .strategy(Strategy::Exhaustive)
        .evals(100)
        .time(Duration::from_secs(3600))
        .seed(2)
        .top(3)
        .distinct(1)
        .begin_from([Layout::default()])
        .threads(2)
        .engine(Engine::Scalar);
    let Ranking { rows, proved, evaluated, simulated_seconds, strategy, engine, .. } =
        plain(search.clone().run().unwrap());
    assert_eq!((rows.len(), proved, evaluated), (3, true, 22_u64));
    assert_eq!((strategy, engine), (Strategy::Exhaustive, Engine::Scalar));
    assert!(simulated_seconds > 492_u64);
    let Row { layout, outcome, .. } = plain(rows[0].clone());
    assert_eq!(scenario.score(&layout), Ok(outcome));
    assert!(stored(&rows[0]).starts_with(r#"{"layout":[["#));

    let watched = search.run_watched(|progress: Progress| {
        let Progress { evaluated, best, .. } = plain(progress);
        assert_eq!(best.is_some(), evaluated > 0_u64);
        ControlFlow::Continue(())
    });
    assert_eq!(watched.unwrap().rows, rows);
}
