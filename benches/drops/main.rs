//! Proofs of drops beside scoring every layout, in CPU time.
//!
//! `cargo bench --bench drops` proves two starts in seconds. With `-- three` it proves three, which
//! takes about an hour of CPU time in all. A board's name picks that board alone.

use antmill::{Layout, Scenario, Strategy};
use cpu_time::ProcessTime;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::index::sample;
use rand::{RngExt, SeedableRng};

/// The time to score every layout is worked out from this many random ones.
const SAMPLE: usize = 200_000;

fn main() {
    let is_asked = |word: &str| std::env::args().any(|argument| argument == word);
    let starts = if is_asked("three") { 3 } else { 2 };
    let boards = [
        ("drops-survival", waterdrops(include_str!("../../configs/drops-survival.toml"))),
        ("drops-clear", waterdrops(include_str!("../../configs/drops-clear.toml"))),
        ("lattice", lattice_waterdrops()),
        ("uniform", uniform_waterdrops()),
    ];
    let wants_all = !boards.iter().any(|(name, _)| is_asked(name));
    println!(
        "{:28}{:>12}{:>16}{:>8}",
        format!("{starts} starts"),
        "proof, s",
        "scoring all, s",
        "ratio"
    );
    for (name, drops) in boards.iter().filter(|(name, _)| wants_all || is_asked(name)) {
        for objective in ["survival", "clear"] {
            let text = format!(
                "game = 'drops'\nrows = 100\ncols = 100\nstarts = {starts}\n\
                 objective = '{objective}'\ndrops = {drops}"
            );
            let scenario = Scenario::from_toml(&text).unwrap();
            let layouts: Vec<Layout> = scenario.random_layouts(1).unwrap().take(SAMPLE).collect();
            let (_, sampled) = timed(|| scenario.score_all(&layouts).unwrap());
            let (ranking, proof) =
                timed(|| scenario.search().strategy(Strategy::Exhaustive).run().unwrap());
            assert!(ranking.proved);
            let all = sampled / SAMPLE as f64 * ranking.evaluated as f64;
            let label = format!("{name}, {objective}");
            println!("{label:28}{proof:>12.2}{all:>16.0}{:>7.0}×", all / proof);
        }
    }
}

fn waterdrops(scenario: &str) -> String {
    scenario.parse::<toml::Table>().unwrap()["drops"].to_string()
}

/// 100 waterdrops of sizes 1 to 4, where 10 rows cross 10 columns.
fn lattice_waterdrops() -> String {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let [rows, columns] = [(); 2].map(|()| sample(dice, 100, 10).into_vec());
    let cells = rows.iter().flat_map(|row| columns.iter().map(move |column| (row, column)));
    let drops = cells.map(|(row, column)| [row + 1, column + 1, dice.random_range(1..=4)]);
    format!("{:?}", Vec::from_iter(drops))
}

/// 100 waterdrops of sizes 1 to 4, anywhere.
fn uniform_waterdrops() -> String {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let cells = sample(dice, 10_000, 100).into_iter();
    let drops = cells.map(|cell| [cell / 100 + 1, cell % 100 + 1, dice.random_range(1..=4)]);
    format!("{:?}", Vec::from_iter(drops))
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = ProcessTime::now();
    (work(), began.elapsed().as_secs_f64())
}
