//! How few towers or starts are enough.

use super::Summary;
use crate::report::text::{any_of, counted};
use crate::run::{Fewest, Findings, Part, Record};

impl Summary {
    pub(super) fn tell_sweep(&mut self, record: &Record, findings: &Findings) {
        self.tell_fewest(record);
        let those = |keep: &dyn Fn(&Part) -> bool| {
            let counts = record.parts.iter().filter(|part| keep(part)).map(|part| part.count);
            any_of(counts, record.scenario.game().piece())
        };
        match those(&|part| !record.proves(part)) {
            None => self.tell_proved(findings),
            Some(unproved) => self.say(format!("With {unproved}, a better layout may exist.")),
        }
        let unknown = record.parts.iter().map(|part| part.standing.unknown).sum();
        if unknown > 0 {
            let layouts = counted(unknown, "layout");
            self.say(format!(
                "Patience ran out on {layouts}; a larger --patience may settle them."
            ));
        }
        if let Some(rowless) = those(&|part| part.standing.rows.is_empty()) {
            self.warn(format!("no layout of {rowless} was scored"));
        }
    }

    fn tell_fewest(&mut self, record: &Record) {
        let Some((goal, fewest)) = record.fewest() else { return };
        let (scenario, piece) = (&record.scenario, record.scenario.game().piece());
        let goal = goal.phrase();
        self.say(match fewest {
            Fewest::NoCount { proved: true } => format!("No layout of these sizes can {goal}."),
            Fewest::NoCount { proved: false } => format!("No layout was found that can {goal}."),
            Fewest::OnlyFixed => {
                let fixed = if scenario.fixed().is_empty() { "" } else { " but the fixed ones" };
                format!("It takes no {piece}s{fixed} to {goal}.")
            }
            Fewest::Count { count, proved: true } => {
                format!("The fewest {piece}s that {goal}: {count}, proved.")
            }
            Fewest::Count { count, proved: false } => {
                format!("The fewest found that {goal}: {count}; fewer {piece}s may do.")
            }
        });
    }
}
