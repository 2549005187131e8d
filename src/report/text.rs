//! Numbers, lists and users' text, as people read them.

use crate::ants::{Fate, Life};
#[cfg(feature = "cli")]
pub(crate) use crate::scenario::any_of;
pub(crate) use crate::scenario::{counted, grouped, listed, printable};

/// `falls at 1,928,351 s`, `holds for ever`.
pub(crate) fn life(Life { lifetime, fate }: Life) -> String {
    match fate {
        Fate::Falls => format!("falls at {} s", grouped(lifetime)),
        Fate::Forever => "holds for ever".into(),
        Fate::Outlasts => "outlasts 10^15 s".into(),
        Fate::Unknown => format!("lasts at least {} s", grouped(lifetime)),
    }
}
