//! A program that uses every public item that the second release added.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use antmill::{
    Ant, AntsOutcome, Breach, Error, ErrorKind, Fate, Frame, Layout, Life, Objective, Outcome,
    Placing, Point, Ranking, Replay, Scenario, Setting, Strategy, merge,
};

const ANTS: &str = "game = 'ants'\nn = 3\nm = 5\ntowers = 1\ndamage = 1\nrange = 2\n";
const DROPS: &str = "game = 'drops'\nrows = 2\ncols = 3\ndrops = [[1, 2, 4], [2, 3, 2]]";

fn plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(value: T) -> T {
    value
}

fn ants(more: &str) -> Scenario {
    Scenario::from_toml(&format!("{ANTS}{more}")).unwrap()
}

#[test]
fn the_new_keywords_keep_their_names_and_numbers() {
    assert_eq!(
        (Objective::Lifetime as isize, Objective::Lifetime.to_string()),
        (3, "lifetime".into())
    );
    assert_eq!((Strategy::Random as isize, Strategy::Random.to_string()), (5, "random".into()));
    let fates = plain([Fate::Falls, Fate::Forever, Fate::Outlasts, Fate::Unknown]);
    assert_eq!(
        serde_json::to_string(&fates).unwrap(),
        r#"["falls","forever","outlasts","unknown"]"#
    );
}

#[test]
fn the_settings_keep_their_names_and_numbers() {
    use Setting::*;
    #[rustfmt::skip]
    let settings = plain([
        Game, Case, Map, Towers, Starts, Damage, Range, Horizon, Objective, Patience, AllowBlocking,
        Fixed, Forbidden, Strategy, Evals, Time, Seed, Top, Distinct, Threads, Engine, From,
        Checkpoint, Resume, Shard, Log, Rank, Name,
    ]);
    assert_eq!(settings.map(|it| it as usize).to_vec(), Vec::from_iter(0..28));
    assert_eq!(
        settings.map(Setting::name).join(" "),
        "game case map towers starts damage range horizon objective patience allow_blocking fixed \
         forbidden strategy evals time seed top distinct threads engine from checkpoint resume \
         shard log rank name"
    );
}

#[test]
fn an_error_keeps_its_kind_and_its_setting() {
    let error: Error = ants("").search().top(0).run().unwrap_err();
    assert_eq!((plain(error.kind()), error.setting()), (ErrorKind::Refused, Some(Setting::Top)));
    assert_ne!(error.kind(), ErrorKind::Failed);
}

#[test]
fn a_life_keeps_its_figures() {
    let outcome = ants("objective = 'lifetime'").score(&Layout::from_iter([[2, 2]])).unwrap();
    let Outcome::Ants(AntsOutcome { life: Some(life), .. }) = outcome else { panic!("no life") };
    let Life { lifetime, fate, .. } = plain(life);
    assert_eq!((lifetime, fate), (492_u64, Fate::Falls));
    assert_eq!(serde_json::to_string(&life).unwrap(), r#"{"lifetime":492,"fate":"falls"}"#);
}

#[test]
fn ranking_and_drawing_layouts_keep_their_forms() {
    let scenario = ants("");
    let plans = [Layout::from_iter([[0, 1], [1, 0]]), Layout::from_iter([[2, 2]])];
    let placings: Vec<Placing> = plain(scenario.rank(&plans).unwrap());
    let Placing { index, outcome, breach, .. } = placings[1];
    assert_eq!((index, breach), (0_usize, Some(Breach::BlocksPath)));
    assert!(Objective::Survival.compare(outcome, placings[0].outcome).is_gt());

    let drawn = scenario.random_layouts(7).unwrap();
    drop(scenario);
    let drawn: Vec<String> = drawn.take(3).map(|layout| layout.to_string()).collect();
    assert_eq!(drawn.join(" "), "[[0,2]] [[0,4]] [[2,4]]");
}

#[test]
fn a_replay_keeps_its_frames() {
    fn borrowing<'a>(scenario: &'a Scenario, layout: &Layout) -> Replay<'a> {
        scenario.replay(layout).unwrap()
    }
    fn crosses_threads<T: Send + Sync + Unpin + UnwindSafe>(value: T) -> T {
        value
    }
    let (ants, drops) = (ants(""), Scenario::from_toml(DROPS).unwrap());
    let last = crosses_threads(borrowing(&ants, &Layout::from_iter([[2, 2]]))).last().unwrap();
    let Frame { second, ants, shots, pheromone, .. } = plain(last);
    let shots: Vec<(Point, Point)> = shots;
    let pheromone: Vec<(Point, u64)> = pheromone;
    assert!(second == 492_u64 && shots.len() <= 1 && !pheromone.is_empty());
    let Ant { point, age, level, hp, birth_hp, .. } = *ants.iter().find(|it| it.carries).unwrap();
    assert_eq!(point, Point::new(0, 0));
    assert!(age > 0_u64 && level > 0_u16 && (0_u128..=birth_hp).contains(&hp));

    let first = borrowing(&drops, &Layout::from_iter([[1, 1]])).next().unwrap();
    assert_eq!(first.waterdrops, [(Point::new(2, 3), 2_u8)]);
    assert!(first.small_drops.contains(&Point::new(2, 1)) && first != Frame::default());
}

#[test]
fn sweeps_shards_and_reports_keep_their_calls() {
    let (scenario, folder) = (ants(""), tempfile::tempdir().unwrap());
    let files = ["1.ckpt", "2.ckpt"].map(|name| folder.path().join(name));
    for (index, file) in (1_u32..).zip(&files) {
        let sweep = plain(scenario.sweep(1..=2_usize)).strategy(Strategy::Exhaustive);
        sweep.shard(index, 2_u32).checkpoint(file).run().unwrap();
    }
    let warnings: Vec<String> = merge(&files[..1]).unwrap().warnings;
    assert_eq!(warnings, ["shard 2/2 is missing"]);

    let mut merged: Ranking = plain(merge(&files).unwrap());
    assert_eq!(merged.scenario().objective(), Objective::Survival);
    let rows = std::mem::take(&mut merged.rows);
    assert_eq!(rows, scenario.sweep(1..=2).run().unwrap().rows);
    let mut page = Vec::new();
    merged.write_html(&mut page).unwrap();
    assert!(String::from_utf8(page).unwrap().contains(&rows[1].layout.to_string()));
}
