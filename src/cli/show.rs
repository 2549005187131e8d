//! The `show` command.
