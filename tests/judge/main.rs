//! `antmill judge`, against the judges' answers in `tests/cases`.

mod answers;
mod cases;
#[path = "../common/mod.rs"]
mod common;
mod shots;
mod strict;
mod traces;
