//! The numbers under the report's title.

use crate::ants::Fate;
use crate::report::show::Line;
use crate::run::{ProofScope, Ranking, Verdict};
use crate::scenario::{GameName, Scenario};
use crate::search::Shard;
use crate::wording::{grouped, listed};

/// A longer list of robust values is shown by its ends.
const MOST_VALUES: usize = 4;

pub(super) fn of_scenario(scenario: &Scenario) -> Vec<Line> {
    let mut facts = match scenario.game() {
        GameName::Ants => vec![
            Line::new("Damage", values(scenario.damages())),
            Line::new("Range", values(scenario.ranges())),
        ],
        GameName::Drops => {
            vec![Line::new("Waterdrops", grouped(scenario.waterdrops().len() as u64))]
        }
    };
    facts.push(Line::new("Horizon", format!("{} s", grouped(scenario.horizon().into()))));
    facts.extend(scenario.patience().map(|it| Line::new("Patience", grouped(it) + " s")));
    facts.push(Line::new("Objective", scenario.goal().order.to_string()));
    facts
}

fn values(values: &[u32]) -> String {
    let texts: Vec<_> = values.iter().map(|&value| grouped(value.into())).collect();
    match &texts[..] {
        [first, .., last] if texts.len() > MOST_VALUES => format!("{first} to {last}"),
        all => listed(all, "or"),
    }
}

pub(super) fn of_run(ranking: &Ranking) -> Vec<Line> {
    let mut facts = vec![Line::new("Layouts scored", grouped(ranking.evaluated))];
    let Some(record) = ranking.record() else { return facts };
    facts.push(Line::new("Strategy", ranking.strategy.to_string()));
    if record.recipe.shard != Shard::WHOLE {
        facts.push(Line::new("Shard", record.recipe.shard.to_string()));
    }
    let proof = match ranking.verdict() {
        // The horizon stands beside it.
        Verdict::Proved(ProofScope::Horizon(_)) => "yes, for this horizon".into(),
        Verdict::Proved(scope) => format!("yes, {scope}"),
        _ if record.parts.len() > 1 || ranking.is_sweep() => {
            let proved = record.parts.iter().filter(|part| record.proves(part)).count();
            format!("{proved} of {} counts", record.parts.len())
        }
        _ if ranking.count_fate(Fate::Forever) > 0 => "none can outlast it".into(),
        Verdict::Undecided(_) | Verdict::Incomplete | Verdict::Sampled => "no".into(),
    };
    let claim = if ranking.nearest_miss().is_some() { "Proved impossible" } else { "Proved best" };
    facts.push(Line::new(claim, proof));
    facts
}
