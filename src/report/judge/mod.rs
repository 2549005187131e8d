//! What `judge` prints: the judges' answers, and traces of every second.

pub(crate) mod answer;
pub(crate) mod trace;
