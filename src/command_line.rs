//! Command lines that paste into a shell.

use std::fmt::{self, Display};

/// Arguments, which display with the quotes that they need.
#[derive(Clone, Debug, Default)]
pub(crate) struct CommandLine(pub Vec<String>);

impl CommandLine {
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

impl Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Only a NUL cannot be quoted, and no argument holds one.
        f.write_str(&shlex::try_join(self.0.iter().map(String::as_str)).unwrap_or_default())
    }
}
