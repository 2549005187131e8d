//! Numbers, lists and users' text, as people read them.

#[cfg(feature = "cli")]
pub(crate) use crate::scenario::any_of;
pub(crate) use crate::scenario::{counted, grouped, listed, printable};
