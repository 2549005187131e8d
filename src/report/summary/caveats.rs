//! Warnings that a ranking says less than it seems to.

use super::Summary;
use crate::ants::Fate;
use crate::run::{Assessment, Beyond, Listed, Ranking, RankingKind};
use crate::search::figures::Extent;
use crate::wording::{counted, grouped};

impl Summary {
    pub(super) fn add_caveats(&mut self, assessment: &Assessment) {
        let Assessment { ranking, is_cut_short, ref beyond, .. } = *assessment;
        let scenario = ranking.scenario();
        let may_play_on = scenario.horizon() < scenario.game().longest_horizon();
        let horizon = grouped(scenario.horizon().into());
        if let Some(beyond) = beyond {
            self.tell_beyond(beyond, ranking);
        }
        // Under another objective, how long the rows last is no reason to reorder them.
        let beyond = beyond.as_ref().filter(|_| scenario.goal().ranks_by_time());
        if is_cut_short || beyond.is_some() {
            let advice = match may_play_on {
                true => "; raise --horizon to play on",
                false => ", the longest that there is",
            };
            let lifetime = beyond.map_or("", |_| "\n--objective lifetime ranks with no horizon.");
            self.warn(format!("the best reaches the horizon of {horizon} s{advice}{lifetime}"));
        }
        let key = |row| scenario.goal().key(ranking.outcome(row));
        if ranking.rows.len() > 1 && (1..ranking.rows.len()).all(|row| key(row) == key(0)) {
            let remedy = match ranking.kind() {
                _ if is_cut_short && may_play_on => "a larger --horizon may tell them apart",
                _ if beyond.is_some() => "--objective lifetime may tell them apart",
                RankingKind::Search => "raise --top to see past the tie",
                RankingKind::Sweep | RankingKind::List if may_play_on => {
                    "another --objective or --horizon may tell them apart"
                }
                RankingKind::Sweep | RankingKind::List => "another --objective may tell them apart",
            };
            self.warn(format!("all {} rows tie; {remedy}", grouped(ranking.rows.len() as u64)));
        }
        if let unknown @ 1.. = ranking.count_fate(Fate::Unknown) {
            let rows = counted(unknown as u64, "row");
            let figure =
                if scenario.goal().needs(Extent::Life) { "lifetime" } else { "first_carry" };
            self.warn(format!(
                "patience ran out on {rows}, whose {figure} is only a lower bound; raise --patience"
            ));
        }
    }

    fn tell_beyond(&mut self, beyond: &Beyond, ranking: &Ranking) {
        let is_sweep = ranking.is_sweep();
        let name = |row: usize| match is_sweep {
            true => format!("the best of {}", counted(ranking.layout(row).len() as u64, "tower")),
            false => format!("rank {}", row + 1),
        };
        if !beyond.0.is_empty() {
            self.say("Played on past the horizon:");
        }
        for &(row, life) in &beyond.0 {
            self.say(format!("  {} {}", name(row), life.describe()));
        }
        let is_ordered_by_time = !is_sweep && ranking.scenario().goal().ranks_by_time();
        if let Some([(first, _), (later, _)]) = beyond.upset().filter(|_| is_ordered_by_time) {
            self.say(format!("So the order changes: {} outlasts {}.", name(later), name(first)));
        }
    }

    /// For the user's own layouts, whose sizes no rule limits.
    pub(super) fn add_list_caveats(&mut self, ranking: &Ranking, listed: &Listed) {
        let Some(best) = ranking.best() else {
            return;
        };
        let (scenario, size) = (ranking.scenario(), ranking.layout(best).len());
        if let Some(count) = scenario.count().filter(|&count| count < size) {
            let pieces = counted(size as u64, scenario.game().piece());
            self.warn(format!("the best has {pieces}, and the scenario only {count}"));
        }
        if listed.looks_like_one_point_a_row {
            self.warn(
                "each row was played as a layout of one point; to join the rows of one name, \
                 use the columns `name`, `x` and `y`",
            );
        }
    }
}
