//! Scores 1,500 uniform random layouts of 20 towers on 8×8 to their fate, in CPU time on one thread.
//!
//! `cargo bench --bench lifetime -- PROGRAM` also runs another simulator on them, checks that the
//! two agree, and gives the ratio. It reads `n m damage range limit patience` and then each layout
//! as `count x y x y ...`, and prints a line for each that begins `fate lifetime`.

use std::fmt::Write;
use std::process::Command;

use antmill::{Fate, Layout, Life, Outcome, Scenario};
use cpu_time::ProcessTime;

const LAYOUTS: usize = 1_500;
const SCENARIO: &str = "game = 'ants'\nn = 8\nm = 8\ntowers = 20\ndamage = 10\nrange = 3\n\
                        objective = 'lifetime'\npatience = 10000000\n[search]\nthreads = 1";
const HEADER: &str = "8 8 10 3 1000000000000000 10000000";

fn main() {
    let scenario = Scenario::from_toml(SCENARIO).expect("the scenario is valid");
    let layouts: Vec<_> =
        scenario.random_layouts(1).expect("it has layouts").take(LAYOUTS).collect();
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
        let theirs = compare(&program, &layouts, &lives);
        println!("{program}: {theirs:.2} s, {:.1} times as long", theirs / seconds);
    }
}

/// Gives the program's CPU seconds in user mode, as the shell reports them.
fn compare(program: &str, layouts: &[Layout], lives: &[Life]) -> f64 {
    let mut input = HEADER.to_owned();
    for layout in layouts {
        let _ = write!(input, "\n{}", layout.len());
        for point in layout.points() {
            let _ = write!(input, " {} {}", point.row, point.column);
        }
    }
    let file = tempfile::NamedTempFile::new().expect("there is a temporary folder");
    std::fs::write(&file, input).expect("the input fits the disk");
    let mut shell = Command::new("sh");
    let output = shell.args(["-c", "\"$0\" < \"$1\"; times", program]).arg(file.path()).output();
    let output =
        String::from_utf8(output.expect("there is a shell").stdout).expect("it prints text");
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines.len(), lives.len() + 2, "{program} must print a line for each layout");
    for (line, Life { lifetime, fate, .. }) in lines.iter().zip(lives) {
        let is_open = line.starts_with("unknown") || *fate == Fate::Unknown;
        assert!(
            is_open || line.starts_with(&format!("{fate} {lifetime}")),
            "{line}: {fate} {lifetime}"
        );
    }
    let time = lines[lives.len() + 1].split(['m', 's']).take(2).map(str::parse::<f64>);
    time.fold(0.0, |minutes, part| 60.0 * minutes + part.expect("`times` prints 1m2.3s"))
}
