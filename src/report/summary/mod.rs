//! What a command says of its result. It plays no games: an `Assessment` has all that it needs.

mod caveats;
mod own;
mod proof;
mod range;
mod search;
mod sweep;

use std::fmt::Display;
use std::path::PathBuf;

use super::goal::circling_carrier;
use crate::ants::Fate;
use crate::run::{Assessment, Listed, Ranking, Record, Shards, Source, Verdict};
use crate::scenario::{GameName, Scenario};
use crate::search::{Row, Strategy};
use crate::wording::{counted, exact_time, grouped, listed};

/// What the `antmill` command says of a ranking, in that command's terms.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// What was done, what came of it, and what is proved.
    pub notes: Vec<String>,
    /// The ways in which the ranking says less than it seems to.
    pub warnings: Vec<String>,
}

impl Assessment<'_> {
    /// Puts the ranking into words. A command that it offers to finish the run writes `outs` again.
    pub fn summary(&self, outs: &[PathBuf]) -> Summary {
        let mut summary = Summary::default();
        summary.tell_work(self.ranking);
        summary.tell_best(self);
        summary.tell_nearest_miss(self.ranking);
        summary.compare_with_own(self);
        match self.ranking.source() {
            Source::Searched(record, attempt) => summary.tell_search(self, record, attempt, outs),
            Source::Merged(record, shards) => summary.tell_merge(self, record, shards),
            Source::Listed(listed) => summary.tell_list(self.ranking, listed),
        }
        summary.add_caveats(self);
        summary
    }
}

impl Summary {
    fn say(&mut self, note: impl Display) {
        self.notes.push(note.to_string());
    }

    fn warn(&mut self, warning: impl Display) {
        self.warnings.push(warning.to_string());
    }

    fn tell_work(&mut self, ranking: &Ranking) {
        let (scenario, record) = (ranking.scenario(), ranking.record());
        let piece = scenario.game().piece();
        let pieces = record.and_then(|record| match record.sweep_or_range() {
            Some(counts) => Some(format!("{} to {}", counts.first, counted(counts.last, piece))),
            None => scenario.count().map(|count| counted(count as u64, piece)),
        });
        let (verb, method) = match record.map(|record| (record.strategy(), record.recipe.seed)) {
            None => ("Played", String::new()),
            Some((Strategy::Exhaustive, _)) => ("Searched", "exhaustive, ".into()),
            Some((strategy, seed)) => ("Searched", format!("{strategy}, seed {seed}, ")),
        };
        self.say(format!("{verb} {}, {}.", setting(scenario, pieces), scenario.goal().settings()));
        let (layouts, time) = (counted(ranking.evaluated, "layout"), exact_time(ranking.elapsed));
        let (engine, threads) = (ranking.engine, counted(ranking.threads as u64, "thread"));
        self.say(format!("Scored {layouts} in {time} ({method}{engine}, {threads})."));
    }

    fn tell_best(&mut self, &Assessment { ranking, circling, .. }: &Assessment) {
        let Some(best) = ranking.best() else { return };
        let (goal, outcome) = (ranking.scenario().goal(), ranking.outcome(best));
        let worst = if ranking.scenario().is_robust() { ", in its worst game" } else { "" };
        if !goal.front.is_empty() {
            let layouts = counted(ranking.rows.len() as u64, "layout");
            self.say(match ranking.top() == Some(ranking.rows.len()) {
                true => format!("--top keeps {layouts} of the front, which may have more."),
                false => format!("The front has {layouts}."),
            });
        }
        self.say(format!("The best{worst}: {}.", goal.describe(outcome)));
        if outcome.has_fate(Fate::Forever) {
            self.say("Its game repeats without end, so no layout can outlast it.");
        }
        if let Some(share) = circling {
            self.say(circling_carrier(outcome, share));
        }
    }

    fn tell_nearest_miss(&mut self, ranking: &Ranking) {
        let Some(Row { layout, outcome }) = ranking.nearest_miss() else { return };
        let goal = ranking.scenario().goal();
        let missed = listed(goal.requirements.iter().filter(|it| !it.is_met(outcome)), "and");
        self.say(format!(
            "No layout was found that meets the requirements. The nearest falls short of {missed}:\n  {layout} ({})",
            goal.describe(*outcome)
        ));
    }

    fn tell_list(&mut self, ranking: &Ranking, listed: &Listed) {
        if ranking.evaluated < listed.length as u64 {
            let (done, all) = (grouped(ranking.evaluated), grouped(listed.length as u64));
            self.say(format!("Stopped by a signal: only {done} of {all} are ranked."));
        }
        if let Some(most) = ranking.scenario().count().filter(|_| listed.oversized > 0) {
            let most = counted(most as u64, ranking.scenario().game().piece());
            let rows = counted(listed.oversized as u64, "row");
            self.warn(format!(
                "more than the scenario's {most} stand in {rows}, ranked like the rest"
            ));
        }
        let goal = ranking.scenario().goal();
        let rule = if goal.requirements.is_empty() { "rule" } else { "rule or a requirement" };
        let layouts = counted(listed.broken as u64, "layout");
        let [breaks, ranks, is] =
            if listed.broken == 1 { ["breaks", "ranks", "is"] } else { ["break", "rank", "are"] };
        let fate = if goal.front.is_empty() {
            format!("{ranks} last: see `breaks`")
        } else {
            format!("{is} left out")
        };
        if listed.broken > 0 {
            self.warn(format!("{layouts} {breaks} a {rule} of the scenario and {fate}"));
        }
        self.add_list_caveats(ranking, listed);
    }

    fn tell_merge(&mut self, assessment: &Assessment, record: &Record, shards: &Shards) {
        let Shards { count, missing, .. } = shards;
        if *count > 1 {
            self.say(format!("Merged {} of {count} shards.", *count as usize - missing.len()));
        }
        match assessment.ranking.verdict() {
            _ if record.sweep.is_some() => self.tell_sweep(assessment, record),
            _ if record.range().is_some() => self.tell_range(assessment.ranking, record),
            Verdict::Proved(scope) => self.tell_proved(assessment.ranking, scope),
            Verdict::Undecided(unknown) => self.tell_unknown(unknown),
            Verdict::Incomplete => self.tell_share_covered(record),
            Verdict::Sampled => {
                self.say("Not proved: a heuristic scores only some of the layouts.")
            }
        }
    }
}

/// `5x5, 6 towers, damage 10, range 3`, with `pieces` in the middle if there is any.
fn setting(scenario: &Scenario, pieces: Option<String>) -> String {
    let pieces = pieces.map_or_else(String::new, |pieces| format!(", {pieces}"));
    let [rows, columns] = scenario.size();
    match scenario.game() {
        GameName::Ants => {
            let [damage, range] = [scenario.damages(), scenario.ranges()].map(span);
            let rocks = match scenario.rocks().len() as u64 {
                0 => String::new(),
                rocks => format!(" with {}", counted(rocks, "rock")),
            };
            format!("{rows}x{columns}{rocks}{pieces}, damage {damage}, range {range}")
        }
        GameName::Drops => {
            let waterdrops = counted(scenario.waterdrops().len() as u64, "waterdrop");
            format!("{rows}x{columns} with {waterdrops}{pieces}")
        }
    }
}

fn span(values: &[u32]) -> String {
    match values {
        [first, _, _, .., last] => format!("{first} to {last}"),
        _ => listed(values, "or"),
    }
}
