//! A run of seconds, as the command line names it.

use std::fmt::Display;
use std::str::FromStr;

use crate::scenario::whole_number;

/// `A..B` with both ends included, `A..`, `..B`, `..` or one second `A`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stretch<Second = u32> {
    pub first: Option<Second>,
    pub last: Option<Second>,
}

impl<Second: TryFrom<i128> + Ord + Display> FromStr for Stretch<Second> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let end = |text: &str| match text.trim() {
            "" => Ok(None),
            number => {
                let second = whole_number(number).ok().and_then(|it| Second::try_from(it).ok());
                second.map(Some).ok_or("expected seconds, such as 100..250")
            }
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
