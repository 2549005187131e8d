//! The share of a search's work that only one thread can do at a time.

use antmill::bench::Run;
use antmill::{Scenario, Strategy};

/// A name, a scenario and a budget.
const WORKLOADS: [(&str, &str, u64); 3] = [
    ("ants-8x8", include_str!("../../configs/ants-8x8.toml"), 20_000),
    ("ants-5x5", include_str!("../../configs/ants-5x5.toml"), 60_000),
    ("drops-clear", include_str!("../../configs/drops-clear.toml"), 1_000_000),
];

pub fn report(strategies: &[Strategy]) {
    println!("The share of the time that is spent inside the search's lock.\n");
    for (name, text, evals) in WORKLOADS {
        let scenario = &Scenario::from_toml(text).expect("the examples are valid");
        for &strategy in strategies {
            let share = Run { scenario, strategy, seed: 1, evals }.serial_share();
            println!("{name:12} {strategy:8} {:4.1}%", 100.0 * share.expect("a thread starts"));
        }
    }
}
