//! A judge input's own layout, against the best.

use std::cmp::Ordering;

use super::Summary;
use crate::ants::Fate;
use crate::run::Assessment;
use crate::search::figures::Form;
use crate::search::{Goal, Outcome};

impl Summary {
    pub(super) fn compare_with_own(&mut self, assessment: &Assessment) {
        let (ranking, scenario) = (assessment.ranking, assessment.ranking.scenario());
        let Some((layout, outcome)) = scenario.own_layout().zip(assessment.own_outcome) else {
            return;
        };
        let goal = scenario.goal();
        self.say(format!("The input's own layout: {}.", goal.describe(outcome)));
        if layout.is_empty() {
            self.say("That layout is empty: it has no towers.");
        }
        if let Some(point) = layout.repeated_point() {
            self.say(format!("That layout holds {point} twice, which a search never does."));
        }
        if let Some(breach) = scenario.breaks(layout) {
            self.say(format!("That layout {breach}, which needs --allow-blocking in a search."));
        }
        if let Some(best) = ranking.best() {
            self.say(comparison(goal, ranking.outcome(best), outcome));
        }
    }
}

fn comparison(goal: &Goal, best: Outcome, own: Outcome) -> String {
    let figure = goal.deciding().figure();
    let (measure, verb) = (|outcome| figure.of(&outcome), figure.verb);
    let (likeness, more) = match figure.form {
        Form::Seconds => ("as long", "s longer"),
        Form::Count | Form::Flag | Form::Word(_) => ("as many", "more"),
    };
    let ratio = measure(best) as f64 / measure(own) as f64;
    match goal.compare(best, own) {
        Ordering::Less => "It beats every row.".into(),
        Ordering::Equal => "It is as good as the best.".into(),
        Ordering::Greater
            if !goal.is_plain() || figure.fate(&best).is_some_and(|it| it != Fate::Falls) =>
        {
            "The best ranks above it.".into()
        }
        Ordering::Greater if measure(best) == measure(own) => {
            format!("The best {verb} {likeness}, and wins on the tie-breaks.")
        }
        Ordering::Greater if (1.05..f64::INFINITY).contains(&ratio) => {
            format!("The best {verb} {ratio:.1}× {likeness}.")
        }
        Ordering::Greater => {
            format!("The best {verb} {} {more}.", measure(best) - measure(own))
        }
    }
}
