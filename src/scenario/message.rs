//! Words for people, which leave it to each front end to spell the settings that they name.

use std::fmt::Display;
use std::ops::Add;

use super::setting::Setting;
use crate::wording::printable;

/// Words for people, which may name a [`Setting`].
// It is built with `+` from text and settings: `text("Raise ") + Setting::Top + "."`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    Setting(Setting),
    ForCommands(Message),
}

pub(crate) fn text(start: impl Into<Message>) -> Message {
    start.into()
}

impl Message {
    /// Advice that only the user of a command can follow.
    pub(crate) fn for_commands(advice: impl Into<Self>) -> Self {
        Self(vec![Piece::ForCommands(advice.into())])
    }

    /// For the user of a program: a setting is named as `` `top` ``.
    pub fn text(&self) -> String {
        self.spelled(false)
    }

    /// For the user of the `antmill` command: a setting is named as `--top`, and it may offer
    /// commands to run.
    pub fn text_with_flags(&self) -> String {
        self.spelled(true)
    }

    /// With nothing left in it that a terminal would obey.
    fn spelled(&self, has_flags: bool) -> String {
        self.pieces(has_flags).lines().map(printable).collect::<Vec<_>>().join("\n")
    }

    fn pieces(&self, has_flags: bool) -> String {
        let spell = |piece: &Piece| match (piece, has_flags) {
            (Piece::Text(text), _) => text.clone(),
            (Piece::Setting(setting), true) => setting.flag(),
            (Piece::Setting(setting), false) => format!("`{}`", setting.name()),
            (Piece::ForCommands(advice), true) => advice.pieces(true),
            (Piece::ForCommands(_), false) => String::new(),
        };
        self.0.iter().map(spell).collect()
    }
}

#[doc(hidden)]
impl<T: Display> From<T> for Message {
    fn from(text: T) -> Self {
        Self(vec![Piece::Text(text.to_string())])
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self(vec![Piece::Setting(setting)])
    }
}

#[doc(hidden)]
impl<T: Into<Self>> Add<T> for Message {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self.0.extend(more.into().0);
        self
    }
}
