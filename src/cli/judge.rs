//! The `judge` command.
