//! Why a command ended early, and the exit status that says so.

use std::fmt::Display;

use super::command_line::flag;
use crate::scenario::ErrorKind;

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

impl From<crate::scenario::Error> for Error {
    fn from(error: crate::scenario::Error) -> Self {
        let message = error.spelled(Some(flag));
        match error.kind() {
            ErrorKind::Refused => Self::Input(message),
            ErrorKind::Failed => Self::Failed(message),
        }
    }
}
