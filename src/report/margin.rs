//! What decides between two outcomes, in words.

use serde::Serialize;

use crate::ants::Fate;
use crate::search::figures::{Criterion, Figure, Form};
use crate::search::{Goal, Outcome};
use crate::wording::grouped;

/// How one outcome compares with another.
#[derive(Serialize)]
pub(crate) struct Margin {
    pub better: bool,
    /// `None` if a requirement decides.
    #[serde(skip)]
    #[cfg_attr(not(feature = "edit"), expect(dead_code))]
    pub figure: Option<&'static Figure>,
    /// `on kills by 3: 12 against 9`
    pub words: String,
}

impl Goal {
    /// `None` if they tie.
    pub(crate) fn margin(&self, own: Outcome, other: Outcome) -> Option<Margin> {
        if let [Some(missed), None] | [None, Some(missed)] = [own, other].map(|it| self.missed(it))
        {
            let words = format!("on the requirement {missed}");
            return Some(Margin { better: self.is_met(own), figure: None, words });
        }
        let differs = |it: &&Criterion| it.figure().of(&own) != it.figure().of(&other);
        let criterion = *self.order.criteria.iter().find(differs)?;
        let figure = criterion.figure();
        let [first, second] = [own, other].map(|it| figure.of(&it));
        let is_exact = figure.is_number() && [own, other].iter().all(|it| figure.is_exact(it));
        let by = is_exact.then(|| format!(" by {}", with_unit(figure, first.abs_diff(second))));
        let [own, other] = [own, other].map(|outcome| value(figure, outcome));
        Some(Margin {
            better: (first > second) == matches!(criterion, Criterion::Most(_)),
            figure: Some(figure),
            words: format!("on {}{}: {own} against {other}", figure.name, by.unwrap_or_default()),
        })
    }
}

fn value(figure: &Figure, outcome: Outcome) -> String {
    let text = with_unit(figure, figure.of(&outcome));
    match figure.fate(&outcome) {
        _ if figure.is_exact(&outcome) => text,
        Some(Fate::Forever) => "for ever".into(),
        Some(Fate::Falls | Fate::Outlasts | Fate::Unknown) | None => format!("at least {text}"),
    }
}

fn with_unit(figure: &Figure, number: u64) -> String {
    match figure.form {
        Form::Seconds => format!("{} s", grouped(number)),
        Form::Count => grouped(number),
        Form::Flag => (if number == 1 { "yes" } else { "no" }).into(),
        Form::Word(words) => words[number as usize].into(),
    }
}
