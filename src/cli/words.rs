//! Command lines that paste into a shell.

use std::borrow::Cow;
use std::env;

/// This process's command line.
pub(super) fn typed_command() -> String {
    command(env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()))
}

/// `antmill` with these arguments.
pub(super) fn command(words: impl IntoIterator<Item = String>) -> String {
    words.into_iter().fold("antmill".to_owned(), |line, word| line + " " + &quoted(&word))
}

fn quoted(word: &str) -> Cow<'_, str> {
    // Only a NUL cannot be quoted, and no argument holds one.
    shlex::try_quote(word).unwrap_or(word.into())
}
