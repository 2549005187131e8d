//! The command line.

mod judge;
mod show;
