//! How few towers or starts are enough.

use super::Summary;
use super::range::counts_that;
use crate::run::{Assessment, Fewest, Part, Record, Verdict};
use crate::wording::counted;

impl Summary {
    pub(super) fn tell_sweep(&mut self, assessment: &Assessment, record: &Record) {
        self.tell_fewest(assessment);
        if let Verdict::Proved(scope) = assessment.ranking.verdict() {
            self.tell_proved(assessment.ranking, scope);
        }
        // Where the count is proved, all that is left open is which of its layouts is the best.
        let is_enough = |part: &Part| assessment.ranking.is_enough(part.count);
        if let Some(unproved) = counts_that(record, |part| !record.proves(part) && !is_enough(part))
        {
            self.say(format!("With {unproved}, a better layout may exist."));
        }
        if let Some(enough) = counts_that(record, |part| !record.proves(part) && is_enough(part)) {
            self.say(format!("With {enough} the row is enough, though another may rank higher."));
        }
        self.tell_unsettled(record.parts.iter());
        let misses = |part: &Part| {
            part.standing.rows.first().is_some_and(|it| !record.scenario.goal().is_met(it.outcome))
        };
        if let Some(rowless) = counts_that(record, misses) {
            self.say(format!("With {rowless}, no layout was found that meets the requirements."));
        }
        if let Some(rowless) = counts_that(record, |part| part.standing.rows.is_empty()) {
            self.warn(format!("no layout of {rowless} was scored"));
        }
    }

    pub(super) fn tell_unsettled<'a>(&mut self, parts: impl Iterator<Item = &'a Part>) {
        if let unknown @ 1.. = parts.map(|part| part.standing.unknown).sum() {
            let layouts = counted(unknown, "layout");
            self.say(format!(
                "Patience ran out on {layouts}; a larger --patience may settle them."
            ));
        }
    }

    fn tell_fewest(&mut self, assessment: &Assessment) {
        let Some((target, fewest)) = assessment.fewest else { return };
        let scenario = assessment.ranking.scenario();
        let (target, piece) = (target.phrase(), scenario.game().piece());
        self.say(match fewest {
            Fewest::NoCount { proved: true, .. } => {
                format!("No layout of these sizes can {target}.")
            }
            Fewest::NoCount { least, proved: false } => {
                let bound = least.map(|it| format!(" It takes at least {it} {piece}s, proved."));
                format!("No layout was found that can {target}.{}", bound.unwrap_or_default())
            }
            Fewest::OnlyFixed => {
                let fixed = if scenario.fixed().is_empty() { "" } else { " but the fixed ones" };
                format!("It takes no {piece}s{fixed} to {target}.")
            }
            Fewest::Count { least, count } if least == count => {
                format!("The fewest {piece}s that {target}: {count}, proved.")
            }
            Fewest::Count { least, count } => {
                let bounds = format!("between {least} and {count} {piece}s");
                let proof = if least > 1 {
                    format!(" Fewer than {least} are proved to fall short.")
                } else {
                    String::new()
                };
                format!("The fewest found that {target}: {count}; it takes {bounds}.{proof}")
            }
        });
    }
}
