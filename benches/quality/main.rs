//! How much longer each strategy's best layout survives than uniform sampling's.
//!
//! `cargo bench --bench quality -- --help` lists the options.

mod maps;
mod table;
mod tally;

use std::io;

use antmill::{Outcome, Strategy};
use clap::Parser;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{SeedableRng, seq::IndexedRandom};
use rayon::prelude::*;

use self::maps::{GROUPS, Trial};
use self::table::Table;
use self::tally::{Tally, uniform_best};

/// A scenario whose true best is less than this many times uniform's shows little.
const HEADROOM: f64 = 6.0;

#[derive(Parser)]
struct Options {
    /// Only the groups or scenarios whose names contain one of these.
    only: Vec<String>,
    #[arg(long, default_value_t = 20_000)]
    evals: u64,
    #[arg(long, default_value_t = 60)]
    seeds: u64,
    #[arg(long, value_delimiter = ',', default_value = "restart,anneal,evolve")]
    strategies: Vec<Strategy>,
    /// Passed by cargo.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    println!(
        "Best survival over uniform sampling's: geometric mean, ± spread as a factor, and how"
    );
    println!("often the true best was found. {} evals, {} seeds.\n", options.evals, options.seeds);
    print!("{:28} {:>7} {:>6}  {:>16}", "scenario", "uniform", "best", "uniform");
    options.strategies.iter().for_each(|strategy| print!("  {strategy:>16}"));
    println!();
    for (group, trials) in GROUPS {
        let mut all = vec![Tally::default(); 1 + options.strategies.len()];
        let mut roomy = all.clone();
        let (mut all_count, mut roomy_count) = (0, 0);
        for trial in trials.iter().copied().map(Trial::new) {
            let name = format!("{group} {trial}");
            if !options.only.is_empty() && !options.only.iter().any(|part| name.contains(part)) {
                continue;
            }
            let (uniform, headroom, tallies) = measure(&Table::open(trial)?, &options);
            print_row(&format!("{trial:28} {uniform:7.0} {headroom:6.2}"), &tallies);
            all.iter_mut().zip(&tallies).for_each(|(sum, tally)| sum.absorb(tally));
            all_count += 1;
            if headroom >= HEADROOM {
                roomy.iter_mut().zip(&tallies).for_each(|(sum, tally)| sum.absorb(tally));
                roomy_count += 1;
            }
        }
        if all_count > 0 {
            print_row(&format!("= {group}"), &all);
        }
        if roomy_count > 0 && roomy_count < all_count {
            print_row(&format!("= {group}, best at least {HEADROOM}x"), &roomy);
        }
    }
    Ok(())
}

/// Uniform's best survival, the true best over that, and a tally for uniform and each strategy.
fn measure(table: &Table, options: &Options) -> (f64, f64, Vec<Tally>) {
    let survivals = table.survivals();
    let (uniform, best) = (uniform_best(&survivals, options.evals), survivals[survivals.len() - 1]);
    let tally = |run: &(dyn Fn(u64) -> u32 + Sync)| {
        let found: Vec<u32> = (1..=options.seeds).into_par_iter().map(run).collect();
        let mut tally = Tally::default();
        found.into_iter().for_each(|survival| tally.add(survival, uniform, best));
        tally
    };
    let mut tallies = vec![tally(&|seed| sample(&survivals, seed, options.evals))];
    for &strategy in &options.strategies {
        tallies.push(tally(&|seed| search(table, strategy, seed, options.evals)));
    }
    (uniform, f64::from(best) / uniform, tallies)
}

fn sample(survivals: &[u32], seed: u64, evals: u64) -> u32 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..evals).filter_map(|_| survivals.choose(&mut rng).copied()).max().unwrap_or(0)
}

fn search(table: &Table, strategy: Strategy, seed: u64, evals: u64) -> u32 {
    let (scenario, figures) = (table.trial.scenario(), |points: &[_]| table.figures(points));
    let history = antmill::bench::search_table(&scenario, &figures, strategy, seed, evals);
    let Some((_, Outcome::Ants(game))) = history.expect("a thread starts").pop() else { return 0 };
    game.survival
}

fn print_row(title: &str, tallies: &[Tally]) {
    print!("{title:43}");
    tallies.iter().for_each(|tally| print!("  {tally}"));
    println!();
}
