//! Command lines that paste into a shell.

use std::env;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// Arguments, which display with the quotes that they need.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Words(Vec<String>);

impl Words {
    pub fn with(mut self, words: impl IntoIterator<Item = impl Display>) -> Self {
        self.0.extend(words.into_iter().map(|word| word.to_string()));
        self
    }

    pub fn flag(self, name: &str, value: impl Display) -> Self {
        self.with([name]).with([value])
    }

    pub fn option(self, name: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |words, value| words.flag(name, value))
    }

    pub fn then(self, more: Self) -> Self {
        self.with(more.0)
    }
}

impl Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Only a NUL cannot be quoted, and no argument holds one.
        f.write_str(&shlex::try_join(self.0.iter().map(String::as_str)).unwrap_or_default())
    }
}

/// This process's command line.
pub(super) fn typed_command() -> String {
    command(env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()))
}

/// `antmill` with these arguments.
pub(super) fn command(words: impl IntoIterator<Item = String>) -> String {
    Words::default().with(["antmill"]).with(words).to_string()
}
