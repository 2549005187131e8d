//! The report: one HTML file that holds its style, its script and its recordings.

mod charts;
mod document;
mod entry;
mod facts;
mod reel;

use std::io::{self, Write};
#[cfg(feature = "cli")]
use std::ops::RangeInclusive;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::Serialize;

use self::charts::Chart;
use self::entry::Entry;
use self::reel::Reel;
#[cfg(feature = "cli")]
use super::show::Showing;
use super::show::{Line, setting};
use super::text::{counted, grouped};
use crate::replay::Stage;
use crate::run::{Findings, Rows};
use crate::scenario::Scenario;
use crate::search::Outcome;

const MOST_ENTRIES: usize = 1_000;
/// These entries have a replay whatever it costs, and share `FIRST_REELS_BYTES`.
const FIRST_REELS: usize = 10;
const FIRST_REELS_BYTES: usize = 4_000_000;
const LONGEST_REEL_BYTES: usize = 1_500_000;
const MOST_REELS: usize = 100;
const LATER_REEL_BYTES: usize = 40_000;
#[cfg(feature = "cli")]
const SECONDS_AROUND_AT: u32 = 1_500;
/// In units of `reel::cost`: enough for a sweep of every count at the default horizon.
const BUDGET: u64 = 13_000_000;
/// What can be recorded within a second of Ctrl-C.
const HURRIED_BUDGET: u64 = 2_000_000;

/// What the page's script is given. `page/types.d.ts` describes the same shape.
#[derive(Serialize)]
struct Report<'a> {
    title: String,
    facts: Vec<Line>,
    summary: Vec<String>,
    scenario: &'a Scenario,
    toml: String,
    command: &'a str,
    version: &'static str,
    heading: &'static str,
    caption: String,
    entries: Vec<Entry<'a>>,
    /// The entry that is selected at first, and the second that was asked for.
    opening: (usize, Option<u32>),
    /// How many entries, from the first, count as the best.
    best: usize,
    charts: Vec<Chart>,
}

/// Once `is_hurried` says so, long games get no replay.
pub(crate) fn write<'a>(
    findings: &Findings,
    summary: impl Iterator<Item = &'a String>,
    is_hurried: &(dyn Fn() -> bool + Sync),
    out: &mut dyn Write,
) -> io::Result<()> {
    let (scenario, total) = (findings.scenario, findings.len());
    let mut entries: Vec<_> =
        (0..total.min(MOST_ENTRIES)).map(|row| Entry::of_row(findings, row)).collect();
    record(&mut entries, findings, is_hurried)?;
    let (heading, count, best) = match findings.rows {
        Rows::Searched { .. } => ("Ranking", scenario.count(), total),
        Rows::Swept(_) => ("Best of each count", None, total),
        Rows::Scored { .. } => ("Ranking", None, (total / 10).max(FIRST_REELS)),
    };
    let caption = match counted(total as u64, "layout") {
        all if total > MOST_ENTRIES => format!("First {} of {all}", grouped(MOST_ENTRIES as u64)),
        all if matches!(findings.rows, Rows::Swept(_)) => all,
        all => format!("{all}, best first"),
    };
    document::write(
        &Report {
            title: setting(Stage::of(scenario, None), count),
            facts: facts::of_scenario(scenario)
                .into_iter()
                .chain(facts::of_run(findings))
                .collect(),
            summary: summary.cloned().collect(),
            heading,
            caption,
            opening: (findings.best().unwrap_or(0), None),
            best: best.min(entries.len()),
            charts: charts::of(findings),
            ..Report::new(scenario, &findings.command, entries)
        },
        out,
    )
}

/// The report of `show`, which also records the seconds `asked` of an ant game.
#[cfg(feature = "cli")]
pub(crate) fn write_one(
    showing: &Showing,
    asked: Option<RangeInclusive<u32>>,
    command: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Showing { scenario, stage, layout, outcome, name, at } = *showing;
    let start = at.or(asked.as_ref().map(|asked| *asked.start()));
    let around = at.map(|at| at.saturating_sub(SECONDS_AROUND_AT)..=at + SECONDS_AROUND_AT);
    let wanted: Vec<_> = asked.into_iter().chain(around).collect();
    let mut entry = Entry::new(scenario, layout, outcome, name);
    entry.reel = Some(Reel::record(stage, layout, LONGEST_REEL_BYTES, &wanted));
    let title = setting(stage, Some(layout.len()));
    document::write(
        &Report { title, opening: (0, start), ..Report::new(scenario, command, vec![entry]) },
        out,
    )
}

impl<'a> Report<'a> {
    fn new(scenario: &'a Scenario, command: &'a str, entries: Vec<Entry<'a>>) -> Self {
        Self {
            title: String::new(),
            facts: facts::of_scenario(scenario),
            summary: Vec::new(),
            scenario,
            toml: scenario.to_toml(),
            command,
            version: env!("CARGO_PKG_VERSION"),
            heading: "",
            caption: String::new(),
            entries,
            opening: (0, None),
            best: 0,
            charts: Vec::new(),
        }
    }
}

/// Gives reels to as many entries as the budget allows, from the first.
fn record(
    entries: &mut [Entry],
    findings: &Findings,
    is_hurried: &(dyn Fn() -> bool + Sync),
) -> io::Result<()> {
    let running_total = |spent: &mut u64, outcome: Outcome| {
        *spent += reel::cost(outcome);
        Some(*spent)
    };
    let outcomes = (0..entries.len().min(MOST_REELS)).map(|row| findings.outcome(row));
    let spent: Vec<u64> = outcomes.scan(0, running_total).collect();
    let share = LONGEST_REEL_BYTES.min(FIRST_REELS_BYTES / entries.len().clamp(1, FIRST_REELS));
    let record_one = |(row, (entry, &spent)): (usize, (&mut Entry, &u64))| {
        let (bytes, budget) =
            if row < FIRST_REELS { (share, u64::MAX) } else { (LATER_REEL_BYTES, BUDGET) };
        if spent <= if is_hurried() { HURRIED_BUDGET } else { budget } {
            let stage = Stage::of(findings.scenario, Some(findings.outcome(row)));
            entry.reel = Some(Reel::record(stage, entry.layout, bytes, &[]));
        }
    };
    let threads = findings.work.threads.clamp(1, spent.len().max(1));
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
    pool.install(|| entries.iter_mut().zip(&spent).enumerate().par_bridge().for_each(record_one));
    Ok(())
}
