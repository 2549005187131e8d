//! `antmill judge`, against the judges' answers in `tests/cases`.

mod answers;
mod cases;
mod shots;
mod strict;
mod traces;
