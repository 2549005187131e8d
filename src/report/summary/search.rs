//! The summary of a search or a sweep that has just ended.

use std::path::PathBuf;

use super::Summary;
use crate::command_line::CommandLine;
use crate::report::repeat;
use crate::run::{Assessment, Attempt, Part, Ranking, Record, Verdict};
use crate::search::{Ending, Row, Shard};
use crate::wording::{any_of, counted, grouped};

impl Summary {
    pub(super) fn tell_search(
        &mut self,
        assessment: &Assessment,
        record: &Record,
        attempt: &Attempt,
        outs: &[PathBuf],
    ) {
        let checkpoint = attempt.saved_in.as_deref();
        self.tell_ending(assessment.ranking, record, attempt);
        self.tell_work_ahead(assessment.ranking, record, attempt);
        match assessment.ranking.verdict() {
            _ if record.sweep.is_some() => self.tell_sweep(assessment, record),
            _ if record.range().is_some() => self.tell_range(assessment.ranking, record),
            Verdict::Proved(scope) => self.tell_proved(assessment.ranking, scope),
            Verdict::Undecided(unknown) => self.tell_unknown(unknown),
            Verdict::Incomplete | Verdict::Sampled => {
                if let Some(cost) = &assessment.proof_cost {
                    self.offer_proof(record, cost, checkpoint, outs);
                }
            }
        }
        if record.recipe.shard != Shard::WHOLE {
            let state = if record.is_finished() { "" } else { "not " };
            let next = match checkpoint {
                Some(_) => "`antmill merge` joins the shards",
                None => "merging needs a --checkpoint",
            };
            self.say(format!("Shard {} is {state}finished; {next}.", record.recipe.shard));
        }
        if let Some(path) = checkpoint {
            let is_complete = attempt
                .endings
                .iter()
                .all(|ending| matches!(ending, Ending::Complete | Ending::Skipped));
            let resume = if is_complete { "" } else { "; --resume continues it" };
            self.say(format!("Saved the run in {}{resume}.", path.display()));
        }
    }

    fn tell_ending(&mut self, ranking: &Ranking, record: &Record, attempt: &Attempt) {
        if attempt.endings.contains(&Ending::Stopped) {
            self.tell_stop(record, attempt);
        } else if attempt.endings.contains(&Ending::Budget)
            && attempt.resumed_at == Some(record.evaluated())
        {
            self.warn("the budget was already spent; --evals counts across resumes, so raise it");
        }
        let parts = record.parts.iter().zip(&attempt.endings);
        let exhausted = parts.filter(|(_, ending)| **ending == Ending::NothingNew);
        if let Some(counts) =
            any_of(exhausted.map(|(part, _)| part.count), record.scenario.game().piece())
        {
            let which =
                record.sweep_or_range().map_or_else(String::new, |_| format!(" with {counts}"));
            self.say(format!("Stopped early{which}: there was nothing new to score."));
        }
        let (goal, kept) =
            (record.scenario.goal(), record.parts.iter().flat_map(|it| &it.standing.rows));
        let ranked = kept.filter(|row| goal.is_met(row.outcome)).take(record.recipe.top).count();
        if record.sweep.is_none() && goal.front.is_empty() && ranking.rows.len() < ranked {
            let (rows, distinct) =
                (counted(ranking.rows.len() as u64, "row"), record.recipe.distinct);
            self.warn(format!("--distinct {distinct} leaves only {rows}; lower it for more"));
        }
    }

    /// Games that ended ahead of their turn, or have not ended, are not in the ranking.
    fn tell_work_ahead(&mut self, ranking: &Ranking, record: &Record, attempt: &Attempt) {
        let ahead = &attempt.ahead;
        let finished: u64 = ahead.iter().map(|ahead| ahead.finished).sum();
        let under_way: u64 = ahead.iter().map(|ahead| ahead.under_way).sum();
        if finished + under_way > 0 && !ranking.proved {
            let kept = if attempt.saved_in.is_some() {
                "the checkpoint keeps"
            } else {
                "a --checkpoint would keep"
            };
            self.say(format!(
                "Not counted yet: {} finished ahead of their turn and {} under way; {kept} them.",
                counted(finished, "layout"),
                grouped(under_way)
            ));
        }
        let goal = record.scenario.goal();
        let mut better =
            Vec::from_iter(record.parts.iter().zip(ahead).filter_map(|(part, ahead)| {
                let first =
                    if ranking.is_sweep() { &part.standing.rows } else { &ranking.rows }.first();
                let beats = |row: &Row| {
                    first.is_none_or(|it| goal.compare(row.outcome, it.outcome).is_gt())
                };
                ahead.best.as_ref().filter(|row| goal.is_met(row.outcome) && beats(row))
            }));
        if !ranking.is_sweep() {
            better.sort_by(|a, b| goal.compare(b.outcome, a.outcome));
            better.truncate(1);
        }
        for Row { layout, outcome } in better {
            let figures = goal.describe(*outcome);
            self.say(format!("One of them beats rank 1 ({figures}):\n  {layout}"));
        }
    }

    fn tell_stop(&mut self, record: &Record, attempt: &Attempt) {
        let cause = if attempt.was_stopped { "a signal" } else { "--time" };
        let method = |part: &Part| {
            let strategy = CommandLine::default().flag("--strategy", part.strategy);
            strategy.flag("--evals", part.standing.evaluated)
        };
        let repeatable: Vec<_> = record.parts.iter().filter(|part| part.is_repeatable()).collect();
        let (search, recipe) = (repeat::search(record), repeat::recipe(record));
        if repeatable.is_empty() || !record.has_independent_rows() {
            let when = if record.evaluated() == 0 { " before any layout was scored" } else { "" };
            self.say(format!("Stopped by {cause}{when}."));
        } else if record.sweep.is_none() {
            let command = search.then(method(repeatable[0])).then(recipe);
            self.say(format!("Stopped by {cause}. To repeat this run:\n  {command}"));
        } else {
            let (search, flag) =
                (search.then(recipe), record.scenario.game().count_setting().flag());
            self.say(format!("Stopped by {cause}. To repeat a row, add its flags to:\n  {search}"));
            for part in repeatable {
                self.say(format!("    {flag} {} {}", part.count, method(part)));
            }
        }
    }
}
