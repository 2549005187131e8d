//! Messages for people. Failing to show one never stops the work.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};

use crate::wording::printable;

pub(super) fn note(message: impl Display) {
    say(Style::new(), "", message);
}

pub(super) fn warn(message: impl Display) {
    say(AnsiColor::Yellow.on_default().bold(), "warning: ", message);
}

pub(super) fn error(message: impl Display) {
    say(AnsiColor::Red.on_default().bold(), "error: ", message);
}

fn say(style: Style, label: &str, message: impl Display) {
    let message = message.to_string();
    let lines: Vec<_> = message.lines().map(printable).collect();
    // One write, so that the lines of shards that share a log stay whole.
    let text = format!("{style}{label}{style:#}{}\n", lines.join("\n"));
    let _ = anstream::stderr().write_all(text.as_bytes());
}
