//! Scores and ranks a given list of layouts.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::time::Instant;

use super::observer::Observer;
use super::work::Work;
use crate::layout::Layout;
use crate::scenario::{Breach, Error, Result, Scenario, SearchOptions};
use crate::search::{Key, Outcome, Progress, Scores};
use crate::run::score_all;

#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "some fields are for output alone"))]
pub(crate) struct Ranked {
    /// Best first, with those that break a rule last.
    pub rows: Vec<Scored>,
    /// How many of the scored layouts break a rule, whether or not their rows were kept.
    pub broken: usize,
    pub work: Work,
}

pub(crate) struct Scored {
    /// Its place in the list.
    pub index: u32,
    pub outcome: Outcome,
    pub breach: Option<Breach>,
}

/// The outcomes of playable layouts in their order: each has one, unless the observer stops the work.
pub(crate) fn score(
    scenario: &Scenario,
    layouts: &[Layout],
    options: SearchOptions,
    observer: &mut dyn Observer,
) -> Result<(Vec<Option<Outcome>>, Work)> {
    let (began, problem) = (Instant::now(), scenario.problem());
    let effort = options.or(scenario.defaults()).effort(observer)?;
    let progress = |evaluated| {
        let share_done = Some(evaluated as f64 / layouts.len() as f64);
        Progress { evaluated, share_done, best: None }
    };
    observer.begin("score".into(), progress(0), None);
    let mut watcher = |done| {
        observer.progress(scenario.objective(), &|| progress(done));
        if observer.must_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let Scores { outcomes, evaluated, simulated_seconds } =
        score_all(&*problem, layouts, &effort, &mut watcher).map_err(Error::failed)?;
    let work = Work {
        engine: problem.engine(effort.engine),
        threads: effort.threads,
        evaluated,
        simulated_seconds,
        elapsed: began.elapsed(),
    };
    Ok((outcomes, work))
}

/// Keeps `options.top` rows, or all of them. The scenario's `top` is for searches.
pub(crate) fn rank(
    scenario: &Scenario,
    layouts: &[Layout],
    options: SearchOptions,
    began: Instant,
    observer: &mut dyn Observer,
) -> Result<Ranked> {
    let (outcomes, work) = score(scenario, layouts, options, observer)?;
    let (rows, broken) = sort(scenario, layouts, &outcomes, options.top);
    Ok(Ranked { rows, broken, work: Work { elapsed: began.elapsed(), ..work } })
}

/// Enough of a row to settle most comparisons without a visit to its layout.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    breaks_a_rule: bool,
    key: Reverse<Key>,
    points: u8,
    first_two_points: u64,
}

/// The rows to keep, best first, and how many layouts in all break a rule.
fn sort(
    scenario: &Scenario,
    layouts: &[Layout],
    outcomes: &[Option<Outcome>],
    top: Option<usize>,
) -> (Vec<Scored>, usize) {
    let weigh = |layout: &Layout, outcome: Outcome| Weight {
        breaks_a_rule: scenario.breaks(layout).is_some(),
        key: Reverse(scenario.objective().key(outcome)),
        points: layout.len() as u8,
        first_two_points: layout.points().iter().take(2).fold(0, |bits, point| {
            bits << 32 | u64::from(point.row) << 16 | u64::from(point.column)
        }),
    };
    let mut order: Vec<(Weight, u32)> = Vec::with_capacity(layouts.len());
    for ((layout, outcome), index) in layouts.iter().zip(outcomes).zip(0..) {
        order.extend(outcome.map(|outcome| (weigh(layout, outcome), index)));
    }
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
        Some(Scored { index, outcome: outcomes[index as usize]?, breach: breach.flatten() })
    };
    (order.into_iter().filter_map(row).collect(), broken)
}
