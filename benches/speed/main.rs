//! The speed of whole commands as a ratio to a plain baseline, in CPU time on one thread.
//!
//! `cargo bench --bench speed` runs the standard workloads. With `-- growth` it varies the towers,
//! the range, the map and the horizon in turn.

mod baseline;
mod commands;
#[path = "../common/shell.rs"]
mod shell;
mod workload;

use antmill::Engine;
use cpu_time::ProcessTime;

use self::workload::{Figures, Rules, Workload, usual_rules};

/// The baseline plays one layout in this many, and the engines play them all.
const BASELINE_SHARE: usize = 20;
/// Each simulator runs once in each round, and the median of the rounds' ratios counts. The fastest
/// runs would flatter the fast engines, which more often fit into a quiet moment.
const ROUNDS: usize = 5;

fn main() {
    heading("ants, ns per simulated second", Engine::available());
    if std::env::args().any(|argument| argument == "growth") {
        growth();
    } else {
        ants_row("5x5, 6 towers", usual_rules(5), 6, 40_000);
        ants_row("8x8, 20 towers", usual_rules(8), 20, 4_000);
        // Nearly every game on a large map reaches the horizon.
        let shorter = |side| Rules { horizon: 20_000, ..usual_rules(side) };
        ants_row("12x12, 30 towers", shorter(12), 30, 2_000);
        ants_row("15x15, 40 towers", shorter(15), 40, 2_000);
        println!();
        heading("drops, ns per game", [Engine::Scalar]);
        drops_row("sizes 1 to 4", 1);
        drops_row("sizes 3 to 4", 3);
        println!();
        defence_row();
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
    row(name, &Workload::ants(rules, towers, count), Engine::available(), seconds);
}

fn drops_row(name: &str, smallest: u32) {
    row(name, &Workload::drops(smallest, 100_000), [Engine::Scalar], |games| games.len() as f64);
}

fn seconds(games: &[Figures]) -> f64 {
    games.iter().map(|&[survival, ..]| f64::from(survival)).sum()
}

/// Prints the time for each unit of `work`, and how many times as fast as the baseline that is.
fn row(
    name: &str,
    workload: &Workload,
    engines: impl IntoIterator<Item = Engine>,
    work: fn(&[Figures]) -> f64,
) {
    let share = &workload.layouts[..workload.layouts.len() / BASELINE_SHARE];
    let mut plain = Vec::new();
    let mut costs: Vec<_> = engines.into_iter().map(|engine| (engine, Vec::new())).collect();
    for _ in 0..ROUNDS {
        let start = ProcessTime::now();
        let expected = baseline::play(&workload.game, share);
        plain.push(start.elapsed().as_nanos() as f64 / work(&expected));
        for (engine, costs) in &mut costs {
            let (games, time) = commands::score(workload, *engine);
            assert!(games.starts_with(&expected), "{engine} disagrees with the baseline");
            costs.push(1e9 * time / work(&games));
        }
    }
    print!("{name:32}{:>16.1}", median(plain.clone()));
    for (_, costs) in costs {
        let ratio = median(plain.iter().zip(&costs).map(|(plain, cost)| plain / cost).collect());
        print!("{:>16}", format!("{:.1} ({ratio:.1}x)", median(costs)));
    }
    println!();
}

/// Its games are so short that the search's own work shows.
fn defence_row() {
    let workload = Workload::ants(usual_rules(8), 20, 4_000);
    let share = |_| {
        let (games, time) = commands::score(&workload, Engine::Auto);
        commands::defence_speed(&workload) * time / seconds(&games)
    };
    let percent = 100.0 * median((0..ROUNDS).map(share).collect());
    println!("8x8, 20 towers: a search for a defence has {percent:.0}% of the speed of score");
}

fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}
