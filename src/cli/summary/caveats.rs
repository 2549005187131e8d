//! Warnings that a ranking says less than it seems to.

use super::Summary;
use crate::ants::Fate;
use crate::report::text::{counted, grouped, life};
use crate::run::caveats::{all_tie, has_longest_horizon, reaches_horizon};
use crate::run::{Beyond, Findings, Rows};
use crate::scenario::LayoutList;

impl Summary {
    pub(super) fn add_caveats(&mut self, findings: &Findings, hurried: &dyn Fn() -> bool) {
        let Some(best) = findings.best() else { return };
        let is_cut_short = reaches_horizon(findings, best);
        let may_play_on = !has_longest_horizon(findings.scenario);
        let horizon = grouped(findings.scenario.horizon().into());
        let beyond = Beyond::of(findings, hurried);
        if let Some(beyond) = &beyond {
            self.tell_beyond(beyond, findings);
        }
        if is_cut_short || beyond.is_some() {
            let advice = match may_play_on {
                true => "; raise --horizon to play on",
                false => ", the longest that there is",
            };
            let lifetime =
                beyond.as_ref().map_or("", |_| "\n--objective lifetime ranks with no horizon.");
            self.warn(format!("the best reaches the horizon of {horizon} s{advice}{lifetime}"));
        }
        if all_tie(findings) {
            let remedy = match findings.rows {
                _ if is_cut_short && may_play_on => "a larger --horizon may tell them apart",
                _ if beyond.is_some() => "--objective lifetime may tell them apart",
                Rows::Searched { .. } => "raise --top to see past the tie",
                Rows::Swept(_) | Rows::Scored { .. } if may_play_on => {
                    "another --objective or --horizon may tell them apart"
                }
                Rows::Swept(_) | Rows::Scored { .. } => "another --objective may tell them apart",
            };
            self.warn(format!("all {} rows tie; {remedy}", grouped(findings.len() as u64)));
        }
        let unknown =
            (0..findings.len()).filter(|&row| findings.outcome(row).has_fate(Fate::Unknown));
        if let unknown @ 1.. = unknown.count() {
            let rows = counted(unknown as u64, "row");
            self.warn(format!(
                "patience ran out on {rows}, whose lifetime is only a lower bound; raise --patience"
            ));
        }
    }

    fn tell_beyond(&mut self, beyond: &Beyond, findings: &Findings) {
        let is_sweep = matches!(findings.rows, Rows::Swept(_));
        let name = |row: usize| match is_sweep {
            true => format!("the best of {}", counted(findings.layout(row).len() as u64, "tower")),
            false => format!("rank {}", row + 1),
        };
        if !beyond.0.is_empty() {
            self.say("Played on past the horizon:");
        }
        for &(row, fate) in &beyond.0 {
            self.say(format!("  {} {}", name(row), life(fate)));
        }
        if let Some([(first, _), (later, _)]) = beyond.upset().filter(|_| !is_sweep) {
            self.say(format!("So the order changes: {} outlasts {}.", name(later), name(first)));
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
