//! What was wrong with an input, and where.

use std::fmt;
use std::sync::Arc;

use super::wording::printable;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a scenario, a layout or an option was refused, or why work could not start.
///
/// It displays as a message for people, with the line of the scenario where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{cause}")]
#[non_exhaustive]
pub struct Error {
    place: Place,
    cause: String,
}

impl Error {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self::at(&Place::Nowhere, cause)
    }

    pub(crate) fn at(place: &Place, cause: impl fmt::Display) -> Self {
        let cause = cause.to_string();
        let lines: Vec<_> = cause.lines().map(printable).collect();
        Self { place: place.clone(), cause: lines.join("\n") }
    }

    pub(super) fn cause(&self) -> &str {
        &self.cause
    }
}

/// Where a value came from. A library user's text has an empty file name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Place {
    #[default]
    Nowhere,
    Flag(&'static str),
    File(Arc<str>),
    Line(Arc<str>, usize),
}

impl Place {
    /// For `map_err`, on a check that gives only the cause.
    pub fn blame(&self) -> impl Fn(String) -> Error {
        |cause| Error::at(self, cause)
    }
}

/// The start of a message.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nowhere => Ok(()),
            Self::Flag(flag) => write!(f, "{flag}: "),
            Self::File(name) if name.is_empty() => Ok(()),
            Self::File(name) => write!(f, "{}: ", printable(name)),
            Self::Line(name, line) if name.is_empty() => write!(f, "line {line}: "),
            Self::Line(name, line) => write!(f, "{}:{line}: ", printable(name)),
        }
    }
}
