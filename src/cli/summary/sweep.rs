//! How few towers or starts are enough.

use super::Summary;
use super::phrases::any_of;
use crate::cli::checkpoint::{Part, Record};
use crate::report::Findings;
use crate::scenario::{Field, Scenario};
use crate::search::{Objective, Outcome};

impl Summary {
    pub(super) fn tell_sweep(&mut self, record: &Record, findings: &Findings) {
        self.tell_fewest(record, findings);
        let those = |keep: &dyn Fn(&Part) -> bool| {
            let counts = record.parts.iter().filter(|part| keep(part)).map(|part| part.count);
            any_of(counts, record.scenario.game())
        };
        match those(&|part| !record.proves(part)) {
            None => self.tell_proved(findings),
            Some(unproved) => self.say(format!("Not proved for {unproved}.")),
        }
        if let Some(rowless) = those(&|part| part.standing.rows.is_empty()) {
            self.warn(format!("no layout of {rowless} was scored"));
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
                true => format!("No layout of these sizes can {goal}."),
                false => format!("No layout was found that can {goal}."),
            });
        };
        let fixed = scenario.fixed();
        if count > fixed.len()
            && has_layouts(scenario, fixed.len())
            && is_enough(scenario, scenario.problem().play(fixed))
        {
            let none = if fixed.is_empty() { "" } else { " but the fixed ones" };
            self.say(format!("It takes no {piece}s{none} to {goal}."));
        } else if (fixed.len() + 1..count).all(|fewer| is_known_to_fall_short(record, fewer)) {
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
    let is_proved = record.parts.iter().any(|part| part.count == count && record.proves(part));
    // The layout with the most kills may fall where another holds.
    (is_proved && scenario.objective() != Objective::Kills) || !has_layouts(scenario, count)
}

fn has_layouts(scenario: &Scenario, count: usize) -> bool {
    scenario.with_count(count as u64).and_then(|resized| resized.space()).is_ok()
}
