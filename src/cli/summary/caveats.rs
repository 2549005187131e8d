//! Warnings that a ranking says less than it seems to.

use super::Summary;
use crate::report::text::{counted, grouped};
use crate::run::caveats::{all_tie, reaches_horizon};
use crate::run::{Findings, Rows};
use crate::scenario::LayoutList;

impl Summary {
    pub(super) fn add_caveats(&mut self, findings: &Findings) {
        let Some(best) = findings.best() else { return };
        let is_cut_short = reaches_horizon(findings, best);
        if is_cut_short {
            let horizon = grouped(findings.scenario.horizon().into());
            self.warn(format!(
                "the best reaches the horizon of {horizon} s; raise --horizon to play on"
            ));
        }
        if all_tie(findings) {
            let remedy = match findings.rows {
                _ if is_cut_short => "a larger --horizon may tell them apart",
                Rows::Searched { .. } => "raise --top to see past the tie",
                Rows::Swept(_) | Rows::Scored { .. } => {
                    "another --objective or --horizon may tell them apart"
                }
            };
            self.warn(format!("all {} rows tie; {remedy}", grouped(findings.len() as u64)));
        }
    }

    /// For the user's own layouts, whose sizes no rule limits.
    pub(super) fn add_list_caveats(&mut self, findings: &Findings, list: &LayoutList) {
        let Some(best) = findings.best() else {
            return;
        };
        let (scenario, size) = (findings.scenario, findings.layout(best).len());
        if let Some(count) = scenario.count().filter(|&count| count < size) {
            let pieces = counted(size as u64, scenario.game().piece());
            self.warn(format!("the best has {pieces}, and the scenario only {count}"));
        }
        if list.looks_like_one_point_a_row() {
            self.warn(
                "each row was played as a layout of one point; to join the rows of one name, \
                 use the columns `name`, `x` and `y`",
            );
        }
    }
}
