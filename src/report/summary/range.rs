//! What is known of each count, in a search of several.

use super::Summary;
use crate::run::{Part, Ranking, Record, Verdict};
use crate::wording::any_of;

impl Summary {
    pub(super) fn tell_range(&mut self, ranking: &Ranking, record: &Record) {
        let is_open = |part: &Part| !record.is_enumerated(part) && !record.can_skip(part);
        if let Some(skipped) =
            counts_that(record, |it| it.standing.evaluated == 0 && record.can_skip(it))
        {
            self.say(format!("Skipped {skipped}, which cannot enter the ranking."));
        }
        if let Some(unproved) = counts_that(record, |part| !record.proves(part)) {
            self.say(format!("Not proved: with {unproved}, a better layout may exist."));
        } else if let Verdict::Proved(scope) = ranking.verdict() {
            self.tell_proved(ranking, scope);
            if let Some(open) = counts_that(record, is_open).filter(|_| !ranking.rows.is_empty()) {
                self.say(format!("Below rank 1, a layout of {open} may be missing."));
            }
        }
        self.tell_unsettled(record.parts.iter().filter(|part| !record.proves(part)));
    }
}

/// `2, 3 or 4 towers`, if there is any such count.
pub(super) fn counts_that(record: &Record, keep: impl Fn(&Part) -> bool) -> Option<String> {
    let counts = record.parts.iter().filter(|part| keep(part)).map(|part| part.count);
    any_of(counts, record.scenario.game().piece())
}
