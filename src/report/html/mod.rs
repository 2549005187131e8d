//! The report: one HTML file that holds its style, its script and its recordings.

mod charts;
mod document;
mod entry;
mod facts;
mod recording;
mod reel;
mod rule;

use std::io::{self, Write};

use serde::Serialize;

use self::charts::Chart;
#[cfg(feature = "edit")]
pub(crate) use self::document::with_shared_parts;
use self::entry::Entry;
use self::recording::{FIRST_REELS, LONGEST_REEL_BYTES, record};
pub(crate) use self::reel::{Reel, ReelOptions};
use super::repeat::{self, self_contained};
use super::show::{Line, Showing, setting};
use crate::run::{Ranking, RankingKind};
use crate::scenario::Scenario;
use crate::stop::Stop;
use crate::wording::{counted, grouped};

const MOST_ENTRIES: usize = 1_000;
const SECONDS_AROUND_AT: u64 = 1_500;
/// For the one replay of `show`, if that is of a whole life.
const WHOLE_LIFE_BYTES: usize = 4_000_000;

/// What the page's script is given. `page/types.d.ts` describes the same shape.
#[derive(Serialize)]
struct Report<'a> {
    title: String,
    facts: Vec<Line>,
    summary: Vec<String>,
    /// Why the ranking may lack better rows.
    gaps: Vec<String>,
    /// What a reader should know before the rows, or why there are none.
    remark: String,
    scenario: &'a Scenario,
    toml: String,
    command: &'a str,
    /// `antmill show` with the scenario, for the page to add a layout to.
    show: String,
    version: &'static str,
    heading: String,
    caption: String,
    rule: Vec<String>,
    entries: Vec<Entry<'a>>,
    /// The entry that is selected at first, and the second that was asked for.
    opening: (usize, Option<u64>),
    /// How many entries, from the first, count as the best.
    best: usize,
    charts: Vec<Chart>,
}

impl Ranking {
    /// Writes the report: one page with the ranking and a replay of each of the best layouts.
    pub fn write_html(&self, out: impl Write) -> io::Result<()> {
        // The report is of the run, whatever a program has done to `rows`.
        let mut whole = self.clone();
        whole.rows = self.record().map_or(whole.rows, |record| record.rows());
        whole.write_report(&self.warnings, "", &Stop::new(), out)
    }

    /// Like [`write_html`](Self::write_html), with the lines of a [`Summary`](crate::Summary).
    ///
    /// It offers `command` if it knows no command that gives these rows again. Once `stop` is
    /// requested, the replays get a moment more and are then cut short.
    pub fn write_report(
        &self,
        summary: &[String],
        command: &str,
        stop: &Stop,
        mut out: impl Write,
    ) -> io::Result<()> {
        write(self, summary, repeat::ranking(self).as_deref().unwrap_or(command), stop, &mut out)
    }
}

fn write(
    ranking: &Ranking,
    summary: &[String],
    command: &str,
    stop: &Stop,
    out: &mut dyn Write,
) -> io::Result<()> {
    let counts = ranking.record().map_or(0, |record| record.parts.len());
    let (scenario, total) = (ranking.scenario(), ranking.rows.len());
    let mut entries: Vec<_> =
        (0..total.min(MOST_ENTRIES)).map(|row| Entry::of_row(ranking, row)).collect();
    let opening = ranking.answer().unwrap_or(0);
    let playable = |entry: &Entry| scenario.check_playable(entry.layout);
    entries.iter().try_for_each(playable).map_err(io::Error::other)?;
    record(&mut entries, opening, ranking, stop)?;
    let (heading, count, best) = match ranking.kind() {
        RankingKind::Search => ("Ranking", scenario.count().filter(|_| counts == 1), total),
        RankingKind::Sweep => ("Best of each count", None, total),
        RankingKind::List => ("Ranking", None, (total / 10).max(FIRST_REELS)),
    };
    let has_front = !scenario.goal().front.is_empty();
    let heading = match ranking.target().filter(|_| ranking.fewest_enough().is_none()) {
        Some(target) => format!("No layout here can {}", target.phrase()),
        None => (if has_front { "Front" } else { heading }).into(),
    };
    let caption = match counted(total as u64, "layout") {
        all if total > MOST_ENTRIES => format!("First {} of {all}", grouped(MOST_ENTRIES as u64)),
        _ if ranking.is_sweep() && !has_front && total < counts => {
            format!("{total} of {} counts have a layout", counts)
        }
        all if ranking.is_sweep() => all,
        all => format!("{all}, best first"),
    };
    document::write(
        &Report {
            title: setting(scenario, count),
            facts: facts::of_scenario(scenario).into_iter().chain(facts::of_run(ranking)).collect(),
            summary: summary.into(),
            gaps: ranking.gaps(),
            remark: rule::remark(ranking, &ranking.hurry(stop)).unwrap_or_default(),
            heading,
            caption,
            rule: rule::of(ranking),
            opening: (opening, None),
            best: best.min(entries.len()),
            charts: charts::of(ranking, entries.len()),
            ..Report::new(scenario, command, entries)
        },
        out,
    )
}

impl Showing {
    /// Writes a page that replays the game. It offers `command` if it knows none that repeats it.
    pub fn write_report(&self, command: &str, mut out: impl Write) -> io::Result<()> {
        let own = repeat::show(&self.scenario, &self.layout, self.at, self.recorded.clone());
        write_one(self, own.as_deref().unwrap_or(command), &mut out)
    }
}

fn write_one(showing: &Showing, command: &str, out: &mut dyn Write) -> io::Result<()> {
    let Showing { ref scenario, ref layout, outcome, at, .. } = *showing;
    let (name, asked) = (showing.name.as_deref(), showing.recorded.clone());
    let start = at.or(asked.as_ref().map(|asked| *asked.start()));
    let around = at.map(|at| at.saturating_sub(SECONDS_AROUND_AT)..=at + SECONDS_AROUND_AT);
    let wanted: Vec<_> = asked.into_iter().chain(around).collect();
    let mut entry = Entry::new(scenario, layout, outcome, name);
    let bytes = if outcome.whole_game().is_some() { WHOLE_LIFE_BYTES } else { LONGEST_REEL_BYTES };
    let options = ReelOptions { bytes, wanted: &wanted, stop: &Stop::new() };
    entry.reel = Some(Reel::record(scenario, layout, outcome, &options));
    let title = setting(scenario, Some(layout.len()));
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
            gaps: Vec::new(),
            remark: String::new(),
            scenario,
            toml: scenario.to_toml(),
            command,
            show: self_contained(scenario, &[("show", String::new())]),
            version: env!("CARGO_PKG_VERSION"),
            heading: String::new(),
            caption: String::new(),
            rule: Vec::new(),
            entries,
            opening: (0, None),
            best: 0,
            charts: Vec::new(),
        }
    }
}
