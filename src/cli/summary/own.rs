//! A judge input's own layout, against the best.

use std::cmp::Ordering;

use super::Summary;
use super::phrases::figures;
use crate::layout::Layout;
use crate::report::Findings;
use crate::search::{Objective, Outcome, Problem, Row};

pub(in crate::cli) struct Own(Row);

pub(in crate::cli) fn play_own(layout: Option<Layout>, problem: &dyn Problem) -> Option<Own> {
    layout.map(|layout| Own(Row { outcome: problem.play(&layout), layout }))
}

impl Summary {
    pub(super) fn compare_with_own(&mut self, own: Option<&Own>, findings: &Findings) {
        let Some(Own(Row { layout, outcome })) = own else { return };
        let (scenario, objective) = (findings.scenario, findings.scenario.objective());
        self.say(format!("The input's own layout: {}.", figures(objective, *outcome)));
        if layout.is_empty() {
            self.say("That layout is empty: it has no towers.");
        }
        if let Some(point) = layout.repeated_point() {
            self.say(format!("That layout holds {point} twice, which a search never does."));
        }
        if let Some(breach) = scenario.breaks(layout) {
            self.say(format!("That layout {breach}, which needs --allow-blocking in a search."));
        }
        if let Some(best) = findings.best() {
            self.say(comparison(objective, findings.outcome(best), *outcome));
        }
    }
}

fn comparison(objective: Objective, best: Outcome, own: Outcome) -> String {
    let measure = |outcome| match (outcome, objective) {
        (Outcome::Ants(game), Objective::Kills) => game.kills,
        (Outcome::Ants(game), _) => game.survival,
        (Outcome::Drops(game), Objective::Clear) => game.cracked,
        (Outcome::Drops(game), _) => game.survival,
    };
    let (verb, likeness) = match objective {
        Objective::Kills => ("kills", "as many"),
        Objective::Clear => ("cracks", "as many"),
        Objective::Survival => ("lasts", "as long"),
    };
    let ratio = f64::from(measure(best)) / f64::from(measure(own));
    match objective.key(best).cmp(&objective.key(own)) {
        Ordering::Less => "It beats every row.".into(),
        Ordering::Equal => "It is as good as the best.".into(),
        Ordering::Greater if measure(best) == measure(own) => {
            format!("The best {verb} {likeness}, and wins on the tie-breaks.")
        }
        Ordering::Greater if (1.05..f64::INFINITY).contains(&ratio) => {
            format!("The best {verb} {ratio:.1}× {likeness}.")
        }
        Ordering::Greater => {
            let more = if objective == Objective::Survival { "s longer" } else { "more" };
            format!("The best {verb} {} {more}.", measure(best) - measure(own))
        }
    }
}
