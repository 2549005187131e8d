//! Why a command ended early, and the exit status that says so.

use std::fmt::Display;

use crate::ErrorKind;

pub(super) type Result<T = ()> = std::result::Result<T, Error>;

/// The shell's status for a command that SIGINT ended.
pub(super) const STOPPED: u8 = 130;

#[derive(Debug)]
pub(super) enum Error {
    /// Bad usage or input, found before any work.
    Input(String),
    /// Something went wrong while running.
    Failed(String),
    /// A signal stopped the work, and what there was has been reported.
    Stopped,
}

impl Error {
    pub fn input(message: impl Display) -> Self {
        Self::Input(message.to_string())
    }

    /// For `map_err`, on an error of the library's that is about the value of `flag`.
    pub fn of_flag(flag: &str) -> impl Fn(crate::Error) -> Self {
        move |error| Self::Input(format!("{flag}: {}", error.message().text_with_flags()))
    }

    /// One error with the message of each result that failed.
    pub fn all(results: impl IntoIterator<Item = Result>) -> Result {
        let failures: Vec<_> = results.into_iter().filter_map(Result::err).collect();
        let messages: Vec<_> = failures.iter().filter_map(Self::message).collect();
        if messages.is_empty() { Ok(()) } else { Err(Self::Failed(messages.join("\n"))) }
    }

    pub fn message(&self) -> Option<&str> {
        match self {
            Self::Input(message) | Self::Failed(message) => Some(message),
            Self::Stopped => None,
        }
    }

    pub fn status(&self) -> u8 {
        match self {
            Self::Failed(_) => 1,
            Self::Input(_) => 2,
            Self::Stopped => STOPPED,
        }
    }
}

impl From<crate::Error> for Error {
    fn from(error: crate::Error) -> Self {
        let message = error.message().text_with_flags();
        match error.kind() {
            ErrorKind::Refused => Self::Input(message),
            ErrorKind::Failed => Self::Failed(message),
        }
    }
}
