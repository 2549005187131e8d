//! What a layout must achieve to be ranked, and how far an outcome falls short of that.

use std::fmt;
use std::ops::RangeInclusive;

use libm::log;

use crate::ants::END_OF_TIME;
use crate::parse::{is_space, narrowed, whole};
use crate::search::figures::{Figure, Form, Table, spelled};
use crate::search::outcome::{Outcome, OutcomeRange};
use crate::wording::{alternatives, excerpt};

/// The shortfall of a figure that is off by a factor of e.
pub(super) const FACTOR_OF_E: f64 = (1_u64 << 40) as f64;

/// A comparison of a figure with a number or a word, such as `kills >= 100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Requirement {
    pub(crate) figure: &'static Figure,
    comparison: Comparison,
    value: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
enum Comparison {
    #[strum(to_string = ">=", serialize = "≥")]
    AtLeast,
    #[strum(to_string = "<=", serialize = "≤")]
    AtMost,
    #[strum(to_string = ">")]
    Above,
    #[strum(to_string = "<")]
    Below,
    #[strum(to_string = "==", serialize = "=")]
    Equal,
    #[strum(to_string = "!=", serialize = "≠")]
    Unequal,
}

impl Requirement {
    pub(crate) fn parse(table: &Table, text: &str) -> Result<Self, String> {
        let (text, is_sign) = (narrowed(text), |it| "<>=!≤≥≠".contains(it));
        let Some(at) = text.find(is_sign) else {
            let typed = excerpt(&text);
            return Err(format!(
                "expected a comparison in quotes, such as 'survival >= 100', not `{typed}`"
            ));
        };
        let (name, rest) = text.split_at(at);
        let (sign, value) = rest.split_at(rest.find(|it| !is_sign(it)).unwrap_or(rest.len()));
        let comparison = sign.parse().map_err(|_| {
            format!("expected `>=`, `<=`, `>`, `<`, `==` or `!=`, not `{}`", excerpt(sign))
        })?;
        if value.contains(is_sign) {
            return Err(format!("give each comparison by itself, not `{}`", excerpt(&text)));
        }
        let figure = table.figure(name)?;
        Ok(Self { figure, comparison, value: read_value(figure, value.trim_matches(is_space))? })
    }

    /// A figure that is only a lower bound must meet it whatever its true value.
    pub(crate) fn is_met(&self, outcome: &Outcome) -> bool {
        let least = self.figure.of(outcome);
        let most = if self.figure.is_lower_bound(outcome) { self.figure.most() } else { least };
        self.allows_all(least..=most)
    }

    /// 0 if it is met. Otherwise it grows with the ratio of the figure to its value.
    pub(super) fn shortfall(&self, outcome: &Outcome) -> u64 {
        if self.is_met(outcome) {
            return 0;
        }
        let own = self.figure.of(outcome);
        let ratio = |a: u64, b: u64| log((a as f64 + 1.0) / (b as f64 + 1.0)).abs();
        let distance = match self.figure.guide {
            _ if self.comparison == Comparison::Unequal || self.allows(own) => 0.0,
            Some(guide) if own <= self.value && self.allows_any(own..=u64::MAX) => {
                ratio(guide.most(), guide.of(outcome))
            }
            Some(_) => 0.0,
            None => ratio(own, self.value),
        };
        (distance * FACTOR_OF_E) as u64 + 1
    }

    /// No outcome in the range has less.
    pub(super) fn least_shortfall(&self, OutcomeRange { least, most }: &OutcomeRange) -> u64 {
        match self.allows_any(self.figure.of(least)..=self.figure.of(most)) {
            true => 0,
            false => self.shortfall(least).min(self.shortfall(most)),
        }
    }

    /// No outcome in the range has more.
    pub(super) fn most_shortfall(&self, OutcomeRange { least, most }: &OutcomeRange) -> u64 {
        let may_miss = !self.allows_all(self.figure.of(least)..=self.figure.of(most));
        self.shortfall(least).max(self.shortfall(most)).max(may_miss.into())
    }

    fn allows(&self, own: u64) -> bool {
        match self.comparison {
            Comparison::AtLeast => own >= self.value,
            Comparison::AtMost => own <= self.value,
            Comparison::Above => own > self.value,
            Comparison::Below => own < self.value,
            Comparison::Equal => own == self.value,
            Comparison::Unequal => own != self.value,
        }
    }

    fn allows_all(&self, values: RangeInclusive<u64>) -> bool {
        self.telling(values).into_iter().all(|own| self.allows(own))
    }

    fn allows_any(&self, values: RangeInclusive<u64>) -> bool {
        self.telling(values).into_iter().any(|own| self.allows(own))
    }

    /// Each of the values compares as one of these does.
    fn telling(&self, values: RangeInclusive<u64>) -> [u64; 3] {
        let (least, most) = values.into_inner();
        [least, self.value.max(least).min(most), most]
    }
}

fn read_value(figure: &Figure, text: &str) -> Result<u64, String> {
    let words = match figure.form {
        Form::Seconds | Form::Count => {
            return whole(text).ok().filter(|&it| it <= END_OF_TIME).ok_or_else(|| {
                format!(
                    "`{}` needs a whole number from 0 to 1e15, not `{}`",
                    figure.name,
                    excerpt(text)
                )
            });
        }
        Form::Flag => &["false", "true"],
        Form::Word(words) => words,
    };
    let typed = spelled(text.trim_matches(['"', '\'']));
    let place = words.iter().position(|&word| word == typed).map(|place| place as u64);
    place.ok_or_else(|| {
        format!("`{}` is {}, not `{}`", figure.name, alternatives(words), excerpt(text))
    })
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.figure.name, self.comparison, self.figure.value_of(self.value))
    }
}
