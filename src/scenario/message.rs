//! Words for people, which leave it to each front end to spell the settings that they name.

use std::fmt::Display;
use std::ops::Add;

use super::setting::Setting;

/// Built with `+` from text and settings: `text("Raise ") + Setting::Top + "."`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Message(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    Setting(Setting),
    ForCommands(Message),
}

/// How a command line writes a setting. The library has none.
pub(crate) type Flags = Option<fn(Setting) -> String>;

pub(crate) fn text(start: impl Into<Message>) -> Message {
    start.into()
}

impl Message {
    /// Advice that only the user of a command can follow.
    pub fn for_commands(advice: impl Into<Self>) -> Self {
        Self(vec![Piece::ForCommands(advice.into())])
    }

    pub fn spelled(&self, flags: Flags) -> String {
        let spell = |piece: &Piece| match (piece, flags) {
            (Piece::Text(text), _) => text.clone(),
            (Piece::Setting(setting), Some(flag)) => flag(*setting),
            (Piece::Setting(setting), None) => format!("`{}`", setting.name()),
            (Piece::ForCommands(advice), Some(_)) => advice.spelled(flags),
            (Piece::ForCommands(_), None) => String::new(),
        };
        self.0.iter().map(spell).collect()
    }
}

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

impl<T: Into<Self>> Add<T> for Message {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self.0.extend(more.into().0);
        self
    }
}
