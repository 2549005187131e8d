//! How much longer each strategy's best layout survives than uniform sampling's.
//!
//! `cargo bench --bench quality -- --help` lists the options.

mod chart;
mod forever;
mod maps;
mod serial;
mod table;
mod tally;

use std::path::PathBuf;
use std::{fs, io};

use antmill::bench::Run;
use antmill::{Outcome, Strategy};
use clap::Parser;
use rayon::prelude::*;

use self::chart::Curve;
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
    #[arg(long, value_delimiter = ',', default_value = "random,restart,anneal,evolve")]
    strategies: Vec<Strategy>,
    /// Draws the last scenario's best survival against evals, as SVG.
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Instead, how soon a search by lifetime finds a layout that holds for ever.
    #[arg(long)]
    forever: bool,
    /// Instead, the share of a search's work that only one thread can do at a time.
    #[arg(long)]
    serial: bool,
    /// Passed by cargo.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    if options.forever {
        forever::report(&options.strategies, options.seeds, options.evals, |it| options.wants(it));
    } else if options.serial {
        serial::report(&options.strategies);
    } else {
        report_survival(&options)?;
    }
    Ok(())
}

impl Options {
    fn wants(&self, name: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|part| name.contains(part))
    }
}

fn report_survival(options: &Options) -> io::Result<()> {
    println!(
        "Best survival over uniform sampling's: geometric mean, ± spread as a factor, and how"
    );
    println!("often the true best was found. {} evals, {} seeds.\n", options.evals, options.seeds);
    print!("{:28} {:>7} {:>6}", "scenario", "uniform", "best");
    options.strategies.iter().for_each(|strategy| print!("  {strategy:>16}"));
    println!();
    for (group, trials) in GROUPS {
        let mut all = vec![Tally::default(); options.strategies.len()];
        let mut roomy = all.clone();
        let (mut all_count, mut roomy_count) = (0, 0);
        for trial in trials.iter().copied().map(Trial::new) {
            if !options.wants(&format!("{group} {trial}")) {
                continue;
            }
            let (uniform, headroom, tallies) = measure(&Table::open(trial)?, options)?;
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

/// Uniform's best survival, the true best over that, and a tally for each strategy.
fn measure(table: &Table, options: &Options) -> io::Result<(f64, f64, Vec<Tally>)> {
    let survivals = table.survivals();
    let (uniform, best) = (uniform_best(&survivals, options.evals), survivals[survivals.len() - 1]);
    let curve = |&strategy: &Strategy| {
        let run = |seed| search(table, strategy, seed, options.evals);
        Curve { strategy, runs: (1..=options.seeds).into_par_iter().map(run).collect() }
    };
    let curves: Vec<Curve> = options.strategies.iter().map(curve).collect();
    if let Some(path) = &options.chart {
        fs::write(path, chart::svg(&table.trial.to_string(), &curves, options.evals, best))?;
    }
    let tally = |curve: &Curve| {
        let mut tally = Tally::default();
        curve.best_within(options.evals).for_each(|survival| tally.add(survival, uniform, best));
        tally
    };
    Ok((uniform, f64::from(best) / uniform, curves.iter().map(tally).collect()))
}

/// The number and survival of each layout that beat all before it.
fn search(table: &Table, strategy: Strategy, seed: u64, evals: u64) -> Vec<(u64, u32)> {
    let run = Run { scenario: &table.trial.scenario(""), strategy, seed, evals };
    let history = run.with_table(&|points| table.figures(points)).expect("a thread starts");
    let survival = |(evals, outcome)| {
        let Outcome::Ants(game) = outcome else { unreachable!("ants were played") };
        (evals, game.survival)
    };
    history.into_iter().map(survival).collect()
}

fn print_row(title: &str, tallies: &[Tally]) {
    print!("{title:43}");
    tallies.iter().for_each(|tally| print!("  {tally}"));
    println!();
}
