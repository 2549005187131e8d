//! How soon a search by lifetime finds a layout that holds for ever.

use antmill::bench::Run;
use antmill::{Fate, Outcome, Strategy};
use cpu_time::ProcessTime;

use crate::maps::{ENDLESS, Trial};

/// A run that has found none by then has failed.
const CPU_SECONDS: f64 = 60.0;

pub fn report(strategies: &[Strategy], seeds: u64, evals: u64, wants: impl Fn(&str) -> bool) {
    println!("Runs that find `forever` within {evals} evals and {CPU_SECONDS} CPU seconds.\n");
    for trial in ENDLESS.map(Trial::new).into_iter().filter(|trial| wants(&trial.to_string())) {
        let scenario = &trial.scenario("objective = 'lifetime'");
        for &strategy in strategies {
            let finds =
                (1..=seeds).filter_map(|seed| hunt(Run { scenario, strategy, seed, evals }));
            let (mut evals, mut seconds): (Vec<u64>, Vec<f64>) = finds.unzip();
            evals.sort_unstable();
            seconds.sort_unstable_by(f64::total_cmp);
            print!("{trial:20} {strategy:8} {} of {seeds}", evals.len());
            if let Some(most) = seconds.last() {
                let (evals, seconds) = (evals[evals.len() / 2], seconds[seconds.len() / 2]);
                print!(", median {evals} evals and {seconds:.1} s, at most {most:.1} s");
            }
            println!();
        }
    }
}

/// The evals and the CPU seconds to the first find.
fn hunt(run: Run) -> Option<(u64, f64)> {
    let began = ProcessTime::now();
    let seconds = || began.elapsed().as_secs_f64();
    let history = run.until(&|best| is_forever(best) || seconds() > CPU_SECONDS);
    let first = history.expect("a thread starts").into_iter().find(|&(_, best)| is_forever(best));
    first.map(|(evals, _)| (evals, seconds()))
}

fn is_forever(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::Ants(game) if game.life.is_some_and(|it| it.fate == Fate::Forever))
}
