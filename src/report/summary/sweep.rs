//! How few towers or starts are enough.

use super::Summary;
use crate::run::{Assessment, Fewest, Part, Record, Verdict};
use crate::wording::{any_of, counted};

impl Summary {
    pub(super) fn tell_sweep(&mut self, assessment: &Assessment, record: &Record) {
        self.tell_fewest(assessment);
        let those = |keep: &dyn Fn(&Part) -> bool| {
            let counts = record.parts.iter().filter(|part| keep(part)).map(|part| part.count);
            any_of(counts, record.scenario.game().piece())
        };
        if let Verdict::Proved(scope) = assessment.ranking.verdict() {
            self.tell_proved(scope);
        }
        if let Some(unproved) = those(&|part| !record.proves(part)) {
            self.say(format!("With {unproved}, a better layout may exist."));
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

    fn tell_fewest(&mut self, assessment: &Assessment) {
        let Some((goal, fewest)) = assessment.fewest else { return };
        let scenario = assessment.ranking.scenario();
        let (goal, piece) = (goal.phrase(), scenario.game().piece());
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
