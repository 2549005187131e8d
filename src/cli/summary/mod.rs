//! What a command says of its result, on standard error.

mod caveats;
mod end;
mod own;
pub(super) mod phrases;
mod proof;
mod search;
mod sweep;

use std::fmt::Display;
use std::path::Path;

pub(super) use self::end::SearchEnd;
pub(super) use self::own::{Own, play_own};
use self::phrases::{exact_time, figures, setting};
use super::{signals, stderr};
use crate::ants::Fate;
use crate::report::text::{counted, grouped, listed};
use crate::run::{Findings, Merged, Method, Record, Strategy, Verdict, Work};
use crate::scenario::{LayoutList, UsersList};

#[derive(Default)]
pub(super) struct Summary {
    notes: Vec<String>,
    warnings: Vec<String>,
}

impl Summary {
    fn say(&mut self, note: impl Display) {
        self.notes.push(note.to_string());
    }

    fn warn(&mut self, warning: impl Display) {
        self.warnings.push(warning.to_string());
    }

    pub fn lines(&self) -> impl Iterator<Item = &String> {
        self.notes.iter().chain(&self.warnings)
    }

    pub fn wrote<'a>(&mut self, paths: impl Iterator<Item = &'a Path>) {
        let names = listed(paths.map(Path::display), "and");
        if !names.is_empty() {
            self.say(format!("Wrote {names}."));
        }
    }

    pub fn print(&self, after_a_gap: bool) {
        let gap = if after_a_gap { "\n" } else { "" };
        stderr::note(format!("{gap}{}", self.notes.join("\n")));
        self.warnings.iter().for_each(stderr::warn);
    }

    /// What was searched, with how much work, and the best that came of it.
    fn of_record(record: &Record, findings: &Findings) -> Self {
        let (scenario, piece) = (&record.scenario, record.scenario.game().piece());
        let pieces = match record.sweep {
            Some(counts) => Some(format!("{} to {}", counts.first, counted(counts.last, piece))),
            None => scenario.count().map(|count| counted(count as u64, piece)),
        };
        let mut summary = Self::default();
        summary.say(format!(
            "Searched {}, objective {}.",
            setting(scenario, pieces),
            scenario.objective()
        ));
        summary.tell_work(findings);
        summary.tell_best(findings);
        summary
    }

    fn tell_work(&mut self, findings: &Findings) {
        let Work { engine, threads, evaluated, elapsed, .. } = findings.work;
        let method = match findings.method {
            None => String::new(),
            Some(Method { strategy: Strategy::Exhaustive, .. }) => "exhaustive, ".into(),
            Some(Method { strategy, seed, .. }) => format!("{strategy}, seed {seed}, "),
        };
        let (layouts, threads) = (counted(evaluated, "layout"), counted(threads as u64, "thread"));
        self.say(format!(
            "Scored {layouts} in {} ({method}{engine}, {threads}).",
            exact_time(elapsed)
        ));
    }

    fn tell_best(&mut self, findings: &Findings) {
        if let Some(best) = findings.best() {
            let worst = if findings.scenario.is_robust() { ", in its worst game" } else { "" };
            let figures = figures(findings.scenario.objective(), findings.outcome(best));
            self.say(format!("The best{worst}: {figures}."));
            if findings.outcome(best).has_fate(Fate::Forever) {
                self.say("That is proved, so no layout can outlast it.");
            }
        }
    }
}

pub(super) fn of_score(
    findings: &Findings,
    list: &LayoutList,
    broken: usize,
    own: Option<&Own>,
) -> Summary {
    let mut summary = Summary::default();
    let scenario = findings.scenario;
    summary.say(format!("Played {}, objective {}.", setting(scenario, None), scenario.objective()));
    summary.tell_work(findings);
    summary.tell_best(findings);
    summary.compare_with_own(own, findings);
    let listed = list.layouts().len();
    if findings.work.evaluated < listed as u64 {
        let (done, listed) = (grouped(findings.work.evaluated), grouped(listed as u64));
        summary.say(format!("Stopped by a signal: only {done} of {listed} are ranked."));
    }
    match broken {
        0 => {}
        1 => summary.warn("1 layout breaks a rule of the scenario and ranks last: see `breaks`"),
        _ => summary.warn(format!(
            "{} layouts break a rule of the scenario and rank last: see `breaks`",
            grouped(broken as u64)
        )),
    }
    summary.add_list_caveats(findings, list);
    summary.add_caveats(findings, &signals::stop_is_asked);
    summary
}

pub(super) fn of_merge(merged: &Merged, findings: &Findings) -> Summary {
    let Merged { record, count, missing, .. } = merged;
    let mut summary = Summary::of_record(record, findings);
    if *count > 1 {
        summary.say(format!("Merged {} of {count} shards.", *count as usize - missing.len()));
    }
    match (record.sweep, &record.parts[..]) {
        (None, [part]) => match record.verdict(part) {
            Verdict::Proved => summary.tell_proved(findings),
            Verdict::Undecided { unknown } => summary.tell_unknown(unknown),
            Verdict::Incomplete => summary.tell_share_covered(record),
            Verdict::Sampled => {
                summary.say("Not proved: a heuristic scores only some of the layouts.")
            }
        },
        _ => summary.tell_sweep(record, findings),
    }
    summary.add_caveats(findings, &signals::stop_is_asked);
    summary
}
