//! Each engine beside the plain simulator, in CPU time on one thread.
//!
//! `cargo bench --bench speed` runs the standard workloads. With `-- growth` it varies the towers,
//! the range, the map and the horizon in turn.

#[path = "../../tests/reference/mod.rs"]
mod reference;
mod workload;

use antmill::Engine;
use cpu_time::ProcessTime;

use self::reference::ants::Rules;
use self::workload::{Figures, Workload, usual_rules};

/// The plain simulator plays one layout in this many.
const PLAIN_SHARE: usize = 20;
/// The fastest run counts, since a busy machine only ever adds time.
const RUNS: usize = 3;
/// The largest map that the lockstep engines play.
const KERNEL_SIDE: i32 = 8;

fn main() {
    if std::env::args().any(|argument| argument == "growth") {
        growth();
    } else {
        heading("ants, ns per simulated second");
        ants_row("5x5, 6 towers", usual_rules(5), 6, 40_000);
        ants_row("8x8, 20 towers", usual_rules(8), 20, 4_000);
        println!("\n{:32}{:>16}{:>16}", "drops, ns per game", "plain", Engine::Scalar);
        drops_row("sizes 1 to 4", 1);
        drops_row("sizes 3 to 4", 3);
    }
}

fn growth() {
    heading("ns per simulated second");
    let short = |side| Rules { horizon: 10_000, ..usual_rules(side) };
    for towers in [2, 6, 12, 20] {
        ants_row(&format!("8x8, {towers} towers"), short(8), towers, 2_000);
    }
    for range in [4, 15] {
        ants_row(&format!("8x8, 20 towers, range {range}"), Rules { range, ..short(8) }, 20, 2_000);
    }
    for (side, towers, count) in [(4, 6, 10_000), (15, 6, 500), (15, 64, 500)] {
        ants_row(&format!("{side}x{side}, {towers} towers"), short(side), towers, count);
    }
    for (horizon, count) in [(100, 100_000), (1_000, 10_000), (1_000_000, 100)] {
        let name = format!("8x8, 6 towers, horizon {horizon}");
        ants_row(&name, Rules { horizon, ..usual_rules(8) }, 6, count);
    }
}

fn heading(title: &str) {
    print!("{title:32}{:>16}", "plain");
    Engine::available().for_each(|engine| print!("{engine:>16}"));
    println!();
}

fn ants_row(name: &str, rules: Rules, towers: usize, count: usize) {
    let plays = |&engine: &Engine| engine == Engine::Scalar || rules.n <= KERNEL_SIDE;
    let engines = Engine::available().map(|engine| Some(engine).filter(plays));
    let seconds = |games: &[Figures]| games.iter().map(|&[survival, ..]| f64::from(survival)).sum();
    row(name, &Workload::ants(rules, towers, count), engines, seconds);
}

fn drops_row(name: &str, smallest: u32) {
    let workload = Workload::drops(smallest, 100_000);
    row(name, &workload, [Some(Engine::Scalar)], |games| games.len() as f64);
}

/// Prints the time for each unit of `work`, and how many times as fast as the plain one that is.
fn row(
    name: &str,
    workload: &Workload,
    engines: impl IntoIterator<Item = Option<Engine>>,
    work: fn(&[Figures]) -> f64,
) {
    let (expected, plain) =
        measure(|| workload.by_reference(workload.layouts.len() / PLAIN_SHARE), work);
    print!("{name:32}{plain:>16.1}");
    for engine in engines {
        let cell = engine.map(|engine| {
            let (games, cost) = measure(|| workload.by_engine(engine), work);
            assert!(games.starts_with(&expected), "{engine} disagrees with the plain simulator");
            format!("{cost:.1} ({:.1}x)", plain / cost)
        });
        print!("{:>16}", cell.as_deref().unwrap_or("-"));
    }
    println!();
}

fn measure(play: impl Fn() -> Vec<Figures>, work: fn(&[Figures]) -> f64) -> (Vec<Figures>, f64) {
    let run = |_| {
        let start = ProcessTime::now();
        (play(), start.elapsed())
    };
    let (games, time) = (0..RUNS).map(run).min_by_key(|&(_, time)| time).unwrap();
    let cost = time.as_nanos() as f64 / work(&games);
    (games, cost)
}
