//! Each engine's speed as a ratio to a plain baseline, in CPU time on one thread.
//!
//! `cargo bench --bench speed` runs the standard workloads. With `-- growth` it varies the towers,
//! the range, the map and the horizon in turn.

mod baseline;
mod workload;

use antmill::Engine;
use cpu_time::ProcessTime;

use self::workload::{Figures, Rules, Workload, usual_rules};

/// The baseline plays one layout in this many, and the engines play them all.
const BASELINE_SHARE: usize = 20;
/// Each simulator runs once in each round. Its fastest run counts, since a busy machine only ever
/// adds time.
const ROUNDS: usize = 3;

fn main() {
    heading("ants, ns per simulated second", Engine::available());
    if std::env::args().any(|argument| argument == "growth") {
        growth();
    } else {
        ants_row("5x5, 6 towers", usual_rules(5), 6, 40_000);
        ants_row("8x8, 20 towers", usual_rules(8), 20, 4_000);
        // Nearly every game on a large map reaches the horizon.
        let shorter = |side| Rules { horizon: 30_000, ..usual_rules(side) };
        ants_row("12x12, 30 towers", shorter(12), 30, 512);
        ants_row("15x15, 40 towers", shorter(15), 40, 512);
        println!();
        heading("drops, ns per game", [Engine::Scalar]);
        drops_row("sizes 1 to 4", 1);
        drops_row("sizes 3 to 4", 3);
    }
}

fn growth() {
    let short = |side| Rules { horizon: 10_000, ..usual_rules(side) };
    for towers in [2, 6, 12, 20] {
        ants_row(&format!("8x8, {towers} towers"), short(8), towers, 2_000);
    }
    for range in [4, 15] {
        ants_row(&format!("8x8, 20 towers, range {range}"), Rules { range, ..short(8) }, 20, 2_000);
    }
    for (side, towers, count) in [(4, 6, 10_000), (15, 6, 512), (15, 64, 512)] {
        ants_row(&format!("{side}x{side}, {towers} towers"), short(side), towers, count);
    }
    ants_row("15x15, 40 towers, range 9", Rules { range: 9, ..short(15) }, 40, 512);
    for (horizon, count) in [(100, 100_000), (1_000, 10_000), (1_000_000, 100)] {
        let name = format!("8x8, 6 towers, horizon {horizon}");
        ants_row(&name, Rules { horizon, ..usual_rules(8) }, 6, count);
    }
}

fn heading(title: &str, engines: impl IntoIterator<Item = Engine>) {
    print!("{title:32}{:>16}", "baseline");
    engines.into_iter().for_each(|engine| print!("{engine:>16}"));
    println!();
}

fn ants_row(name: &str, rules: Rules, towers: usize, count: usize) {
    let seconds = |games: &[Figures]| games.iter().map(|&[survival, ..]| f64::from(survival)).sum();
    row(name, &Workload::ants(rules, towers, count), Engine::available(), seconds);
}

fn drops_row(name: &str, smallest: u32) {
    row(name, &Workload::drops(smallest, 100_000), [Engine::Scalar], |games| games.len() as f64);
}

/// Prints the time for each unit of `work`, and how many times as fast as the baseline that is.
fn row(
    name: &str,
    workload: &Workload,
    engines: impl IntoIterator<Item = Engine>,
    work: fn(&[Figures]) -> f64,
) {
    let share = &workload.layouts[..workload.layouts.len() / BASELINE_SHARE];
    let mut plain = f64::INFINITY;
    let mut costs: Vec<_> = engines.into_iter().map(|engine| (engine, f64::INFINITY)).collect();
    for _ in 0..ROUNDS {
        let expected = measure(&mut plain, work, || baseline::play(&workload.game, share));
        for (engine, cost) in &mut costs {
            let games = measure(cost, work, || workload.by_engine(*engine));
            assert!(games.starts_with(&expected), "{engine} disagrees with the baseline");
        }
    }
    print!("{name:32}{plain:>16.1}");
    for (_, cost) in costs {
        print!("{:>16}", format!("{cost:.1} ({:.1}x)", plain / cost));
    }
    println!();
}

/// Plays, and lowers `best` to the nanoseconds for each unit of `work`.
fn measure(
    best: &mut f64,
    work: fn(&[Figures]) -> f64,
    play: impl FnOnce() -> Vec<Figures>,
) -> Vec<Figures> {
    let start = ProcessTime::now();
    let games = play();
    *best = best.min(start.elapsed().as_nanos() as f64 / work(&games));
    games
}
