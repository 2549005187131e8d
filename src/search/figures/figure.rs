//! One thing that is measured of a game.

use crate::ants::{AntsOutcome, END_OF_TIME, Fate};
use crate::drops::DropsOutcome;
use crate::search::outcome::Outcome;

#[derive(Debug)]
pub(crate) struct Figure {
    /// Its column's header, and its name in a goal.
    pub name: &'static str,
    /// For a chart's axis.
    pub label: &'static str,
    /// What the best layout does, where this figure leads: "lasts", "kills".
    pub verb: &'static str,
    /// A value in a sentence.
    pub phrase: fn(u64) -> String,
    pub form: Form,
    pub shown: Shown,
    pub extent: Extent,
    /// Its natural direction.
    pub is_more_better: bool,
    /// For a flag or a word, the number that tells how near it is to rising.
    pub guide: Option<&'static Figure>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Seconds,
    Count,
    /// 0 or 1.
    Flag,
    /// A place in this list.
    Word(&'static [&'static str]),
}

/// When a figure has a column, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shown {
    /// Before the layout.
    Always,
    /// The number of points, which goes with the layout.
    AsCount,
    /// After the layout, in a robust scenario. It is a setting of the game, so no goal names it.
    IfRobust,
    /// After every other column, if the goal has games played to this figure's extent.
    IfPlayed,
    /// After those, if the goal names it.
    IfNamed,
}

/// How far a game must be played to know a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    Horizon,
    FirstCarry,
    Life,
}

#[derive(Debug)]
pub(super) enum Reader {
    Ants(fn(&AntsOutcome) -> Option<u64>),
    Drops(fn(&DropsOutcome) -> Option<u64>),
}

impl Figure {
    /// 0 where the outcome lacks it.
    #[inline]
    pub fn of(&self, outcome: &Outcome) -> u64 {
        self.number(outcome).unwrap_or(0)
    }

    #[inline]
    pub fn value(&self, outcome: &Outcome) -> Option<Value> {
        self.number(outcome).map(|number| self.value_of(number))
    }

    #[inline]
    pub fn value_of(&self, number: u64) -> Value {
        match self.form {
            Form::Seconds | Form::Count => Value::Number(number),
            Form::Flag => Value::Flag(number == 1),
            Form::Word(words) => Value::Word(words[number as usize]),
        }
    }

    /// No game gives more.
    pub const fn most(&self) -> u64 {
        let most = (1 << self.bits) - 1;
        if most < END_OF_TIME { most } else { END_OF_TIME }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.form, Form::Seconds | Form::Count)
    }

    /// How the game stood where the play for this figure ended, if that has no horizon.
    pub fn fate(&self, outcome: &Outcome) -> Option<Fate> {
        match self.extent {
            Extent::Horizon => None,
            Extent::FirstCarry => outcome.defence().map(|defence| defence.fate),
            Extent::Life => outcome.life().map(|life| life.fate),
        }
    }

    /// Whether its value is the true one, and stands neither for a longer time nor for ever.
    pub fn is_exact(&self, outcome: &Outcome) -> bool {
        match self.fate(outcome) {
            None | Some(Fate::Falls) => true,
            Some(Fate::Unknown | Fate::Outlasts) => !self.is_number(),
            Some(Fate::Forever) => self.form != Form::Seconds,
        }
    }

    /// Whether patience ran out before the true number was known.
    pub fn is_lower_bound(&self, outcome: &Outcome) -> bool {
        self.is_number() && self.fate(outcome) == Some(Fate::Unknown)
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

impl Eq for Figure {}
