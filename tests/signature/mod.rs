//! One sum over the front of the benchmark's workloads. A change for speed must leave it alone.

#[path = "../../benches/speed/baseline/mod.rs"]
mod baseline;
#[path = "../../benches/speed/workload.rs"]
mod workload;

use antmill::{Engine, Layout, Outcome, Scenario};

use self::workload::{Board, Figures, Game, Rules, Workload, usual_rules};

const SIGNATURE: u64 = 3_627_783_058;

/// Weighs each figure by its place, so that two errors do not cancel.
fn signature(play: impl Fn(&Workload) -> Vec<Figures>) -> u64 {
    let workloads = [
        Workload::ants(usual_rules(5), 6, 400),
        Workload::ants(usual_rules(8), 20, 40),
        Workload::drops(1, 500),
        Workload::drops(3, 100),
    ];
    let figures = workloads.iter().flat_map(play).flatten();
    figures.zip(1..).map(|(figure, place)| u64::from(figure) * place).sum()
}

fn by_reference(game: &Game, layout: &Layout) -> Figures {
    let points: Vec<_> = layout.points().iter().map(|p| [p.row.into(), p.column.into()]).collect();
    match *game {
        Game::Ants(Rules { n, m, damage, range, horizon }) => {
            let rules = crate::reference::ants::Rules { n, m, damage, range, horizon };
            let game = crate::reference::ants::play(rules, &[], &points, u32::MAX);
            [game.survival, game.held.into(), game.carried, game.kills]
        }
        Game::Drops(Board { rows, columns, horizon, ref waterdrops }) => {
            let waterdrops = waterdrops.clone().into_iter().collect();
            let board = crate::reference::drops::Board { rows, columns, horizon, waterdrops };
            let (survival, cracked) = crate::reference::drops::play(&board, &points);
            [survival, cracked, 0, 0]
        }
    }
}

fn by_engine(workload: &Workload, engine: Engine) -> Vec<Figures> {
    let figures = |outcome| match outcome {
        Outcome::Ants(game) => [game.survival, game.held.into(), game.carried, game.kills],
        Outcome::Drops(game) => [game.survival, game.cracked, 0, 0],
        _ => unreachable!("there are two games"),
    };
    let scenario = Scenario::from_toml(&workload.toml(engine)).unwrap();
    scenario.score_all(&workload.layouts).unwrap().into_iter().map(figures).collect()
}

#[test]
fn the_reference_gives_the_signature() {
    let play = |Workload { game, layouts }: &Workload| {
        layouts.iter().map(|layout| by_reference(game, layout)).collect()
    };
    assert_eq!(signature(play), SIGNATURE);
}

#[test]
fn the_benchmarks_baseline_gives_the_signature() {
    assert_eq!(signature(|workload| baseline::play(&workload.game, &workload.layouts)), SIGNATURE);
}

#[test]
fn every_engine_gives_the_signature() {
    for engine in Engine::available() {
        assert_eq!(signature(|workload| by_engine(workload, engine)), SIGNATURE, "{engine}");
    }
}
