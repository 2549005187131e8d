//! What `judge` prints in place of the answer.

pub(crate) mod trace;
