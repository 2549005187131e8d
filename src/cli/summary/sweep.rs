//! How few towers or starts are enough.

use super::Summary;
use crate::cli::checkpoint::{Part, Record};
use crate::report::Findings;
use crate::report::text::listed;
use crate::scenario::{Field, Scenario};
use crate::search::{Objective, Outcome};

impl Summary {
    pub(super) fn tell_sweep(&mut self, record: &Record, findings: &Findings) {
        self.tell_fewest(record, findings);
        let counts = |keep: &dyn Fn(&Part) -> bool| {
            listed(record.parts.iter().filter(|part| keep(part)).map(|part| part.count), "and")
        };
        let unproved = counts(&|part| !record.proves(part));
        if unproved.is_empty() {
            self.tell_proved(findings);
        } else {
            self.say(format!("Not proved for a count of {unproved}."));
        }
        let rowless = counts(&|part| part.standing.rows.is_empty());
        if !rowless.is_empty() {
            self.warn(format!("no layout was scored for a count of {rowless}"));
        }
    }

    fn tell_fewest(&mut self, record: &Record, findings: &Findings) {
        let (scenario, piece) = (&record.scenario, record.scenario.game().piece());
        let goal = match (scenario.field(), scenario.objective()) {
            (Field::Ants(_), _) => "hold to the horizon",
            (Field::Drops(_), Objective::Clear) => "crack every waterdrop",
            (Field::Drops(_), _) => return,
        };
        let enough = (0..findings.len()).find(|&row| is_enough(scenario, findings.outcome(row)));
        let Some(count) = enough.map(|row| findings.layout(row).len()) else {
            return self.say(match findings.proved && scenario.objective() != Objective::Kills {
                true => format!("None of these counts of {piece}s can {goal}."),
                false => format!("No {piece}s were found that {goal}."),
            });
        };
        if (0..count).all(|fewer| is_known_to_fall_short(record, fewer)) {
            self.say(format!("The fewest {piece}s that {goal}: {count}, proved."));
        } else {
            self.say(format!("The fewest found that {goal}: {count}; fewer {piece}s may do."));
        }
    }
}

fn is_enough(scenario: &Scenario, outcome: Outcome) -> bool {
    match (outcome, scenario.field()) {
        (Outcome::Ants(game), _) => game.held,
        (Outcome::Drops(game), Field::Drops(board)) => {
            game.cracked as usize == board.waterdrops().len()
        }
        (Outcome::Drops(_), Field::Ants(_)) => false,
    }
}

/// For a count below that of the first row that is enough.
fn is_known_to_fall_short(record: &Record, count: usize) -> bool {
    let scenario = &record.scenario;
    if scenario.with_count(count as u64).and_then(|fewer| fewer.space()).is_err() {
        return true;
    }
    if count == scenario.fixed().len() {
        return !is_enough(scenario, scenario.problem().play(scenario.fixed()));
    }
    // The layout with the most kills may fall where another holds.
    scenario.objective() != Objective::Kills
        && record.parts.iter().any(|part| part.count == count && record.proves(part))
}
