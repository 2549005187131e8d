//! Scores changes to a layout a portion at a time, so that millions of them need little memory
//! and a front end can show the first while the rest are played.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::change::Candidates;
use super::variants::Variant;
use crate::layout::Layout;
use crate::run::observer::Observer;
use crate::run::work::Work;
use crate::scenario::{Error, Result, Scenario, SearchOptions};
use crate::search::{Progress};
use crate::run::score_all;

const LARGEST_PORTION: usize = 1 << 16;
/// A live survey doubles its portions until one takes this long.
const LIVE_PORTION_TIME: Duration = Duration::from_millis(150);
/// A live survey's first portion, if all its games were as long as they can be.
const FIRST_LIVE_TICKS: u64 = 50_000_000;
const FIRST_LIVE_PORTION: u64 = 256;

pub(super) struct Survey<'a> {
    pub scenario: &'a Scenario,
    pub layout: &'a Layout,
    pub candidates: &'a Candidates,
    pub options: SearchOptions,
    /// Whether early results are worth some idle threads at the end of each portion.
    pub is_live: bool,
}

pub(super) struct Surveyed {
    /// False if the observer stopped the work.
    pub is_complete: bool,
    pub work: Work,
}

impl Survey<'_> {
    /// Gives `take` the legal candidates with their outcomes, and the share of the work done.
    pub fn run(
        self,
        observer: &mut dyn Observer,
        take: &mut dyn FnMut(&[Variant], f64),
    ) -> Result<Surveyed> {
        let Self { scenario, layout, candidates, .. } = self;
        let (began, problem) = (Instant::now(), scenario.problem());
        let effort = self.options.or(scenario.defaults()).effort(observer)?;
        let engine = problem.engine(effort.engine);
        let mut work = Work { engine, threads: effort.threads, ..Work::default() };
        let first_live = (FIRST_LIVE_TICKS / problem.longest_game().max(1)).min(FIRST_LIVE_PORTION);
        // A smaller portion would leave lanes empty, and end no sooner.
        let least = match self.is_live {
            true => effort.threads.max(first_live as usize),
            false => LARGEST_PORTION,
        };
        let mut size = least;
        let first = Progress { evaluated: 0, share_done: Some(0.0), best: None };
        observer.begin("explain".into(), first, None);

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
            let mut watcher = |done| {
                let (evaluated, share_done) = (work.evaluated + done, Some(share(done)));
                let look = || Progress { evaluated, share_done, best: None };
                observer.progress(scenario.objective(), &look);
                if observer.must_stop() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            // A quick portion ends before the watcher is first called.
            if watcher(0).is_break() {
                is_complete = false;
                break;
            }
            let scores =
                score_all(&*problem, &layouts, &effort, &mut watcher).map_err(Error::failed)?;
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
        Ok(Surveyed { is_complete, work: Work { elapsed: began.elapsed(), ..work } })
    }
}
