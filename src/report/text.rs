//! Numbers, lists and users' text, as people read them.

use std::fmt::Display;

pub(crate) use crate::scenario::{counted, grouped, printable};

/// `a, b and c`, or with another conjunction.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}
