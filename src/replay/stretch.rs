//! A run of seconds, as the command line names it.

use std::str::FromStr;

/// `A..B` with both ends included, `A..`, `..B`, `..` or one second `A`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub first: Option<u32>,
    pub last: Option<u32>,
}

impl FromStr for Stretch {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let end = |text: &str| match text.trim() {
            "" => Ok(None),
            digits => digits.parse().map(Some).map_err(|_| "expected seconds, such as 100..250"),
        };
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        match (end(first)?, end(last)?) {
            (Some(first), Some(last)) if first > last => {
                Err(format!("it ends before it begins; write {last}..{first}"))
            }
            (first, last) => Ok(Self { first, last }),
        }
    }
}
