//! The summary of a search or a sweep that has just ended.

use super::Summary;
use super::end::SearchEnd;
use super::phrases::figures;
use crate::cli::command_line::{self, CommandLine, flag};
use crate::cli::signals;
use crate::report::text::{any_of, counted, grouped};
use crate::run::{Ending, Findings, Part, Row, Shard, Verdict};

impl SearchEnd<'_> {
    fn repeating_command(&self) -> String {
        let record = &self.searched.record;
        match record.parts.first().filter(|_| record.sweep.is_none()).and_then(repeating_flags) {
            Some(flags) => command_line::of_scenario(record)
                .then(flags)
                .then(command_line::of_recipe(record))
                .to_string(),
            None => command_line::typed(),
        }
    }

    pub fn summary(&self, findings: &Findings) -> Summary {
        let record = &self.searched.record;
        let mut summary = Summary::of_record(record, findings);
        summary.compare_with_own(self.own, findings);
        self.tell_ending(&mut summary, findings);
        self.tell_work_ahead(&mut summary);
        match (record.sweep, &record.parts[..]) {
            (None, [part]) => match record.verdict(part) {
                Verdict::Proved => summary.tell_proved(findings),
                Verdict::Undecided { unknown } => summary.tell_unknown(unknown),
                Verdict::Incomplete | Verdict::Sampled if record.recipe.shard != Shard::WHOLE => {}
                Verdict::Incomplete | Verdict::Sampled => summary.offer_proof(self),
            },
            _ => summary.tell_sweep(record, findings),
        }
        if record.recipe.shard != Shard::WHOLE {
            let state = if record.parts.iter().all(Part::is_finished) { "" } else { "not " };
            let next = match self.checkpoint {
                Some(_) => "`antmill merge` joins the shards",
                None => "merging needs a --checkpoint",
            };
            summary.say(format!("Shard {} is {state}finished; {next}.", record.recipe.shard));
        }
        if let Some(path) = self.checkpoint {
            let is_complete =
                self.searched.endings.iter().all(|&ending| ending == Ending::Complete);
            let resume = if is_complete { "" } else { "; --resume continues it" };
            summary.say(format!("Saved the run in {}{resume}.", path.display()));
        }
        summary.add_caveats(findings, &self.hurry());
        summary
    }

    fn tell_ending(&self, summary: &mut Summary, findings: &Findings) {
        let record = &self.searched.record;
        if self.searched.endings.contains(&Ending::Stopped) {
            self.tell_stop(summary);
        } else if self.searched.endings.contains(&Ending::Budget)
            && self.searched.resumed_at == Some(record.evaluated())
        {
            summary
                .warn("the budget was already spent; --evals counts across resumes, so raise it");
        }
        let parts = record.parts.iter().zip(&self.searched.endings);
        let worn_out = parts.filter(|(_, ending)| **ending == Ending::NothingNew);
        if let Some(counts) =
            any_of(worn_out.map(|(part, _)| part.count), record.scenario.game().piece())
        {
            let which = record.sweep.map_or_else(String::new, |_| format!(" with {counts}"));
            summary.say(format!("Stopped early{which}: there was nothing new to score."));
        }
        let is_thinned =
            |part: &Part| findings.len() < part.standing.rows.len().min(record.recipe.top);
        if record.sweep.is_none() && record.parts.iter().any(is_thinned) {
            let (rows, distinct) = (counted(findings.len() as u64, "row"), record.recipe.distinct);
            summary.warn(format!("--distinct {distinct} leaves only {rows}; lower it for more"));
        }
    }

    /// Games that ended ahead of their turn, or have not ended, are not in the ranking.
    fn tell_work_ahead(&self, summary: &mut Summary) {
        let (record, ahead) = (&self.searched.record, &self.searched.ahead);
        let finished: u64 = ahead.iter().map(|ahead| ahead.finished).sum();
        let under_way: u64 = ahead.iter().map(|ahead| ahead.under_way).sum();
        if finished + under_way > 0 {
            let kept = if self.checkpoint.is_some() {
                "the checkpoint keeps"
            } else {
                "a --checkpoint would keep"
            };
            summary.say(format!(
                "Not counted yet: {} finished ahead of their turn and {} under way; {kept} them.",
                counted(finished, "layout"),
                grouped(under_way)
            ));
        }
        let objective = record.scenario.objective();
        for (part, ahead) in record.parts.iter().zip(ahead) {
            let beats = |row: &&Row| {
                let first = part.standing.rows.first();
                first.is_none_or(|first| objective.compare(row.outcome, first.outcome).is_gt())
            };
            if let Some(Row { layout, outcome }) = ahead.best.as_ref().filter(beats) {
                let figures = figures(objective, *outcome);
                summary.say(format!("One of them beats rank 1 ({figures}):\n  {layout}"));
            }
        }
    }

    fn tell_stop(&self, summary: &mut Summary) {
        let record = &self.searched.record;
        let cause = if signals::stop_is_asked() { "a signal" } else { "--time" };
        let repeatable =
            record.parts.iter().filter_map(|part| Some((part, repeating_flags(part)?)));
        let repeatable: Vec<_> = repeatable.collect();
        if repeatable.is_empty() {
            let when = if record.evaluated() == 0 { " before any layout was scored" } else { "" };
            summary.say(format!("Stopped by {cause}{when}."));
        } else if record.sweep.is_none() {
            summary.say(format!(
                "Stopped by {cause}. To repeat this run:\n  {}",
                self.repeating_command()
            ));
        } else {
            let search = CommandLine::default().with(["antmill", "search"]);
            let search =
                search.with(&record.spelling.scenario).then(command_line::of_recipe(record));
            summary
                .say(format!("Stopped by {cause}. To repeat a row, add its flags to:\n  {search}"));
            for (part, flags) in repeatable {
                summary.say(format!(
                    "    {} {} {flags}",
                    flag(record.scenario.game().count_setting()),
                    part.count
                ));
            }
        }
    }
}

fn repeating_flags(part: &Part) -> Option<CommandLine> {
    let evaluated = part.standing.evaluated;
    let flags = CommandLine::default().flag("--strategy", part.strategy).flag("--evals", evaluated);
    (evaluated > 0 && !part.changed_method).then_some(flags)
}
