//! Scores changes to a layout a portion at a time, so that millions of them need little memory
//! and a front end can show the first while the rest are played.

use std::time::{Duration, Instant};

use super::change::Candidates;
use super::variants::Variant;
use crate::layout::Layout;
use crate::run::control::{Control, Stage};
use crate::run::work::Work;
use crate::scenario::{Error, Result, Scenario};
use crate::search::{Machine, Status, score_all};

const LARGEST_PORTION: usize = 1 << 16;
/// Live portions double until one takes this long.
const LIVE_PORTION_TIME: Duration = Duration::from_millis(150);
/// The first live portion, if all its games were as long as they can be.
const FIRST_LIVE_TICKS: u64 = 50_000_000;
const FIRST_LIVE_PORTION: u64 = 256;

pub(super) struct Portions<'a> {
    scenario: &'a Scenario,
    layout: &'a Layout,
    candidates: &'a Candidates,
    pub machine: Machine,
    /// Whether early results are worth some idle threads at the end of each portion.
    pub is_live: bool,
}

impl<'a> Portions<'a> {
    pub fn new(
        scenario: &'a Scenario,
        layout: &'a Layout,
        candidates: &'a Candidates,
        control: &mut Control,
    ) -> Result<Self> {
        let machine = control.machine(scenario.defaults())?;
        Ok(Self { scenario, layout, candidates, machine, is_live: false })
    }

    /// Gives `take` the legal candidates with their outcomes, and the share of the work done. It
    /// also tells whether it came to the end.
    pub fn score(
        self,
        control: &mut Control,
        take: &mut dyn FnMut(&[Variant], f64),
    ) -> Result<(Work, bool)> {
        let Self { scenario, layout, candidates, machine, .. } = self;
        let problem = scenario.problem();
        let engine = problem.engine(machine.engine);
        let mut work = Work { engine, threads: machine.threads, ..Work::default() };
        let first_live = (FIRST_LIVE_TICKS / problem.longest_game().max(1)).min(FIRST_LIVE_PORTION);
        // A smaller portion would leave lanes empty, and end no sooner.
        let least = match self.is_live {
            true => machine.threads.max(first_live as usize),
            false => LARGEST_PORTION,
        };
        let mut size = least;
        let (stage, stop) = (Stage::begin("explain", scenario.goal()), control.stop.clone());

        let (mut rest, mut passed, mut is_complete) = (candidates.iter(), 0, true);
        while passed < candidates.len() && is_complete {
            let (since, portion) = (Instant::now(), size.min(candidates.len() - passed));
            let variants = rest.by_ref().take(portion).map(|change| (change, change.apply(layout)));
            let (changes, layouts): (Vec<_>, Vec<_>) =
                variants.filter(|(_, variant)| scenario.breaks(variant).is_none()).unzip();
            let share = |done: u64| {
                let unplayed = layouts.len() - done as usize;
                (passed + portion - unplayed) as f64 / candidates.len() as f64
            };
            let mut report = |done| {
                let (evaluated, share_done) = (work.evaluated + done, Some(share(done)));
                control.report(&stage, Status { evaluated, share_done, best: None });
            };
            // A quick portion ends before its first report.
            report(0);
            if stop.is_requested() {
                return Ok((work, false));
            }
            let scores = score_all(&*problem, &layouts, machine, &stop, &mut report);
            let scores = scores.map_err(Error::failed)?;
            let scored = changes.into_iter().zip(scores.outcomes);
            let scored: Vec<_> =
                scored.filter_map(|(change, it)| Some(Variant { change, outcome: it? })).collect();
            take(&scored, share(scores.evaluated));
            is_complete = scored.len() == layouts.len();
            work.evaluated += scores.evaluated;
            work.simulated_seconds += scores.simulated_seconds;
            passed += portion;
            if since.elapsed() < LIVE_PORTION_TIME {
                size = LARGEST_PORTION.min(2 * size);
            } else if since.elapsed() > 4 * LIVE_PORTION_TIME {
                size = least.max(size / 2);
            }
        }
        Ok((work, is_complete))
    }
}
