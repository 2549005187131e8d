//! A goal in words.

use crate::search::figures::ants::FIRST_CARRY;
use crate::search::figures::{Criterion, Figure, Form};
use crate::search::{Goal, Objective, Outcome};
use crate::wording::listed;

impl Goal {
    /// What is wanted, in a sentence or two.
    pub fn in_words(&self) -> String {
        let order = match (self.order.own(), self.order.objective) {
            ([], Objective::Defence) => {
                "Let no ant get away with the cake, for as long as you can and with the fewest towers.".into()
            }
            ([], Objective::Survival | Objective::Kills | Objective::Clear | Objective::Lifetime) => {
                format!("Aim for {}.", wanted(self.deciding()))
            }
            (own, _) => format!("Aim for {}.", in_turn(own)),
        };
        [order].into_iter().chain(self.demand()).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn demand(&self) -> Option<String> {
        self.requirements.first()?;
        Some(format!("A layout must have {}.", listed(&self.requirements, "and")))
    }

    /// `objective kills, requiring held == true, the front of towers and kills`
    pub(super) fn settings(&self) -> String {
        let (requirements, front) = (listed(&self.requirements, "and"), listed(&self.front, "and"));
        let parts = [
            ("objective", self.order.to_string()),
            ("requiring", requirements),
            ("the front of", front),
        ];
        let given = parts.into_iter().filter(|(_, value)| !value.is_empty());
        given.map(|(name, value)| format!("{name} {value}")).collect::<Vec<_>>().join(", ")
    }
}

pub(super) fn in_turn(criteria: &[Criterion]) -> String {
    criteria.iter().copied().map(wanted).collect::<Vec<_>>().join(", then ")
}

pub(super) fn wanted(criterion: Criterion) -> String {
    let Figure { name, form, .. } = criterion.figure();
    match (criterion, form) {
        (Criterion::Most(_), Form::Flag) => format!("one that {name}"),
        (Criterion::Least(_), Form::Flag) => format!("one that has not {name}"),
        (Criterion::Most(_), Form::Word(_)) => format!("the better {name}"),
        (Criterion::Least(_), Form::Word(_)) => format!("the worse {name}"),
        (Criterion::Most(figure), _) if *figure == FIRST_CARRY => "the latest first carry".into(),
        (Criterion::Most(_), Form::Seconds) => format!("the longest {name}"),
        (Criterion::Most(_), Form::Count) => format!("the most {name}"),
        (Criterion::Least(_), Form::Seconds) => format!("the least {name} time"),
        (Criterion::Least(_), Form::Count) => format!("the fewest {name}"),
    }
}

/// For a winner whose carriers walk in circles for this share of the time.
pub(super) fn circling_carrier(outcome: Outcome, share: f64) -> String {
    let verb = if matches!(outcome, Outcome::Ants(game) if game.held) { "holds" } else { "lasts" };
    format!(
        "The best {verb} because an ant keeps the cake and walks in circles, for {}% of the time.\n\
         --objective defence looks for layouts that let no ant get away with it.",
        (share * 100.0).floor()
    )
}
