//! `antmill score`: ranks the user's own layouts.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use super::error::{Error, Result};
use super::machine::MachineArgs;
use super::output::OutputArgs;
use super::progress::{Glance, Meter};
use super::scenario_args::ScenarioArgs;
use super::{numbers, signals, summary, words};
use crate::layout::Layout;
use crate::report::{Findings, Rows, Scored, Work};
use crate::scenario::{LayoutList, Loaded, Scenario};
use crate::search::{Effort, Outcome, Problem, Scores, score_all};

#[derive(clap::Args)]
#[command(
    override_usage = "antmill score [OPTIONS] [SCENARIO] <LAYOUTS>",
    mut_arg("towers", |arg| arg.hide(true)),
    mut_arg("starts", |arg| arg.hide(true)),
    after_help = "\
Examples:
  antmill score scenario.toml plans.csv --out ranked.csv
  antmill score scenario.toml best.csv --damage 9
  antmill score --map 5x5 --damage 10 --range 3 plans.csv

A list of layouts:
  name,layout
  corners,\"[[0,3],[3,0]]\""
)]
pub(super) struct Args {
    #[command(flatten)]
    scenario: ScenarioArgs,
    /// A CSV file with a `layout` column, or with `name`, `x` and `y`; `-` is standard input
    layouts: Option<PathBuf>,
    #[command(flatten)]
    machine: MachineArgs,
    /// Rows to keep [default: all]
    #[arg(long, value_name = "K", value_parser = numbers::top, help_heading = "Output")]
    top: Option<usize>,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(mut args: Args) -> Result {
    let began = Instant::now();
    let source = &mut args.scenario.source;
    // With --map there need be no scenario file, so a lone file is the list.
    let layouts = args.layouts.take().or_else(|| source.map.and_then(|_| source.path.take()));
    let Some(layouts) = layouts else {
        return Err(Error::input("score needs two files, as in: antmill score map.toml plans.csv"));
    };
    let inputs = args.scenario.source.inputs(Some(&layouts))?;
    let Loaded { scenario, own_layout } = args.scenario.load()?;
    let effort = args.machine.options().or(scenario.defaults()).effort()?;
    let output = args.output.check(&inputs)?;
    let list = LayoutList::read(&layouts, &scenario)?;
    let problem = scenario.problem();
    let own = summary::play_own(own_layout.filter(|_| output.needs_summary()), &*problem);

    signals::stop_gently();
    let Scores { outcomes, simulated_seconds } =
        play(&*problem, list.layouts(), &effort, args.output.quiet)?;
    let (rows, broken) = rank(&scenario, list.layouts(), &outcomes, args.top);
    let findings = Findings {
        scenario: &scenario,
        rows: Rows::Scored { list: &list, rows },
        method: None,
        work: Work {
            engine: problem.engine(effort.engine),
            threads: effort.threads,
            evaluated: outcomes.len() as u64,
            simulated_seconds,
            elapsed: began.elapsed(),
        },
        proved: false,
        command: words::typed_command(),
    };
    let summary = || summary::of_score(&findings, list.layouts().len(), broken, own.as_ref());
    output.deliver(&findings, Ok(()), summary)
}

fn play(problem: &dyn Problem, layouts: &[Layout], effort: &Effort, quiet: bool) -> Result<Scores> {
    let glance = |evaluated| Glance {
        evaluated,
        share_done: Some(evaluated as f64 / layouts.len() as f64),
        best: None,
    };
    let mut meter = Meter::new(quiet);
    meter.begin("score".into(), glance(0), None);
    let mut watcher = |done| {
        meter.show(|| glance(done));
        if signals::stop_is_asked() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    score_all(problem, layouts, effort, &mut watcher).map_err(Error::failed)
}

/// Enough of a row to settle most comparisons without a visit to its layout.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    breaks_a_rule: bool,
    key: Reverse<u64>,
    points: u8,
    first_two_points: u64,
}

/// The rows to keep, best first, and how many layouts in all break a rule.
fn rank(
    scenario: &Scenario,
    layouts: &[Layout],
    outcomes: &[Outcome],
    top: Option<usize>,
) -> (Vec<Scored>, usize) {
    let weigh = |(layout, &outcome): (&Layout, &Outcome)| Weight {
        breaks_a_rule: scenario.breaks(layout).is_some(),
        key: Reverse(scenario.objective().key(outcome)),
        points: layout.len() as u8,
        first_two_points: layout.points().iter().take(2).fold(0, |bits, point| {
            bits << 32 | u64::from(point.row) << 16 | u64::from(point.column)
        }),
    };
    let mut order: Vec<(Weight, u32)> = layouts.iter().zip(outcomes).map(weigh).zip(0..).collect();
    let broken = order.iter().filter(|(weight, _)| weight.breaks_a_rule).count();

    let compare = |(a, a_index): &(Weight, u32), (b, b_index): &(Weight, u32)| {
        let tie_break = |&index: &u32| (&layouts[index as usize], index);
        a.cmp(b).then_with(|| tie_break(a_index).cmp(&tie_break(b_index)))
    };
    if let Some(top) = top.filter(|&top| top < order.len()) {
        order.select_nth_unstable_by(top, compare);
        order.truncate(top);
    }
    order.sort_unstable_by(compare);

    let row = |(weight, index): (Weight, u32)| {
        let breach = weight.breaks_a_rule.then(|| scenario.breaks(&layouts[index as usize]));
        Scored { index, outcome: outcomes[index as usize], breach: breach.flatten() }
    };
    (order.into_iter().map(row).collect(), broken)
}
