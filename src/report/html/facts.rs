//! The numbers under the report's title.

use crate::ants::Fate;
use crate::report::show::Line;
use crate::report::text::{grouped, listed};
use crate::run::{Findings, Rows};
use crate::scenario::{AntsField, Field, Scenario};
use crate::search::{Objective, Shard};

/// A longer list of robust values is shown by its ends.
const MOST_VALUES: usize = 4;

pub(super) fn of_scenario(scenario: &Scenario) -> Vec<Line> {
    let mut facts = match scenario.field() {
        Field::Ants(ants) => {
            let (damage, range) = match &ants.robust {
                Some(robust) => (values(&robust.damage), values(&robust.range)),
                None => (values(&[ants.rules.damage]), values(&[ants.rules.range])),
            };
            vec![Line::new("Damage", damage), Line::new("Range", range)]
        }
        Field::Drops(board) => {
            vec![Line::new("Waterdrops", grouped(board.waterdrops().len() as u64))]
        }
    };
    facts.push(Line::new("Horizon", format!("{} s", grouped(scenario.horizon().into()))));
    if let Field::Ants(AntsField { patience: Some(patience), .. }) = scenario.field() {
        facts.push(Line::new("Patience", format!("{} s", grouped(*patience))));
    }
    facts.push(Line::new("Objective", scenario.objective().to_string()));
    facts
}

fn values(values: &[u32]) -> String {
    let texts: Vec<_> = values.iter().map(|&value| grouped(value.into())).collect();
    match &texts[..] {
        [first, .., last] if texts.len() > MOST_VALUES => format!("{first} to {last}"),
        all => listed(all, "or"),
    }
}

pub(super) fn of_run(findings: &Findings) -> Vec<Line> {
    let mut facts = vec![Line::new("Layouts scored", grouped(findings.work.evaluated))];
    let Some(method) = findings.method else { return facts };
    facts.push(Line::new("Strategy", method.strategy.to_string()));
    if method.shard != Shard::WHOLE {
        facts.push(Line::new("Shard", method.shard.to_string()));
    }
    let any_has = |fate| (0..findings.len()).any(|row| findings.outcome(row).has_fate(fate));
    let scope = match findings.scenario.objective() {
        Objective::Lifetime if any_has(Fate::Outlasts) => "up to second 10^15",
        Objective::Lifetime => "with no horizon",
        Objective::Survival | Objective::Kills | Objective::Clear => "for this horizon",
    };
    let proof = match &findings.rows {
        _ if findings.proved => format!("yes, {scope}"),
        Rows::Swept(counts) => {
            let proved = counts.iter().filter(|count| count.proved).count();
            format!("{proved} of {} counts", findings.counts)
        }
        Rows::Searched { .. } if any_has(Fate::Forever) => "none can outlast it".into(),
        Rows::Searched { .. } | Rows::Scored { .. } => "no".into(),
    };
    facts.push(Line::new("Proved best", proof));
    facts
}
