//! One TOML value, read as the type that its key needs.

use std::fmt::Display;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::source::Source;
use crate::layout::{Layout, Point};
use crate::scenario::draft::{Given, blame_key};
use crate::scenario::error::{Error, Place, Result};
use crate::scenario::limits::{self, Limit, whole_number};
use crate::scenario::message::Message;
use crate::scenario::wording::{excerpt, suggestion};

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
    source: &'a Source<'a>,
}

#[expect(clippy::wildcard_enum_match_arm, reason = "another crate's enum")]
impl<'a> Value<'a> {
    /// In the file's order, so that the first mistake is the one reported.
    pub fn all_of(table: &'a DeTable<'a>, source: &'a Source<'a>) -> Vec<Self> {
        let values = table.iter().map(|(key, value)| Self { key: key.get_ref(), value, source });
        let mut values: Vec<_> = values.collect();
        values.sort_by_key(|entry| entry.value.span().start);
        values
    }

    pub fn place(self) -> Place {
        self.source.place(self.value.span().start)
    }

    pub fn error(self, cause: impl Into<Message>) -> Error {
        Error::at(&self.place(), cause)
    }

    fn error_within(self, cause: String) -> Error {
        blame_key(&self.place(), self.key, cause)
    }

    fn expected(self, what: &str) -> Error {
        let written = excerpt(self.source.toml().get(self.value.span()).unwrap_or_default());
        self.error(format!("`{}` needs {what}, not `{written}`", self.key))
    }

    /// A string's content, or a number as it is written.
    pub fn text(self) -> Result<&'a str> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.trim()),
            DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str()),
            DeValue::Float(number) => Ok(number.as_str()),
            _ => Err(self.expected("text in quotes")),
        }
    }

    fn integer(self) -> Result<i128> {
        let number = match self.value.get_ref() {
            DeValue::Integer(number) if number.radix() != 10 => {
                i128::from_str_radix(number.as_str(), number.radix()).map_err(|why| why.to_string())
            }
            _ => whole_number(self.text().map_err(|_| self.expected("a whole number"))?),
        };
        number.map_err(|cause| self.error_within(cause))
    }

    pub fn number<T: Copy + Ord + TryFrom<i128> + TryInto<u64>>(
        self,
        limit: Limit<T>,
    ) -> Result<T> {
        limit.check(self.integer()?).map_err(|cause| self.error(cause))
    }

    /// One number, or a list of them that is not empty.
    pub fn numbers<C: FromIterator<u32>>(self, limit: Limit<u32>) -> Result<C> {
        match self.items("") {
            Ok(items) if items.is_empty() => Err(self.expected("at least one number")),
            Ok(items) => items.into_iter().map(|item| item.number(limit)).collect(),
            Err(_) => [self.number(limit)].into_iter().collect(),
        }
    }

    pub fn switch(self) -> Result<bool> {
        let quoted = || self.text().ok()?.parse().ok();
        self.value.get_ref().as_bool().or_else(quoted).ok_or_else(|| self.expected("true or false"))
    }

    pub fn keyword<T: Copy + Display>(self, choices: &[T]) -> Result<T> {
        let word = self.text()?;
        let names: Vec<String> = choices.iter().map(T::to_string).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let index = names.iter().position(|&name| name == word).ok_or_else(|| {
            let hint = suggestion(word, &names);
            self.error(format!("`{}` cannot be `{}`: {hint}", self.key, excerpt(word)))
        })?;
        Ok(choices[index])
    }

    pub fn table(self) -> Result<Vec<Self>> {
        let table = self.value.get_ref().as_table();
        let table = table.ok_or_else(|| self.expected(&format!("a table under [{}]", self.key)))?;
        Ok(Self::all_of(table, self.source))
    }

    pub fn items(self, what: &str) -> Result<Vec<Self>> {
        let array = self.value.get_ref().as_array().ok_or_else(|| self.expected(what))?;
        Ok(array.iter().map(|value| Self { value, ..self }).collect())
    }

    pub fn tuple<const N: usize>(self, what: &str) -> Result<[i128; N]> {
        let numbers = self.items(what)?.into_iter().map(Self::integer);
        numbers.collect::<Result<Vec<_>>>()?.try_into().map_err(|_| self.expected(what))
    }

    pub fn points(self) -> Result<Vec<Given<Point>>> {
        const POINTS: &str = "a list of [row, column] pairs, such as [[0, 3], [1, 0]]";
        // A layout copied out of a CSV file keeps its quotes.
        if let Some(text) = self.value.get_ref().as_str() {
            let layout: Layout = text.parse().map_err(|_| self.expected(POINTS))?;
            return Ok(layout.points().iter().map(|&point| (point, self.place())).collect());
        }
        let point = |item: Self| {
            let [row, column] = item.tuple(POINTS)?;
            let point = limits::point(row, column).map_err(|cause| item.error_within(cause))?;
            Ok((point, item.place()))
        };
        self.items(POINTS)?.into_iter().map(point).collect()
    }
}
