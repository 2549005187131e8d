//! The report: one HTML file that holds its style, its script and its recordings.

mod charts;
mod command;
mod document;
mod entry;
mod facts;
mod recording;
mod reel;
mod rule;

use std::io::{self, Write};

use serde::Serialize;

use self::charts::Chart;
pub(crate) use self::command::self_contained;
use self::entry::Entry;
use self::recording::{FIRST_REELS, record};
#[cfg(feature = "cli")]
pub(crate) use self::reel::{Order, Reel};
use super::show::{Line, setting};
use super::text::{counted, grouped};
use crate::replay::Stage;
use crate::run::{Findings, Rows};
use crate::scenario::Scenario;
#[cfg(feature = "cli")]
use {self::recording::LONGEST_REEL_BYTES, super::show::Showing, std::ops::RangeInclusive};

const MOST_ENTRIES: usize = 1_000;
#[cfg(feature = "cli")]
const SECONDS_AROUND_AT: u64 = 1_500;
/// For the one replay of `show`, if that is of a whole life.
#[cfg(feature = "cli")]
const WHOLE_LIFE_BYTES: usize = 4_000_000;

/// What the page's script is given. `page/types.d.ts` describes the same shape.
#[derive(Serialize)]
struct Report<'a> {
    title: String,
    facts: Vec<Line>,
    summary: Vec<String>,
    /// Why the ranking may lack better rows.
    gaps: &'a [String],
    scenario: &'a Scenario,
    toml: String,
    command: &'a str,
    /// `antmill show` with the scenario, for the page to add a layout to.
    show: String,
    version: &'static str,
    heading: &'static str,
    caption: String,
    rule: Vec<String>,
    entries: Vec<Entry<'a>>,
    /// The entry that is selected at first, and the second that was asked for.
    opening: (usize, Option<u64>),
    /// How many entries, from the first, count as the best.
    best: usize,
    charts: Vec<Chart>,
}

/// Once `is_hurried` says so, the replays get a moment more and are then cut short.
pub(crate) fn write<'a>(
    findings: &Findings,
    summary: impl Iterator<Item = &'a String>,
    is_hurried: &(dyn Fn() -> bool + Sync),
    out: &mut dyn Write,
) -> io::Result<()> {
    let (scenario, total) = (findings.scenario, findings.len());
    let mut entries: Vec<_> =
        (0..total.min(MOST_ENTRIES)).map(|row| Entry::of_row(findings, row)).collect();
    let opening = findings.answer().unwrap_or(0);
    record(&mut entries, opening, findings, is_hurried)?;
    let (heading, count, best) = match findings.rows {
        Rows::Searched { .. } => ("Ranking", scenario.count(), total),
        Rows::Swept(_) => ("Best of each count", None, total),
        Rows::Scored { .. } => ("Ranking", None, (total / 10).max(FIRST_REELS)),
    };
    let caption = match counted(total as u64, "layout") {
        all if total > MOST_ENTRIES => format!("First {} of {all}", grouped(MOST_ENTRIES as u64)),
        _ if total < findings.counts => {
            format!("{total} of {} counts have a layout", findings.counts)
        }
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
            gaps: &findings.gaps,
            heading,
            caption,
            rule: rule::of(findings),
            opening: (opening, None),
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
    asked: Option<RangeInclusive<u64>>,
    command: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Showing { scenario, stage, layout, outcome, name, at } = *showing;
    let start = at.or(asked.as_ref().map(|asked| *asked.start()));
    let around = at.map(|at| at.saturating_sub(SECONDS_AROUND_AT)..=at + SECONDS_AROUND_AT);
    let wanted: Vec<_> = asked.into_iter().chain(around).collect();
    let mut entry = Entry::new(scenario, layout, outcome, name);
    entry.reel = Some(match outcome.life() {
        None => Reel::record(stage, layout, LONGEST_REEL_BYTES, &wanted),
        life => {
            let order =
                Order { life, bytes: WHOLE_LIFE_BYTES, wanted: &wanted, must_stop: &|| false };
            Reel::to_order(stage, layout, &order)
        }
    });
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
            gaps: &[],
            scenario,
            toml: scenario.to_toml(),
            command,
            show: self_contained(scenario, &[("show", String::new())]),
            version: env!("CARGO_PKG_VERSION"),
            heading: "",
            caption: String::new(),
            rule: Vec::new(),
            entries,
            opening: (0, None),
            best: 0,
            charts: Vec::new(),
        }
    }
}
