//! One sum over the front of the benchmark's workloads. A change for speed must leave it alone.

mod reference;
#[path = "../benches/speed/workload.rs"]
mod workload;

use antmill::Engine;

use self::workload::{Figures, Workload, usual_rules};

const SIGNATURE: u64 = 3_627_783_058;

/// Weighs each figure by its place, so that two errors do not cancel.
fn signature(play: impl Fn(&Workload) -> Vec<Figures>) -> u64 {
    let workloads = [
        Workload::ants(usual_rules(5), 6, 400),
        Workload::ants(usual_rules(8), 20, 40),
        Workload::drops(1, 500),
        Workload::drops(3, 100),
    ];
    let figures = workloads.iter().flat_map(play).flatten();
    figures.zip(1..).map(|(figure, place)| u64::from(figure) * place).sum()
}

#[test]
fn the_plain_simulators_give_the_signature() {
    assert_eq!(signature(|workload| workload.by_reference(workload.layouts.len())), SIGNATURE);
}

#[test]
fn every_engine_gives_the_signature() {
    for engine in Engine::available() {
        assert_eq!(signature(|workload| workload.by_engine(engine)), SIGNATURE, "{engine}");
    }
}
