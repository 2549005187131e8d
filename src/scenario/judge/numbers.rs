//! Whole numbers with any white space between them.

use std::fmt::Display;

use crate::parse::{is_space, narrowed};
use crate::scenario::error::{Error, Result};
use crate::scenario::text::Text;
use crate::wording::excerpt;

const NOT_A_SCENARIO: &str = "this looks like a TOML scenario, not a judge input\n\
                              `antmill show SCENARIO LAYOUT --format judge` makes one from it.";

pub(super) struct Numbers<'a> {
    text: &'a Text,
    /// How the format goes, for messages.
    format: &'static str,
    rest: &'a str,
    /// Where the last word began.
    last_start: usize,
}

impl<'a> Numbers<'a> {
    pub fn new(text: &'a Text, format: &'static str) -> Self {
        Self { text, format, rest: text.content(), last_start: 0 }
    }

    /// The numbers of what is usually one line, which `expected` names.
    #[inline]
    pub fn take<const N: usize>(&mut self, expected: impl Display) -> Result<[i128; N]> {
        let mut numbers = [0; N];
        for (index, number) in numbers.iter_mut().enumerate() {
            *number = match self.plain_number() {
                Some(plain) => plain.into(),
                None => self.any_number(&expected, index)?,
            };
        }
        Ok(numbers)
    }

    /// The usual case, a few digits amid ASCII white space, read in one pass.
    #[inline]
    fn plain_number(&mut self) -> Option<u32> {
        let start = self.rest.trim_ascii_start();
        let mut number = 0;
        for (length, byte) in start.bytes().enumerate().take(9) {
            if byte.is_ascii_whitespace() {
                self.last_start = self.text.content().len() - start.len();
                self.rest = &start[length..];
                return Some(number);
            }
            number = number * 10 + char::from(byte).to_digit(10)?;
        }
        None
    }

    #[cold]
    fn any_number(&mut self, expected: &dyn Display, found: usize) -> Result<i128> {
        let Some(word) = self.word() else {
            self.text.refuse_if_empty()?;
            let when = if found == 0 { "before" } else { "in the middle of" };
            return Err(
                self.format_error(format!("too few numbers: the input ends {when} {expected}"))
            );
        };
        narrowed(word).parse().map_err(|_| {
            if self.text.content().lines().any(|line| line.starts_with("game")) {
                return self.text.error(NOT_A_SCENARIO);
            }
            let digits = word.bytes().all(|byte| byte.is_ascii_digit());
            let fault = if digits { "is too large" } else { "is not a whole number" };
            self.format_error(format!("expected {expected}, but `{}` {fault}", excerpt(word)))
        })
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let start = self.rest.trim_start_matches(is_space);
        if start.is_empty() {
            return None;
        }
        self.last_start = self.text.content().len() - start.len();
        let word;
        (word, self.rest) = start.split_at(start.find(is_space).unwrap_or(start.len()));
        Some(word)
    }

    pub fn is_finished(&self) -> bool {
        self.rest.chars().all(is_space)
    }

    /// Blames the line of the last word.
    pub fn error(&self, cause: impl Display) -> Error {
        self.text.error_at(self.last_start, cause)
    }

    pub fn format_error(&self, cause: impl Display) -> Error {
        self.error(format!("{cause}\n{}", self.format))
    }
}
