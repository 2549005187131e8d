//! What a game's table of figures holds.

use strum::VariantArray;

use crate::ants::AntsOutcome;
use crate::drops::DropsOutcome;
use crate::search::key::Key;
use crate::search::objective::Objective;
use crate::search::outcome::Outcome;

pub(crate) struct Table {
    /// In the order of their columns.
    pub figures: &'static [&'static Figure],
    /// Each criterion breaks the ties of those before it. There is none if the objective is
    /// another game's.
    pub order: fn(Objective) -> &'static [Criterion],
}
pub(crate) struct Figure {
    /// Its column's header.
    pub name: &'static str,
    /// For a chart's axis.
    pub label: &'static str,
    /// What the best layout does, where this figure leads: "lasts", "kills".
    pub verb: &'static str,
    pub form: Form,
    pub shown: Shown,
    /// The limits on a scenario keep the figure within this many bits.
    pub(super) bits: u32,
    pub(super) read: Reader,
}

/// One [figure](Outcome::figure) of an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::Display)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// Seconds, or a count.
    #[strum(to_string = "{0}")]
    Number(u64),
    /// Such as `held`.
    #[strum(to_string = "{0}")]
    Flag(bool),
    /// Such as a `fate`.
    #[strum(to_string = "{0}")]
    Word(&'static str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Seconds,
    Count,
    /// 0 or 1.
    Flag,
    /// A place in this list.
    Word(&'static [&'static str]),
}

/// When a figure has a column, and where.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shown {
    /// Before the layout.
    Always,
    /// After the layout, in a robust scenario.
    IfRobust,
    /// After every other column, if the objective ranks by it.
    IfRanked,
}

pub(super) enum Reader {
    Ants(fn(&AntsOutcome) -> Option<u64>),
    Drops(fn(&DropsOutcome) -> Option<u64>),
}

#[derive(Clone, Copy)]
pub(crate) enum Criterion {
    Most(&'static Figure),
    Least(&'static Figure),
}

impl Figure {
    /// 0 where the outcome lacks it.
    #[inline]
    pub fn of(&self, outcome: &Outcome) -> u64 {
        self.number(outcome).unwrap_or(0)
    }

    #[inline]
    pub fn value(&self, outcome: &Outcome) -> Option<Value> {
        self.number(outcome).map(|number| match self.form {
            Form::Seconds | Form::Count => Value::Number(number),
            Form::Flag => Value::Flag(number == 1),
            Form::Word(words) => Value::Word(words[number as usize]),
        })
    }

    #[inline]
    fn number(&self, outcome: &Outcome) -> Option<u64> {
        match (&self.read, outcome) {
            (Reader::Ants(read), Outcome::Ants(game)) => read(game),
            (Reader::Drops(read), Outcome::Drops(game)) => read(game),
            (Reader::Ants(_), Outcome::Drops(_)) | (Reader::Drops(_), Outcome::Ants(_)) => None,
        }
    }
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Criterion {
    pub fn figure(self) -> &'static Figure {
        let (Self::Most(figure) | Self::Least(figure)) = self;
        figure
    }

    /// Turns a figure's value into its part of a key, and back.
    #[inline]
    fn oriented(self, value: u64) -> u64 {
        match self {
            Self::Most(_) => value,
            Self::Least(figure) => (1 << figure.bits) - 1 - value,
        }
    }
}

impl Table {
    pub fn objectives(&self) -> Vec<Objective> {
        let is_own = |&objective: &Objective| !(self.order)(objective).is_empty();
        Objective::VARIANTS.iter().copied().filter(is_own).collect()
    }
    pub fn ranks_by(&self, objective: Objective, figure: &Figure) -> bool {
        (self.order)(objective).iter().any(|criterion| criterion.figure() == figure)
    }

    #[inline]
    pub(in crate::search) fn key(&self, objective: Objective, outcome: &Outcome) -> Key {
        (self.order)(objective).iter().fold(Key::LOWEST, |key, criterion| {
            let figure = criterion.figure();
            key.then(figure.bits, criterion.oriented(figure.of(outcome)))
        })
    }

    /// The value that a key holds for `figure`, if the objective ranks by that.
    pub(in crate::search) fn value_in(
        &self,
        objective: Objective,
        mut key: Key,
        figure: &Figure,
    ) -> Option<u64> {
        (self.order)(objective).iter().rev().find_map(|criterion| {
            let (rest, part) = key.split_last(criterion.figure().bits);
            key = rest;
            (criterion.figure() == figure).then(|| criterion.oriented(part))
        })
    }
}
