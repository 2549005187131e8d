//! What went wrong, and where.

use std::sync::Arc;

use super::message::{Message, text};
use super::setting::Setting;
use crate::wording::printable;

pub(crate) type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why a scenario, a layout, an option or a checkpoint was refused, or why work failed.
///
/// It displays as a message for people, with the line of the scenario where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message().text())]
#[non_exhaustive]
pub struct Error {
    kind: ErrorKind,
    place: Place,
    cause: Message,
    setting: Option<Setting>,
}

/// Whether an [`Error`] lies in what was asked, or in the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An input or an option is wrong. No work was done.
    Refused,
    /// The work could not be done or saved, as on a full disk.
    Failed,
}

impl Error {
    /// Whether the input was refused or the work failed.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The option that is at fault, if one is. See [`Setting`] for an example.
    pub fn setting(&self) -> Option<Setting> {
        self.setting
    }

    pub(crate) fn new(cause: impl Into<Message>) -> Self {
        Self::at(&Place::Nowhere, cause)
    }

    pub(crate) fn at(place: &Place, cause: impl Into<Message>) -> Self {
        let setting = if let Place::Setting(setting) = place { Some(*setting) } else { None };
        Self { kind: ErrorKind::Refused, place: place.clone(), cause: cause.into(), setting }
    }

    pub(crate) fn at_setting(setting: Setting, cause: impl Into<Message>) -> Self {
        Self::at(&Place::Setting(setting), cause)
    }

    pub(crate) fn failed(cause: impl Into<Message>) -> Self {
        Self { kind: ErrorKind::Failed, ..Self::new(cause) }
    }

    /// Blames a setting that the message already makes plain.
    pub(crate) fn about(self, setting: Setting) -> Self {
        Self { setting: Some(setting), ..self }
    }

    /// What it displays, for a front end that names settings in another way.
    pub fn message(&self) -> Message {
        self.place.opening() + self.cause.clone()
    }
}

/// Where a value came from. A library user's text has an empty file name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Place {
    #[default]
    Nowhere,
    Setting(Setting),
    File(Arc<str>),
    Line(Arc<str>, usize),
}

impl Place {
    /// For `map_err`, on a check that gives only the cause.
    pub fn blame(&self) -> impl Fn(String) -> Error {
        |cause| Error::at(self, cause)
    }

    /// The start of a message.
    fn opening(&self) -> Message {
        match self {
            Self::Nowhere => Message::default(),
            Self::Setting(setting) => text(*setting) + ": ",
            Self::File(name) if name.is_empty() => Message::default(),
            Self::File(name) => text(printable(name)) + ": ",
            Self::Line(name, line) if name.is_empty() => text(format!("line {line}: ")),
            Self::Line(name, line) => text(format!("{}:{line}: ", printable(name))),
        }
    }
}
