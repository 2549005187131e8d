//! Scores uniform random layouts to their fate, in CPU time on one thread.
//!
//! `cargo bench --bench lifetime -- PROGRAM` also runs another simulator on them, checks that the
//! two agree, and gives the ratio. It reads `n m damage range limit patience` and then each layout
//! as `count x y x y ...`, and prints a line for each that begins `fate lifetime`.

#[path = "../common/shell.rs"]
mod shell;

use std::fmt::Write;

use antmill::{Fate, Layout, Life, Outcome, Scenario};
use cpu_time::ProcessTime;

fn main() {
    for (side, towers, count) in [(8, 20, 1_500), (12, 30, 40), (15, 40, 40)] {
        println!("{side}x{side}, {towers} towers, {count} layouts");
        measure(side, towers, count);
    }
}

fn measure(side: u16, towers: usize, count: usize) {
    let scenario = format!(
        "game = 'ants'\nn = {side}\nm = {side}\ntowers = {towers}\ndamage = 10\nrange = 3\n\
         objective = 'lifetime'\npatience = 10000000\n[search]\nthreads = 1"
    );
    let scenario = Scenario::from_toml(&scenario).expect("the scenario is valid");
    let layouts: Vec<_> = scenario.random_layouts(1).expect("it has layouts").take(count).collect();
    let began = ProcessTime::now();
    let outcomes = scenario.score_all(&layouts).expect("a thread starts");
    let seconds = began.elapsed().as_secs_f64();
    let life = |outcome| if let Outcome::Ants(game) = outcome { game.life } else { None };
    let lives: Vec<Life> = outcomes.into_iter().filter_map(life).collect();

    println!("antmill: {seconds:.2} s");
    for fate in [Fate::Falls, Fate::Forever, Fate::Outlasts, Fate::Unknown] {
        println!("  {fate:10}{:6}", lives.iter().filter(|life| life.fate == fate).count());
    }
    if let Some(program) = std::env::args().skip(1).find(|word| !word.starts_with("--")) {
        let theirs = compare(&program, side, &layouts, &lives);
        println!("{program}: {theirs:.2} s, {:.1} times as long", theirs / seconds);
    }
}

/// Gives the program's CPU seconds.
fn compare(program: &str, side: u16, layouts: &[Layout], lives: &[Life]) -> f64 {
    let mut input = format!("{side} {side} 10 3 1000000000000000 10000000");
    for layout in layouts {
        let _ = write!(input, "\n{}", layout.len());
        for point in layout.points() {
            let _ = write!(input, " {} {}", point.row, point.column);
        }
    }
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    std::fs::write(folder.path().join("input"), input).expect("the input fits the disk");
    let path = std::path::absolute(program).expect("the program has a path");
    let (output, time) = shell::timed(&path.to_string_lossy(), "\"$0\" < input", folder.path());
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines.len(), lives.len(), "{program} must print a line for each layout");
    for (line, Life { lifetime, fate, .. }) in lines.iter().zip(lives) {
        let is_open = line.starts_with("unknown") || *fate == Fate::Unknown;
        assert!(
            is_open || line.starts_with(&format!("{fate} {lifetime}")),
            "{line}: {fate} {lifetime}"
        );
    }
    time
}
